// The wasm half of crowds.cpp, which has the same scenes. The arguments are a rig file in its web export, two builds of
// the wasm, and "stairs" or "free". For each build it prints a creature's microseconds to step and to make its mesh.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [rigFile, releaseWasm, ownWasm, scene] = process.argv.slice(2);
const { loadRuntime } = await import(new URL('tendril.js', pathToFileURL(rigFile)));
const SIZE = 200, FRAMES = 300, STAIRS = 11, RUN = 1.2, RISE = 0.4;
const onStairs = scene === 'stairs';

const treads = Array.from({ length: STAIRS }, (_, stair) =>
  [stair === 0 ? -8 : stair * RUN, stair * RISE, stair + 1 === STAIRS ? 20 : (stair + 1) * RUN, stair * RISE]);
const corners = [-8, -3, ...treads.flat(), 20, -3];
const along = (index, frame) => Math.abs((index * 7 + frame) % 720 - 360) / 30;
const over = (x) => x * RISE / RUN + 1.5;

async function crowdIn(wasm) {
  const runtime = await loadRuntime(readFileSync(wasm));
  const rig = runtime.loadRig(readFileSync(rigFile));
  const creatures = Array.from({ length: SIZE }, (_, index) => {
    const x = onStairs ? along(index, 0) : index % 32 / 2;
    const y = onStairs ? over(x) : index % 31 / 2;
    const creature = rig.create({ x, y, heading: onStairs ? 90 : 0, age: index / 100, stage: false });
    if (onStairs) creature.addCollider('polygon', corners, { friction: 0.3 });
    return creature;
  });
  return { runtime, rig, creatures, costs: [] };
}

// Processor time, which other programs on the machine do not add to.
function microseconds() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

function playFrame({ runtime, rig, creatures, costs }, frame) {
  const turn = Math.floor(frame / 50);
  const start = microseconds();
  creatures.forEach((creature, index) => onStairs
    ? creature.place(along(index, frame), over(along(index, frame)), 90)
    : creature.steerToward((index + turn * 7) % 13, (index + turn * 5) % 7));
  rig.advance(1 / 59.9);
  const stepped = microseconds();
  for (const creature of creatures) runtime.calls.tendril_get_mesh(runtime.world, creature.handle, runtime.out);
  costs.push([(stepped - start) / SIZE, (microseconds() - stepped) / SIZE]);
}

const crowds = [await crowdIn(releaseWasm), await crowdIn(ownWasm)];
for (let frame = 0; frame < FRAMES; frame++)
  for (const crowd of crowds) playFrame(crowd, frame);
for (const { costs } of crowds)
  console.log(...costs.sort((one, other) => one[0] + one[1] - other[0] - other[1])[FRAMES / 2]);
