// Prints the median microseconds that each of 256 octopuses takes to step. The argument is their web export.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const folder = process.argv[2];
const { loadRuntime } = await import(pathToFileURL(join(folder, 'tendril.js')));
const runtime = await loadRuntime(readFileSync(join(folder, 'tendril.wasm')));
const rig = runtime.loadRig(readFileSync(join(folder, 'Octopus.rig')));
const crowd = Array.from({ length: 256 }, (_, index) => rig.create({ x: index % 32 / 2, y: index % 31 / 2 }));
const times = Array.from({ length: 600 }, (_, frame) => {
  const turn = Math.floor(frame / 50);
  const start = performance.now();
  crowd.forEach((creature, index) => creature.steerToward((index + turn * 7) % 13, (index + turn * 5) % 7));
  rig.step();
  return performance.now() - start;
});
console.log(times.sort((one, other) => one - other)[300] * 1000 / crowd.length);
