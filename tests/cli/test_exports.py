"""What every export promises, whichever player reads it."""
import cmath
import json
import math
import os
import struct
import xml.etree.ElementTree as ElementTree

from cli.harness import CommandTest, position

OUTPUTS = {"sheet": "a.png", "frames": "a", "gif": "a.gif", "webp": "a.webp", "godot": "a", "godot3": "a", "unity": "a",
           "glb": "a.glb", "lottie": "a.json", "svg": "a.svg", "json": "a.json"}
SMALL = ("--fps", 4, "--to", 0.75)


def glb_document(file):
    data = file.read_bytes()
    return json.loads(data[20:20 + struct.unpack_from("<I", data, 12)[0]])


class ExportTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.run_tendril("new", "classic", "-o", "a.tendril")
        self.run_tendril("set", "a.tendril", "Classic.steering=direct")
        self.write_path()
        self.run_tendril("record", "a.tendril", "--take", "swim", "--path", "path.csv")

    def export(self, name, *options, into="out", **more):
        return self.run_tendril("export", "a.tendril", "--format", name, "-o", f"{into}/{OUTPUTS[name]}", *options,
                                **more)

    def edit(self, change):
        project = json.loads((self.folder / "a.tendril").read_text())
        change(project)
        (self.folder / "a.tendril").write_text(json.dumps(project))

    def add_socket(self, name="Tip"):
        def add(project):
            parts = project["creatures"][0]["parts"]
            parts.append({"id": 900, "kind": "socket", "name": name, "parent": parts[0]["id"], "along": 1,
                          "angle": 180})
        self.edit(add)

    def read_json(self, name):
        return json.loads((self.folder / name).read_text())

    def files_in(self, name, pattern="[!.]*"):
        folder = self.folder / name
        return {file.relative_to(folder): file.read_bytes() for file in folder.rglob(pattern) if file.is_file()}

    def test_the_same_input_gives_the_same_bytes(self):
        self.run_tendril("new", "jellyfish", "-o", "a.tendril")
        for name in OUTPUTS:
            self.export(name, *SMALL, "--size", "96x96", into=f"first/Assets/{name}")
            self.export(name, *SMALL, "--size", "96x96", into=f"second/Assets/{name}",
                        environment={"LC_ALL": "de_DE.UTF-8"},
                        preexec_fn=lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]))
            self.assertTrue(self.files_in(f"first/Assets/{name}"), name)
            self.assertTrue(self.files_in(f"first/Assets/{name}", "*") == self.files_in(f"second/Assets/{name}", "*"),
                            name)

    def test_names_stay_names_and_files_stay_in_their_folder(self):
        names = ['../<b>"触手"</b>', "..\\CON", "con"]
        self.run_tendril("set", "a.tendril", f"Classic.name={names[0]}")
        self.add_socket(names[0])
        for take in names:
            self.run_tendril("record", "a.tendril", "--take", take, "--path", "path.csv")
        for name in OUTPUTS:
            self.export(name, *SMALL, "--size", "48x48", *(f"--take={take}" for take in names), into=f"out/{name}")
            self.assertEqual(len({file.parent for file in self.files_in(f"out/{name}")}), 1, name)
        self.assertEqual({file.name for file in (self.folder / "out").iterdir()}, set(OUTPUTS))
        glb = glb_document(self.folder / "out/glb/a.glb")
        self.assertEqual([clip["name"] for clip in glb["animations"]], names)
        self.assertIn(f"{names[0]}_Tentacle_29", [node["name"] for node in glb["nodes"]])
        self.assertCountEqual([json.loads(data)["nm"] for data in self.files_in("out/lottie").values()], names)
        self.assertCountEqual([ElementTree.fromstring(data)[0].text for data in self.files_in("out/svg").values()],
                              names)
        self.assertEqual(len(self.files_in("out/gif")), 3)

    def test_a_socket_is_on_its_point_in_every_format_that_has_them(self):
        self.add_socket()
        rows = self.export_rows("a.tendril", *SMALL)
        before, tip = (position(row) for row in rows[-2:])
        angle = math.degrees(cmath.phase(tip - before))
        self.export("json", *SMALL)
        socket, = self.read_json("out/a.json")["clips"][0]["sockets"]
        self.assertEqual(socket["name"], "Tip")
        self.assertLess(abs(complex(*socket["positions"][-2:]) - tip), 1e-5)
        self.assertAlmostEqual(socket["rotations"][-1], angle, 1)

        self.export("sheet", *SMALL, "--camera", "fixed", "--size", "400x200", "--pixels-per-unit", 20)
        socket, = self.read_json("out/a.json")["frames"]["3"]["sockets"]
        self.assertLess(abs(complex(socket["x"] - 200, 100 - socket["y"]) / 20 - tip), 1e-3)
        self.assertAlmostEqual(socket["angle"], -angle, 1)

        self.export("glb", *SMALL)
        nodes = glb_document(self.folder / "out/a.glb")["nodes"]
        last, = (node for node in nodes if node["name"] == "Classic_Tentacle_29")
        self.assertIn("Classic_Tip", [nodes[child]["name"] for child in last["children"]])
        self.assertEqual(json.loads(self.run_tendril("info", "a.tendril", "--json").stdout)["creatures"][0]["sockets"],
                         ["Tip"])

    def test_directions_turn_about_one_pivot_that_follows_the_head(self):
        self.add_socket()
        self.export("sheet", *SMALL, "--facings", 4, "--camera", "follow", "--pixels-per-unit", 10)
        sheet = self.read_json("out/a.json")
        self.assertEqual(list(sheet["animations"]), ["swim_000", "swim_090", "swim_180", "swim_270"])
        self.assertEqual(len({json.dumps([each["pivot"], each["sourceSize"]]) for each in sheet["frames"].values()}), 1)
        rows = [row for row in self.export_rows("a.tendril", *SMALL) if row["frame"] == "3"]
        tail = position(rows[-1]) - position(rows[0])  # the path starts with heading 0
        for quarter, frames in enumerate(sheet["animations"].values()):
            frame = sheet["frames"][frames[3]]
            x, y = (frame["sockets"][0][axis] - frame["pivot"][axis] * frame["sourceSize"][side] for axis,
                    side in ("xw", "yh"))
            self.assertLess(abs(complex(x, -y) / 10 - tail * 1j**quarter), 0.002)

    def test_a_looser_error_keeps_fewer_keys(self):
        sizes = []
        for error in (0, 0.002, 0.2):
            self.export("glb", "--fps", 60, "--key-error", error)
            document = glb_document(self.folder / "out/a.glb")
            sizes.append(sum(document["accessors"][each["output"]]["count"]
                             for each in document["animations"][0]["samplers"]))
        self.assertGreater(sizes[0], sizes[1])
        self.assertGreater(sizes[1], 2 * sizes[2])

    def test_a_skeleton_or_sprites_alone(self):
        for only, names in (("skeleton", {"Classic.tscn"}),
                            ("sprites", {"Classic_frames.tres", "Classic_sheet.png", "Classic_sheet.json"})):
            self.export("godot", *SMALL, "--only", only, "--size", "32x32", into=only)
            self.assertEqual({file.name for file in self.files_in(only)}, names)

    def test_a_godot_scene_grows_in_line_with_its_points(self):
        sizes = []
        for points in (250, 1000):
            self.run_tendril("set", "a.tendril", f"Classic/Tentacle.points={points}", "Classic/Tentacle.spacing=0.05")
            self.export("godot", *SMALL, "--only", "skeleton")
            sizes.append((self.folder / "out/a/Classic.tscn").stat().st_size)
        self.assertLess(sizes[1] / sizes[0], 4.8)

    def test_a_light_glb_keeps_its_sockets_roots_and_tips(self):
        self.run_tendril("new", "octopus", "-o", "a.tendril")
        self.add_socket()
        self.export("glb", "--to", 1, into="full")
        self.export("glb", "--to", 1, "--pixel-error", 1)
        names = [node["name"] for node in glb_document(self.folder / "out/a.glb")["nodes"]]
        self.assertLessEqual({"Octopus", "Octopus_Tip_1", "Octopus_Arm_8_0", "Octopus_Arm_8_27"}, set(names))
        light, full = ((self.folder / name / "a.glb").stat().st_size for name in ("out", "full"))
        self.assertLess(light, full / 2)

    def test_a_grid_says_where_its_cells_are_and_a_very_large_one_is_warned_of(self):
        grid = ("--layout", "grid", "--size", "30x20", *SMALL)
        done = self.export("sheet", *grid, "--facings", 4, "--columns", 3, "--padding", 1, "--pivot", "0.5,1")
        sheet = self.read_json("out/a.json")
        self.assertEqual(sheet["meta"]["grid"],
                         {"frameWidth": 30, "frameHeight": 20, "columns": 3, "rows": 8, "margin": 1, "spacing": 2})
        self.assertEqual([sheet["frames"][name]["cell"] for name in sheet["animations"]["swim_090"]], [6, 7, 8, 9])
        self.assertEqual(sheet["frames"]["0"]["pivot"], {"x": 0.5, "y": 1})
        self.assertEqual(done.stderr, "")
        self.assertIn("holds 2 columns, not 3",
                      self.export("sheet", *grid, "--columns", 3, "--page-size", 64, status=1).stderr)
        self.assertIn("is 67 MiB of texture",
                      self.export("sheet", *SMALL, "--layout", "grid", "--size", "2100x2100").stderr)

    def test_a_hit_is_never_shown_before_it_lands(self):
        self.edit(lambda project: project["takes"][-1].update(markers=[{"time": 28 / 30, "name": "hit"}]))
        self.export("unity", "--fps", 12, "--to", 1.5, "--size", "16x16")
        marker, = self.read_json("out/a/Classic_points.json")["clips"][0]["markers"]
        self.assertEqual((marker["frame"], marker["spriteFrame"]), (11, 12))
        self.assertIn("- time: 1\n    functionName: OnMarker", (self.folder / "out/a/swim.anim").read_text())

    def test_a_glb_with_too_many_joints_is_refused_before_its_take_is_played(self):
        self.run_tendril("set", "a.tendril", "Classic/Tentacle.points=1000", "Classic/Tentacle.copies=70")
        (self.folder / "long.csv").write_text("time,x,y\n0,0,0\n14000,9,0\n")  # which would take hours
        self.run_tendril("record", "a.tendril", "--take", "long", "--path", "long.csv")
        for options in ([], ["--from", 13000]):
            done = self.export("glb", "--take", "long", *options, status=1)
            self.assertRegex(done.stderr, r"at least \d+ joints, and the format allows 65535")
        self.assertFalse((self.folder / "out").exists())

    def test_what_a_format_cannot_carry_is_named(self):
        def key(project):
            keys = [{"time": 0, "value": "#ffffff", "ease": "linear"},
                    {"time": 1, "value": "#ff0000", "ease": "linear"}]
            project["takes"][-1]["keys"] = [{"object": project["creatures"][0]["parts"][0]["id"], "property": "tint",
                                             "keys": keys}]
        self.edit(key)
        self.assertIn("cannot animate Classic/Tentacle.tint", self.export("glb", *SMALL).stderr)
        self.assertEqual(self.export("lottie", *SMALL).stderr, "")
        self.assertIn('does not use the setting "Dither"', self.export("svg", *SMALL, "--dither").stderr)
        self.run_tendril("new", "jellyfish", "-o", "a.tendril")
        self.assertIn("cannot bend a picture, so Jellyfish/", self.export("lottie", *SMALL).stderr)

    def test_video_says_what_it_needs_and_leaves_nothing_behind(self):
        broken = self.folder / "broken"
        broken.write_text("#!/bin/sh\nfor last; do :; done\n"
                          "echo half >\"${last#file:}\"\necho no such encoder >&2\nexit 1\n")
        broken.chmod(0o755)
        for output, variables, message in (("a.mp4", {"PATH": str(self.folder)}, "needs the program ffmpeg"),
                                           ("a.avi", {}, ".mp4, .webm or .mov"),
                                           ("a.webm", {"TENDRIL_FFMPEG": str(broken)}, "no such encoder")):
            done = self.run_tendril("export", "a.tendril", "--format", "video", "-o", f"out/{output}", *SMALL, status=1,
                                    environment=variables)
            self.assertIn(message, done.stderr)
            self.assertFalse((self.folder / "out").exists())
