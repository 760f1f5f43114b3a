// With jobs.json in the current folder: { jobs, page, example }. Each job is drawn by the PixiJS adapter and by the
// plain one, `page` is played with a pointer, and `example` is run. It prints what it saw, as JSON.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exitOnError, saveFile, withPage } from '../browser.mjs';

// These three run in the page.
function countDrawCalls() {
  globalThis.drawCalls = 0;
  for (const name of ['drawElements', 'drawArrays', 'drawElementsInstanced']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...given) {
      globalThis.drawCalls++;
      return draw.apply(this, given);
    };
  }
}

async function draw({ url, stem, path, steps, centre, scale, size, take }) {
  const { loadRuntime } = await import(`${url}/tendril.js`);
  const { createView } = await import(`${url}/tendril-pixi.js`);
  const { createPainter } = await import(`${url}/tendril-webgl.js`);
  const rig = (await loadRuntime()).loadRig(await (await fetch(`${url}/${stem}.rig`)).arrayBuffer());
  const [x, y, heading] = path[0];
  const [inUnits, inPixels] = [rig.create({ x, y, heading }),
                               rig.create({ x: x * scale, y: -y * scale, heading: -heading, scaleX: scale, scaleY: -scale })];
  PIXI.Assets.setPreferences({ preferWorkers: false });
  const view = createView(PIXI, inPixels, await PIXI.Assets.load(`${url}/${stem}.png`));
  const stage = new PIXI.Container({ children: [view], x: size / 2 - centre[0] * scale, y: size / 2 + centre[1] * scale });
  globalThis.renderer ??= await PIXI.autoDetectRenderer(
    { preference: 'webgl', width: size, height: size, backgroundAlpha: 0, preserveDrawingBuffer: true });
  globalThis.gl ??= Object.assign(document.createElement('canvas'), { width: size, height: size })
    .getContext('webgl2', { preserveDrawingBuffer: true, antialias: false });
  const atlas = Object.assign(new Image(), { src: `${url}/${stem}.png` });
  await atlas.decode();
  const paint = createPainter(gl, atlas);
  if (take) for (const creature of [inUnits, inPixels]) creature.play(take, { fadeIn: 0 });

  const shots = [];
  for (let step = 1; step <= steps.at(-1); step++) {
    inUnits.place(...path[step]);
    inPixels.place(path[step][0] * scale, -path[step][1] * scale, -path[step][2]);
    rig.step();
    if (!steps.includes(step)) continue;
    globalThis.drawCalls = 0;
    view.update();
    renderer.render(stage);
    gl.clear(gl.COLOR_BUFFER_BIT);
    paint(inUnits, { x: centre[0], y: centre[1], scale });
    shots.push({ pixi: renderer.canvas.toDataURL(), webgl: gl.canvas.toDataURL(), drawCalls });
  }
  return shots;
}

function isNear([x, y]) {
  const place = globalThis.creatures?.[0].position;
  return place && Math.hypot(place.x - x, place.y - y) < 0.8;
}

async function chase(page, url) {
  await page.setViewportSize({ width: 480, height: 320 });
  await page.goto(url);
  await page.waitForFunction(() => globalThis.creatures);
  const reach = await page.evaluate(() => creatures[0].rig.reach);
  const scale = Math.sqrt(480 * 320) / (3 * reach);
  await page.mouse.move(100, 90);
  await page.waitForFunction(isNear, [-140 / scale, 70 / scale]);
  await page.dispatchEvent('canvas', 'pointerdown', { pointerType: 'touch', clientX: 380, clientY: 230, buttons: 1 });
  await page.waitForFunction(isNear, [140 / scale, -70 / scale]);
  return page.locator('nav button').allTextContents();
}

const { jobs, page: pagePath, example } = JSON.parse(readFileSync('jobs.json', 'utf8'));
exitOnError(withPage(process.cwd(), 'pixi.js/dist/pixi.min.js', async (page) => {
  await page.evaluate(countDrawCalls);
  const drawCalls = [];
  for (const job of jobs) {
    (await page.evaluate(draw, job)).forEach((shot, index) => {
      drawCalls.push(shot.drawCalls);
      for (const adapter of ['pixi', 'webgl'])
        saveFile(join(job.out, `${adapter}${job.frames[index]}.png`), Buffer.from(shot[adapter].split(',')[1], 'base64'));
    });
  }
  await page.addScriptTag({ type: 'module', content: `${example}\nglobalThis.example = creature;` });
  await page.waitForFunction(() => globalThis.example);
  await page.mouse.move(300, 200);
  await page.waitForFunction(() => Math.hypot(example.position.x - 300, example.position.y - 200) < 80);
  console.log(JSON.stringify({ drawCalls, takes: await chase(page, `http://localhost/${pagePath}`) }));
}));
