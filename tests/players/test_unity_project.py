"""A Unity export in a project that people keep working on."""
import json
import re
import shutil
import subprocess

import yaml
from PIL import Image

from cli.harness import TESTS, CommandTest
from players.unity_files import assets_in, guid_of, objects_in

USERS_SCRIPT = """--- !u!114 &-77
MonoBehaviour:
  m_GameObject: {fileID: 100000}
  m_Name:
  health: 12
"""
USERS_TRANSITION = """--- !u!1101 &-55
AnimatorStateTransition:
  m_Name:
  m_DstState: {fileID: %d}
"""


def edit(file, *changes):
    text = file.read_text()
    for old, new in changes:
        text, count = re.subn(old, new, text, count=1)
        assert count == 1, old
    file.write_text(text)


def contents(folder):
    """As Unity sees it, without hidden files."""
    return {file.name: file.read_bytes() for file in folder.glob("[!.]*")}


def namespace_in(folder):
    return re.search(r"^namespace (\S+)", (folder / "TendrilClipPlayer.cs").read_text(), re.M)[1]


def states_in(file):
    return {state["m_Name"]: state for state in objects_in(file).values() if "m_Motion" in state}


def importer_of(file):
    return yaml.safe_load(file.with_name(file.name + ".meta").read_text())["TextureImporter"]


class UnityProjectTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.out = self.folder / "Game/Assets/Bugs"
        self.controller, self.prefab = self.out / "Lizard.controller", self.out / "Lizard.prefab"
        self.run_tendril("new", "lizard", "-o", "lizard.tendril")

    def export(self, *takes, project="lizard", into=None, options=()):
        """Returns the warnings."""
        size = [] if "--size" in options else ["--size", "50x50"]
        done = self.run_tendril("export", f"{project}.tendril", "--format", "unity", "-o", into or self.out, "--fps", 4,
                                *size, *(f"--take={take}" for take in takes), *options)
        self.check_whole(into or self.out)
        return done.stderr

    def check_whole(self, folder):
        """Every file has its .meta, and every reference leads somewhere."""
        assets = assets_in(folder)
        self.assertEqual({file for file, _ in assets.values()}, {*folder.glob("[!.]*")} - {*folder.glob("*.meta")})
        for file in (file for file, _ in assets.values() if file.suffix in (".anim", ".controller", ".prefab")):
            text, objects = file.read_text(), objects_in(file)
            self.assertLessEqual({int(id_) for id_ in re.findall(r"\{fileID: (-?\d+)\}", text)}, {0, *objects}, file)
            for id_, guid in re.findall(r"fileID: (-?\d+), guid: (\w+),\s+type: [23]", text):
                target, meta = assets[guid]
                ids = ([sprite["internalID"] for sprite in meta["TextureImporter"]["spriteSheet"]["sprites"]]
                       if target.suffix == ".png" else objects_in(target))
                self.assertIn(int(id_), ids, file)

    def clips_played_by(self, controller):
        assets = assets_in(controller.parent)
        return {name: assets[state["m_Motion"]["guid"]][0].name if state["m_Motion"]["fileID"] else None
                for name, state in states_in(controller).items()}

    def test_two_folders_share_nothing_and_compile_beside_a_class_tendril(self):
        folders = [self.folder / f"Game/Assets/{size}/Lizard" for size in ("Small", "Big")]
        for folder in folders:
            self.export("run", into=folder)
        self.assertFalse(assets_in(folders[0]).keys() & assets_in(folders[1]).keys())
        (self.folder / "Tendril.cs").write_text("public class Tendril { }\n")
        subprocess.run(["mcs", "-r:System.Runtime.Serialization", "-out:game.exe", "Tendril.cs",
                        TESTS / "players/UnityStandIn.cs", *(folder / "TendrilClipPlayer.cs" for folder in folders)],
                       cwd=self.folder, check=True)
        checkout = self.folder / "Checkout/Assets/Big/Lizard"
        self.export("run", into=checkout)
        self.assertEqual(contents(checkout), contents(folders[1]))

    def test_folders_of_one_name_outside_a_game_share_nothing_and_keep_their_own_when_moved(self):
        folders = [self.folder / size / "out" for size in ("small", "big")]
        for folder in folders:
            self.export("run", into=folder)
        self.assertFalse(assets_in(folders[0]).keys() & assets_in(folders[1]).keys())
        self.assertNotEqual(*map(namespace_in, folders))
        before = contents(folders[0])
        shutil.move(folders[0], self.out)
        self.export("run")
        self.assertEqual(contents(self.out), before)

    def test_a_moved_export_keeps_its_guids_to_itself(self):
        self.export("run")
        moved = self.out.rename(self.out.with_name("Old"))
        self.export("run")
        self.assertFalse(assets_in(moved).keys() & assets_in(self.out).keys())
        self.assertNotEqual(namespace_in(moved), namespace_in(self.out))

    def test_creatures_share_a_folder_even_with_one_name(self):
        self.run_tendril("new", "spider", "-o", "spider.tendril")
        self.export("walk")
        for name, stem in (("Spider", "Spider"), ("Lizard", "Lizard-2")):
            self.run_tendril("set", "spider.tendril", f"Spider.name={name}")
            before = contents(self.out)
            self.assertEqual("another" in self.export("walk", project="spider"), name != stem)
            gone = dict(before.items() - contents(self.out).items())
            self.assertCountEqual(gone, [file for file in before if file.startswith("Spider")])  # its old name
            self.assertEqual(self.clips_played_by(self.out / f"{stem}.controller"), {"walk": f"{stem}_walk.anim"})
        before = contents(self.out)
        self.export("walk")
        self.export("walk", project="spider")
        self.assertEqual(contents(self.out), before)
        shutil.copy(self.folder / "lizard.tendril", self.folder / "copy.tendril")
        self.assertIn('"Lizard-3"', self.export("walk", project="copy"))
        self.assertLessEqual(before.items(), contents(self.out).items())

    def test_the_users_own_files_are_not_replaced(self):
        self.out.mkdir(parents=True)
        for digit, name in (("a", "Walk.anim"), ("b", "Lizard.prefab")):
            (self.out / name).write_text("%YAML 1.1\n" + USERS_SCRIPT.replace("100000", "0"))
            (self.out / f"{name}.meta").write_text(f"fileFormatVersion: 2\nguid: {digit * 32}\n")
        before = contents(self.out)
        self.export("walk")
        self.assertLessEqual(before.items(), contents(self.out).items())
        self.assertEqual(self.clips_played_by(self.out / "Lizard-2.controller"), {"walk": "Lizard-2_walk.anim"})

    def add_transition(self):
        """From walk to run, and saved as Unity on Windows might."""
        ids = {state.get("m_Name"): id_ for id_, state in objects_in(self.controller).items()}
        edit(self.controller, (r'(?s)m_Name: "walk"(.*?)m_Transitions: \[\]',
                               r"m_Name: walk\1m_Transitions:\n  - {fileID: -55}"),
             (r"(?=--- !u!91 )", USERS_TRANSITION % ids["run"]), (", type: 2", ",\n    type: 2"),
             (r"m_AnimatorParameters: \[\]", "m_AnimatorParameters:\n  - m_Name: Speed\n    m_Type: 1"))
        self.controller.write_bytes(self.controller.read_bytes().replace(b"\n", b"\r\n"))

    def test_what_users_added_outlives_a_new_export(self):
        self.export("walk", "run")
        self.add_transition()
        edit(self.prefab, ("m_Layer: 0", "m_Layer: 9"), (r"\Z", USERS_SCRIPT))
        page = self.out / "Lizard_sheet.png"
        scale = importer_of(page)["spritePixelsToUnits"]
        edit(self.out / "Lizard_sheet.png.meta", ("filterMode: 1", "filterMode: 2"),
             ("Compression: 0", "Compression: 2"),
             ("spritePixelsToUnits: .*", f"spritePixelsToUnits: {2 * scale}"), (r"border: \{x: 0", "border: {x: 3"))
        edit(self.out / "run.anim.meta", ("assetBundleName:", "assetBundleName: bugs"))
        before, objects = contents(self.out), objects_in(self.controller)
        self.assertEqual(self.export("walk", "run"), "")
        self.assertEqual(contents(self.out), before)

        self.run_tendril("record", "lizard.tendril", "--take", "new: 触", "--path", self.short_path())
        self.export("new: 触", "run", "walk", options=["--size", "90x90", "--page-size", 101])
        self.assertEqual(self.clips_played_by(self.controller),
                         {"walk": "walk.anim", "run": "run.anim", "new_ 触": "new_ 触.anim"})
        now = objects_in(self.controller)
        self.assertEqual(len(now[110700000]["m_ChildStates"]), 3)
        now[110700000]["m_ChildStates"].pop()
        self.assertEqual({id_: now[id_] for id_ in objects}, objects)
        self.assertNotIn(b"\n", self.controller.read_bytes().replace(b"\r\n", b""))
        self.assertEqual((objects_in(self.prefab)[100000]["m_Layer"], objects_in(self.prefab)[-77]["health"]), (9, 12))
        self.assertEqual(contents(self.out)["run.anim.meta"], before["run.anim.meta"])
        scale = json.loads((self.out / "Lizard_sheet.json").read_text())["meta"]["pixelsPerUnit"]
        pages = [importer_of(each) for each in self.out.glob("*.png")]
        self.assertGreater(len(pages), 1)
        for settings in pages:
            self.assertEqual(settings["textureSettings"]["filterMode"], 2)
            self.assertEqual(settings["platformSettings"][0]["textureCompression"], 2)
            self.assertAlmostEqual(settings["spritePixelsToUnits"], 2 * scale, 4)
        self.assertEqual([sprite["name"] for settings in pages for sprite in settings["spriteSheet"]["sprites"]
                          if sprite["border"]["x"] == 3], ["walk_0000"])

    def short_path(self):
        (self.folder / "path.csv").write_text("time,x,y\n0,0,0\n1,1,0\n")
        return "path.csv"

    def test_importer_settings_follow_the_export(self):
        page = self.out / "Lizard_sheet.png"
        for options, filter_mode in (([], 1), (["--pixel-art"], 0), (["--size", "2100x40", "--background=#000000"], 1)):
            self.export("run", options=options)
            settings = importer_of(page)
            self.assertEqual(settings["textureSettings"]["filterMode"], filter_mode)
            self.assertAlmostEqual(settings["spritePixelsToUnits"],
                                   json.loads(page.with_suffix(".json").read_text())["meta"]["pixelsPerUnit"], 5)
        self.assertEqual((settings["maxTextureSize"], settings["platformSettings"][0]["maxTextureSize"]), (4096, 4096))

    def test_a_take_that_is_left_out_leaves_nothing_dangling(self):
        self.export("walk", "run")
        shutil.copy(self.out / "walk.anim", self.out / "hurt.anim")
        (self.out / "hurt.anim.meta").write_text(f"fileFormatVersion: 2\nguid: {'c' * 32}\n")
        warnings = self.export("run")
        self.assertRegex(warnings, "(?s)walk.anim is removed.*hurt.anim used sprites.*Lizard.prefab used sprites")
        self.assertEqual(self.clips_played_by(self.controller), {"run": "run.anim"})
        machine = objects_in(self.controller)[110700000]
        self.assertEqual([child["m_State"] for child in machine["m_ChildStates"]], [machine["m_DefaultState"]])

        self.export("walk", "run")
        self.add_transition()
        self.assertIn("no clip to play", self.export("run"))
        self.assertEqual(self.clips_played_by(self.controller), {"walk": None, "run": "run.anim"})
        self.export("walk", "run")
        self.assertEqual(self.clips_played_by(self.controller), {"walk": "walk.anim", "run": "run.anim"})
        self.assertEqual(states_in(self.controller)["walk"]["m_Transitions"], [{"fileID": -55}])

    def test_a_binary_controller_is_left_alone_and_named(self):
        self.export("run")
        self.controller.write_bytes(b"\0\0\x01\xfe binary")
        done = self.run_tendril("export", "lizard.tendril", "--format", "unity", "-o", self.out, "--take=walk",
                                "--fps=4")
        self.assertIn("Lizard.controller cannot be read", done.stderr)
        self.assertEqual(self.controller.read_bytes(), b"\0\0\x01\xfe binary")

    def test_pages_are_a_multiple_of_four(self):
        for size, page_size in (("51x33", 4096), ("61x61", 131), ("63x63", 67)):
            self.export("run", options=["--size", size, "--page-size", page_size, "--background=#000000"])
            for page in self.out.glob("*.png"):
                with Image.open(page) as image:
                    self.assertEqual((image.width % 4, image.height % 4), (0, 0))
                    self.assertLessEqual(max(image.size), max(page_size, 68))
                    self.assertEqual(json.loads(page.with_suffix(".json").read_text())["meta"]["size"],
                                     {"w": image.width, "h": image.height})

    def test_a_folder_from_the_first_release_keeps_its_names(self):
        """That release wrote the fixture twice, with walk and then with run, which left walk.anim with no sprites."""
        shutil.copytree(TESTS / "fixtures/unity_export_0.1", self.out)
        guids, namespace = {guid: file for guid, (file, _) in assets_in(self.out).items()}, namespace_in(self.out)
        clip = guid_of(self.out / "run.anim")
        for name in ("run.anim", "run.anim.meta"):
            (self.out / name).unlink()
        self.export("run", "walk")
        self.assertEqual({guid: file for guid, (file, _) in assets_in(self.out).items()}, guids)
        self.assertEqual((namespace_in(self.out), guid_of(self.out / "run.anim")), (namespace, clip))
        self.assertEqual(self.clips_played_by(self.controller), {"walk": "walk.anim", "run": "run.anim"})

        shutil.rmtree(self.out)
        shutil.copytree(TESTS / "fixtures/unity_export_0.1", self.out)
        self.assertIn("walk.anim is removed", self.export("run"))
