// gltf_play.mjs, in a folder that holds jobs.json.
// Each job is {file, clip, fps, frames, centre, scale, size, out}. The file goes through the Khronos validator and is
// played in three.js, which leaves joints.json and a PNG for each of `frames` in `out`.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import validator from 'gltf-validator';
import { exitOnError, saveFile, withPage } from './browser.mjs';

async function validate(file) {
  const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(file)), { maxIssues: 0 });
  const faults = issues.messages.filter((message) => message.severity < 2);
  if (faults.length) throw new Error(`${file}: ${faults.length} faults, first ${JSON.stringify(faults[0])}`);
}

// Runs in the page.
async function play({ bytes, clip: clipName, fps, frames, centre: [x, y], scale, size }) {
  const THREE = await import('three');
  const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js');
  const gltf = await new GLTFLoader().parseAsync(Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0)).buffer, '');
  const clip = gltf.animations.find((each) => each.name === clipName);
  const mixer = new THREE.AnimationMixer(gltf.scene);
  const action = mixer.clipAction(clip).setLoop(THREE.LoopOnce);
  action.clampWhenFinished = true;
  gltf.scene.traverse((node) => { node.frustumCulled = false; });
  const bones = await Promise.all(gltf.parser.json.skins[0].joints.map(async (index) =>
    [gltf.parser.json.nodes[index].name, await gltf.parser.getDependency('node', index)]));

  window.renderer ??= new THREE.WebGLRenderer({ alpha: true, antialias: true, preserveDrawingBuffer: true });
  renderer.setSize(size, size);
  const half = size / scale / 2;
  const camera = new THREE.OrthographicCamera(x - half, x + half, y + half, y - half, 0.1, 10);
  camera.position.z = 5;
  const joints = [];
  const pictures = {};
  for (let frame = 0; frame <= Math.round(clip.duration * fps); frame++) {
    action.reset().play();
    mixer.setTime(frame / fps);
    gltf.scene.updateMatrixWorld(true);
    joints.push(Object.fromEntries(bones.map(([name, bone]) =>
      [name, bone.getWorldPosition(new THREE.Vector3()).toArray()])));
    if (frames.includes(frame)) {
      renderer.render(gltf.scene, camera);
      pictures[frame] = renderer.domElement.toDataURL().split(',')[1];
    }
  }
  return { joints, pictures };
}

async function main(jobs) {
  await withPage(dirname(jobs[0].file), null, async (page) => {
    const imports = { three: '/node_modules/three/build/three.module.js',
      'three/addons/': '/node_modules/three/examples/jsm/' };
    await page.addScriptTag({ type: 'importmap', content: JSON.stringify({ imports }) });
    for (const job of jobs) {
      await validate(job.file);
      const { joints, pictures } = await page.evaluate(play, { ...job, bytes: readFileSync(job.file, 'base64') });
      saveFile(join(job.out, 'joints.json'), JSON.stringify(joints));
      for (const [frame, png] of Object.entries(pictures)) {
        saveFile(join(job.out, `${frame}.png`), Buffer.from(png, 'base64'));
      }
    }
  });
}

exitOnError(main(JSON.parse(readFileSync('jobs.json', 'utf8'))));
