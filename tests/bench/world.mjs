// The levels of world.cpp, in wasm. The arguments are the release's folder and our own lib/tendril.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as ours from '../../app/engines/web/tendril.js';

const [release, libraries] = process.argv.slice(2);
const released = await import(pathToFileURL(join(release, 'rigs/octopus/tendril.js')));
const range = (count) => [...Array(count).keys()];
const room = range(25).flatMap((corner) => [7 * Math.cos(corner * Math.PI / 12), 7 * Math.sin(corner * Math.PI / 12)]);
const stairs = [-8, -3, ...range(11).flatMap((stair) =>
  [stair === 0 ? -8 : stair * 1.2, stair * 0.4, stair === 10 ? 20 : (stair + 1) * 1.2, stair * 0.4]), 20, -3];

async function crowdIn({ shape, corners, isOwn, rocks = 0, module = ours, folder = libraries }) {
  const runtime = await module.loadRuntime(readFileSync(join(folder, 'tendril.wasm')));
  const rig = runtime.loadRig(readFileSync(join(release, 'rigs/octopus/Octopus.rig')));
  const goalOf = (index, frame) => {
    const phase = index + frame * 0.02, x = 6 + 6 * Math.sin(phase / 2);
    return corners === stairs ? [x, x / 3 + 0.9] : [2 * Math.cos(phase), 2 * Math.sin(phase)];
  };
  const creatures = range(200).map((index) => {
    const [x, y] = goalOf(index, 0);
    return rig.create({ x, y, heading: 0, age: index * 0.01, stage: false });
  });
  for (const viewer of isOwn ? creatures : shape ? [runtime] : []) viewer.addCollider(shape, corners);
  for (const rock of range(rocks)) {
    const [x, y] = [Math.cos, Math.sin].map((wave) => Math.sqrt(81 + 20 * rock) * wave(rock * 2.4));
    runtime.addCollider('polygon', [x - 1, y, x, y - 1, x + 1, y, x, y + 1]);
  }
  const times = [];
  return {
    playFrame(frame) {
      creatures.forEach((creature, index) => creature.steerToward(...goalOf(index, frame)));
      const start = performance.now();
      rig.step();
      times.push((performance.now() - start) * 1000 / creatures.length);
    },
    // Node has no clock for one thread's processor time, so this is of a frame that was not interrupted.
    microseconds: () => times.sort((one, other) => one - other)[times.length >> 2],
  };
}

const inRoom = { shape: 'line', corners: room }, onStairs = { shape: 'polygon', corners: stairs };
const crowds = await Promise.all([
  {}, inRoom, { ...inRoom, isOwn: true }, { ...inRoom, rocks: 19 }, { ...inRoom, rocks: 2494 }, onStairs,
  { ...onStairs, isOwn: true, module: released, folder: join(release, 'lib/tendril') }].map(crowdIn));
for (const frame of range(400)) crowds.forEach((crowd) => crowd.playFrame(frame));
console.log('| Octopuses, in wasm | Goal | Measured | Microseconds |\n|---|---|---|---|');
for (const [name, goal, ...pair] of [['Near walls, against free', 'at most 1.5', 1, 0],
                                     ['Near walls of their own, against free', 'at most 1.5', 2, 0],
                                     ['Among 10,000 edges, against 100', 'at most 1.2', 4, 3],
                                     ['The release on stairs, against us', 'at least 3', 6, 5]]) {
  const [over, under] = pair.map((index) => crowds[index].microseconds());
  console.log(`| ${name} | ${goal} | ${(over / under).toFixed(2)} | ${over.toFixed(2)} / ${under.toFixed(2)} |`);
}
