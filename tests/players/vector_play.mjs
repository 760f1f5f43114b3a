// vector_play.mjs, in a folder that holds jobs.json.
// Each job is {file, fps, frames, size, out}. An .svg is played by Chromium and anything else by lottie-web, which
// leaves a PNG for each of `frames` in `out`.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { exitOnError, saveFile, withPage } from './browser.mjs';

// These two run in the page, and leave show(frame) there.
function loadSvg({ text, fps }) {
  const parsed = new DOMParser().parseFromString(text, 'image/svg+xml');
  if (parsed.querySelector('parsererror')) throw new Error(parsed.querySelector('parsererror').textContent);
  const svg = document.importNode(parsed.documentElement, true);
  svg.style.display = 'block';
  document.body.replaceChildren(svg);
  svg.pauseAnimations();
  window.show = (frame) => svg.setCurrentTime(frame / fps);
}

function loadLottie({ text, size }) {
  const container = document.createElement('div');
  container.style.cssText = `width:${size}px;height:${size}px`;
  document.body.replaceChildren(container);
  const player = lottie.loadAnimation({ container, animationData: JSON.parse(text), renderer: 'svg', autoplay: false });
  player.addEventListener('error', (event) => reportError(new Error(`${event.type}: ${event.nativeError}`)));
  window.show = (frame) => player.goToAndStop(frame, true);
  return new Promise((resolve) => { player.addEventListener('DOMLoaded', () => resolve()); });
}

async function main(jobs) {
  await withPage(dirname(jobs[0].file), 'lottie-web/build/player/lottie_svg.min.js', async (page) => {
    for (const job of jobs) {
      await page.setViewportSize({ width: job.size, height: job.size });
      await page.evaluate(job.file.endsWith('.svg') ? loadSvg : loadLottie,
        { ...job, text: readFileSync(job.file, 'utf8') });
      for (const frame of job.frames) {
        await page.evaluate((shown) => show(shown), frame);
        saveFile(join(job.out, `${frame}.png`), await page.screenshot({ omitBackground: true }));
      }
    }
  });
}

exitOnError(main(JSON.parse(readFileSync('jobs.json', 'utf8'))));
