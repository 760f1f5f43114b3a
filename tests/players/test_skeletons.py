"""Plays the skeletal formats in three.js, Blender and Godot 3, and compares them with the csv and frames exports."""
import json
import os
import re
import shutil
from pathlib import Path

import numpy
from PIL import Image

from players.scenes import AWKWARD_NAME, HERE, SceneTest, silhouette_difference


def already_premultiplied(file):
    """Godot saves a clear viewport as it has blended it."""
    return numpy.asarray(Image.open(file), float)


class SkeletonTest(SceneTest):
    def test_three_js_and_blender_play_every_glb(self):
        scenes = [*self.preset_scenes(), self.awkward_scene()]
        files = [self.export(scene, "glb", "clip.glb") for scene in scenes]
        self.play(["node", HERE / "gltf_play.mjs"], [scene.job(file, "three") for scene, file in zip(scenes, files)])
        # Debian's Blender borrows the library of the first Python on PATH, which must be the system's.
        path = os.pathsep.join([str(Path(shutil.which("blender")).parent), os.environ["PATH"]])
        self.play([*"blender --background --python-exit-code 1 --python".split(), HERE / "blender_play.py"],
                  [scene.job(file, "blender") for scene, file in zip(scenes, files)], env={**os.environ, "PATH": path})
        for scene in scenes:
            for player in ("three", "blender"):
                self.check_below(scene, player, joints=(self.joint_error(scene, player), 0.005),
                                 silhouette=(self.worst(scene, player, silhouette_difference), 0.05),
                                 picture=(self.worst(scene, player), 0.07))

    def test_godot_plays_every_scene_and_its_sprites(self):
        scenes = [*self.preset_scenes(), self.awkward_scene(), self.scene("fish", "loop", ["--loop", "--in-place"])]
        (self.folder / "project.godot").write_text("config_version=4\n")
        jobs = []
        for scene in scenes:
            folder = self.export(scene, "godot3", "engine", *scene.camera)
            file, sprites = (f"res://{next(folder.glob(kind)).relative_to(self.folder)}"
                             for kind in ("*.tscn", "*.tres"))
            jobs.append(scene.job(file, "godot", sprites=sprites))
        done = self.play(["xvfb-run", "-a", "godot3-runner", "--audio-driver", "Dummy", "-s", HERE / "godot_play.gd"],
                         jobs,
                         env={**os.environ, "LANG": "en_US.UTF-8"})  # in the C locale it prints errors
        self.assertNotIn("ERROR", done.stdout + done.stderr)
        for scene in scenes:
            pixels = 100 * self.joint_error(scene, "godot", lambda name: re.sub('[.:@/"%]', "_", name))
            self.check_below(scene, "godot", joint_pixels=(pixels, 0.5),
                             picture=(self.worst(scene, "godot", read=already_premultiplied), 0.09),
                             sprites=(self.worst(scene, "godot", prefix="sprite", read=already_premultiplied), 0.01))
            facts = json.loads((scene.folder / "godot/facts.json").read_text())
            self.assertEqual((facts["loop"], facts["sprites"]), (True, 10) if scene.name == "loop" else (False, 11))
            if scene.name == "awkward":
                self.assertEqual(facts["markers"], [AWKWARD_NAME, "second"])
