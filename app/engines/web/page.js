// The script of index.html, which gives it loadRuntime, createPainter, wasm and files.
/* global loadRuntime, createPainter, wasm, files */

const WANDERS_AFTER = 5; // seconds with no pointer
const canvas = document.querySelector("canvas");
const hint = document.querySelector("p");
const camera = { x: 0, y: 0, scale: 100 };
const pointer = { x: 0, y: 0, isDown: false, idle: WANDERS_AFTER }; // in pixels from the canvas's middle, with y up
let playing = null; // the button of the take that plays

async function loadActor(runtime, gl, file) {
  const rig = runtime.loadRig(await (await fetch(file.rig)).arrayBuffer());
  const atlas = new Image();
  atlas.src = file.atlas;
  await atlas.decode();
  return { rig, creature: rig.create(), draw: createPainter(gl, atlas) };
}

function setPlaying(button) {
  playing?.setAttribute("aria-pressed", "false");
  playing = button;
  playing?.setAttribute("aria-pressed", "true");
}

// A take starts from home, so that it finds its props where they were.
function addTakeButtons(actors) {
  for (const take of actors[0].rig.takes) {
    const button = document.querySelector("nav").appendChild(document.createElement("button"));
    button.textContent = take;
    button.onclick = () => {
      setPlaying(playing === button ? null : button);
      for (const { rig, creature } of actors) {
        if (playing && (rig.targets.length > 0 || rig.needsGround)) creature.reset();
        if (playing) creature.play(take, { steers: true, ending: "hold" });
        else creature.stop();
      }
    };
  }
}

function followPointer(event) {
  pointer.x = (event.clientX - innerWidth / 2) * devicePixelRatio;
  pointer.y = (innerHeight / 2 - event.clientY) * devicePixelRatio;
  pointer.isDown = event.buttons !== 0;
  pointer.idle = 0;
  if (pointer.isDown) hint.style.opacity = 0;
}

function steer({ rig, creature }, index, time) {
  const wanders = pointer.idle >= WANDERS_AFTER;
  const phase = 0.45 * time + 2 * index;
  const x = wanders ? rig.home.x + 0.3 * canvas.width / camera.scale * Math.sin(phase) : camera.x + pointer.x / camera.scale;
  const y = wanders ? rig.home.y + 0.16 * canvas.height / camera.scale * Math.sin(2 * phase) : camera.y + pointer.y / camera.scale;
  creature.steerToward(x, y);
  creature.run(pointer.isDown);
}

// It stays still until the creature nears an edge.
function moveCamera(lead, seconds) {
  const width = Math.round(innerWidth * devicePixelRatio);
  const height = Math.round(innerHeight * devicePixelRatio);
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  camera.scale = Math.min(Math.sqrt(width * height) / (3 * Math.max(lead.rig.reach, 1.2)), 220 * devicePixelRatio);
  const { x, y } = lead.creature.position;
  const room = (playing ? 0.15 : 0.4) / camera.scale;
  const pull = Math.min(3 * seconds, 1);
  camera.x += pull * Math.sign(x - camera.x) * Math.max(Math.abs(x - camera.x) - room * width, 0);
  camera.y += pull * Math.sign(y - camera.y) * Math.max(Math.abs(y - camera.y) - room * height, 0);
}

// Each take plays once. One that leaves the creature limp or invisible stays so, until a button is pressed.
function noteEnd(creature, event) {
  if (event.kind !== "end" || creature.get("limp") >= 0.5 || creature.get("opacity") <= 0.1) return;
  creature.stop();
  setPlaying(null);
}

async function start() {
  const gl = canvas.getContext("webgl2");
  if (!gl) throw new Error("This page needs WebGL 2.");
  const runtime = await loadRuntime(wasm);
  const actors = await Promise.all(files.map((file) => loadActor(runtime, gl, file)));
  globalThis.creatures = actors.map((actor) => actor.creature); // to try from the console
  camera.x = actors[0].rig.home.x;
  camera.y = actors[0].rig.home.y;
  addTakeButtons(actors);
  for (const name of ["pointermove", "pointerdown", "pointerup", "pointercancel"])
    canvas.addEventListener(name, followPointer);

  let last = null;
  const frame = (now) => {
    const seconds = Math.max(now - (last ?? now), 0) / 1000;
    last = now;
    pointer.idle += pointer.isDown ? 0 : seconds;
    moveCamera(actors[0], seconds);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (let index = 0; index < actors.length; index++) {
      const { creature, draw } = actors[index];
      steer(actors[index], index, now / 1000);
      creature.advance(seconds);
      creature.forEachEvent((event) => noteEnd(creature, event));
      draw(creature, camera);
    }
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

start().catch((error) => { hint.textContent = error.message; });
