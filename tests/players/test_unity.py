"""Unity cannot run here. This follows the export's references as Unity would, and runs its script under Mono."""
import json
import re
import subprocess
from pathlib import Path

import numpy
from PIL import Image

from cli.harness import read_rows
from players.scenes import AWKWARD_NAME, FPS, SIZE, SceneTest, difference
from players.unity_files import assets_in, objects_in


class UnityTest(SceneTest):
    def draw_sprite(self, assets, reference, pivot):
        """Puts the sprite's pivot on the pixel `pivot` of a clear picture."""
        file, meta = assets[str(reference["guid"])]
        sheet = meta["TextureImporter"]["spriteSheet"]
        sprite, = (each for each in sheet["sprites"] if each["internalID"] == reference["fileID"])
        self.assertEqual(sheet["nameFileIdTable"][sprite["name"]], reference["fileID"])
        x, y, width, height = (sprite["rect"][key] for key in ("x", "y", "width", "height"))
        page = Image.open(file)
        self.assertLessEqual(max(page.size), meta["TextureImporter"]["maxTextureSize"])
        picture = Image.new("RGBA", (SIZE, SIZE))
        picture.paste(page.crop((x, page.height - y - height, x + width, page.height - y)),
                      (round(pivot[0] - sprite["pivot"]["x"] * width),
                       round(pivot[1] - (1 - sprite["pivot"]["y"]) * height)))
        return picture

    def test_the_prefab_leads_to_every_frame_and_event(self):
        scene = self.awkward_scene()
        folder = self.export(scene, "unity", "unity", *scene.camera, "--page-size", 900)
        assets = assets_in(folder)
        self.assertEqual({file for file, _ in assets.values()}, {*folder.glob("[!.]*")} - {*folder.glob("*.meta")})
        self.assertGreater(len([*folder.glob("*.png")]), 1)

        def follow(reference):
            return objects_in(assets[str(reference["guid"])][0])

        animator, = (each for each in objects_in(next(folder.glob("*.prefab"))).values() if "m_Controller" in each)
        controller = follow(animator["m_Controller"])
        machine = controller[controller[9100000]["m_AnimatorLayers"][0]["m_StateMachine"]["fileID"]]
        clip = follow(controller[machine["m_DefaultState"]["fileID"]]["m_Motion"])[7400000]
        self.assertEqual([(event["time"], event["data"]) for event in clip["m_Events"]],
                         [(0.3, AWKWARD_NAME), (0.3, "second")])
        self.assertEqual(clip["m_AnimationClipSettings"]["m_StopTime"], 1.1)
        keys = clip["m_PPtrCurves"][0]["curve"]
        self.assertEqual([key["time"] for key in keys], [frame / FPS for frame in range(11)])
        # The pivot is where the head starts, which is (-2, 0).
        pivot = (SIZE / 2 + (-2 - scene.centre[0]) * scene.scale, SIZE / 2 + scene.centre[1] * scene.scale)
        for frame, key in enumerate(keys):
            self.assertLess(difference(scene.picture(frame), self.draw_sprite(assets, key["value"], pivot)), 1e-9)

    def test_a_footfall_says_its_side(self):
        folder = self.export(self.scene("lizard"), "unity", "unity", "--size", "32x32")
        events = objects_in(next(folder.glob("*.anim")))[7400000]["m_Events"]
        markers = json.loads(next(folder.glob("*_points.json")).read_text())["clips"][0]["markers"]
        self.assertEqual([(event["data"], event["intParameter"]) for event in events],
                         [(marker["name"], {"left": 1, "right": 2}[marker["side"]]) for marker in markers])
        self.assertEqual({event["intParameter"] for event in events}, {1, 2})

    def test_guids_outlive_a_new_export(self):
        scene = self.scene("fish")
        folder = self.export(scene, "unity", "unity", "--size", "64x64")
        meta = next(folder.glob("*.anim.meta"))
        meta.write_text(re.sub("guid: .*", "guid: " + "ab" * 16, meta.read_text()))  # as Unity does after a clash
        before = {guid: file for guid, (file, _) in assets_in(folder).items()}
        self.export(scene, "unity", "unity", "--size", "90x90")
        self.assertEqual({guid: file for guid, (file, _) in assets_in(folder).items()}, before)
        self.assertIn("ab" * 16, next(folder.glob("*.controller")).read_text())
        other = self.export(self.scene("snake"), "unity", "unity", "--size", "64x64")
        self.assertFalse(before.keys() & assets_in(other).keys())

    def test_the_script_plays_the_points(self):
        scene = self.awkward_scene()
        folder = self.export(scene, "unity", "unity", "--size", "64x64")
        subprocess.run(["mcs", "-r:System.Runtime.Serialization", f"-out:{self.folder}/player.exe",
                        Path(__file__).with_name("UnityStandIn.cs"), "TendrilClipPlayer.cs"], cwd=folder, check=True)
        lines = subprocess.run(["mono", self.folder / "player.exe", next(folder.glob("*_points.json")), "0.85"],
                               capture_output=True, encoding="utf-8", check=True).stdout.splitlines()
        self.assertEqual(lines[:2], [f"marker {AWKWARD_NAME}", "marker second"])
        rows = read_rows(scene.folder / "points.csv")
        frames = [[(float(row["x"]), float(row["y"])) for row in rows if row["frame"] == frame] for frame in "89"]
        numpy.testing.assert_allclose([[*map(float, line.split())] for line in lines[2:]], numpy.mean(frames, 0),
                                      atol=1e-4)
