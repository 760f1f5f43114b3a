"""`tendril rig`, on the picture that the README shows."""
import json
import shutil

from cli.harness import CommandTest, TESTS


class RigTest(CommandTest):
    def setUp(self):
        super().setUp()
        shutil.copy(TESTS.parent / "docs" / "images" / "squidling.png", self.folder / "小 squid.png")

    def parts(self):
        info = json.loads(self.run_tendril("info", "p.tendril", "--json").stdout)
        self.assertEqual([(take["name"], take["loop"]) for take in info["takes"]], [("idle", True), ("move", True)])
        self.assertEqual(info["creatures"][0]["name"], "小 squid")
        return info["creatures"][0]["parts"]

    def test_it_reports_what_it_guessed_and_takes_corrections(self):
        report = self.run_tendril("rig", "小 squid.png", "-o", "p.tendril").stdout
        for line in ("Kind: Swimmer (guessed)", "Front: 90 degrees", "Limbs: 6"):
            self.assertIn(line, report)
        self.assertEqual(len(self.parts()), 6)
        done = self.run_tendril("rig", "小 squid.png", "-o", "p.tendril", "--kind", "blob", "--front", "-45",
                                "--repair", "removeLimb:184,386", "--repair", "removeLimb:5,5")
        self.assertIn("Kind: Blob\n", done.stdout)
        self.assertIn("repair 2 found nothing", done.stderr)
        self.assertEqual(len(self.parts()), 5)
        self.assertEqual(self.run_tendril("get", "p.tendril", "小 squid.heading").stdout, "-45\n")

    def test_strokes_stand_in_place_of_the_limbs_that_were_found(self):
        done = self.run_tendril("rig", "小 squid.png", "-o", "p.tendril", "--kind", "flyer", "--view", "front",
                                "--limb", "far-wing:215,300:184,386", "--limb", "arm:1,1:9,1",
                                "--lasso", "rigid:150,350:220,350:180,420")
        for line in ("Kind: Flyer\n", "View: Front\n", "Limbs: 1\n"):
            self.assertIn(line, done.stdout)
        self.assertIn("limb 2 is too short or is not over the creature", done.stderr)
        self.assertEqual([part["role"] for part in self.parts()], ["wing"])
        self.assertLess(int(self.run_tendril("get", "p.tendril", "小 squid/Wing 1.order").stdout), 0)

    def test_a_lasso_gives_pixels_to_a_stroke(self):
        def rig(*more, status=0):
            return self.run_tendril("rig", "小 squid.png", "-o", "p.tendril", "--limb", "arm:215,300:184,386", *more,
                                    status=status)

        def width(*more):
            rig(*more)
            return float(self.run_tendril("get", "p.tendril", "小 squid/Tentacle 1.width").stdout)

        outline = ":100,290:330,290:330,400:100,400"
        self.assertGreater(width("--lasso", "give-1" + outline), 1.2 * width())
        self.assertIn("no such --limb", rig("--lasso", "give-2" + outline, status=1).stderr)

    def test_a_variant_keeps_the_rig_and_the_takes(self):
        self.run_tendril("rig", "小 squid.png", "-o", "first.tendril")
        self.run_tendril("set", "first.tendril", "小 squid/Tentacle 1.damping=0.77")
        shutil.copy(self.folder / "小 squid.png", self.folder / "elite.png")
        self.run_tendril("rig", "elite.png", "--from", "first.tendril", "-o", "p.tendril")
        self.assertEqual(len(self.parts()), 6)
        self.assertEqual(self.run_tendril("get", "p.tendril", "小 squid/Tentacle 1.damping").stdout, "0.77\n")
        self.assertIn("elite.png", (self.folder / "p.tendril").read_text())
        self.run_tendril("new", "fox", "-o", "fox.tendril")
        refusal = self.run_tendril("rig", "elite.png", "--from", "fox.tendril", "-o", "q.tendril", status=1).stderr
        self.assertIn("fox.tendril: it has 0 creatures that were made from a picture", refusal)

    def test_commands_use_a_repainted_source_unless_it_is_missing_or_half_written(self):
        def rest(name):
            done = self.run_tendril("export", "p.tendril", "--format", "frames", "--rest", "-o", name)
            return (self.folder / name / "0000.png").read_bytes(), done.stderr

        source = self.folder / "fin.svg"
        painted = ("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                   "<circle cx='4' cy='4' r='3' fill='{}'/></svg>")
        source.write_text(painted.format("blue"))
        self.run_tendril("rig", source, "-o", "p.tendril")
        blue = rest("blue")
        source.write_text(painted.format("red"))
        self.run_tendril("rig", source, "-o", "p.tendril")
        red, saved = rest("red"), (self.folder / "p.tendril").read_bytes()
        self.assertNotEqual(red, blue)

        source.write_text(painted.format("blue"))
        self.assertEqual(rest("repainted"), blue)
        source.write_text(painted.format("blue")[:80])
        picture, said = rest("cut")
        self.assertEqual(picture, red[0])
        self.assertRegex(said, "fin.svg: .*own copy is used")
        source.unlink()
        self.assertEqual(rest("missing"), red)
        self.assertEqual((self.folder / "p.tendril").read_bytes(), saved)

    def test_bad_input_writes_nothing(self):
        (self.folder / "text.png").write_text("no picture")
        self.assertIn("text.png", self.run_tendril("rig", "text.png", "-o", "p.tendril", status=1).stderr)
        self.assertIn("replace", self.run_tendril("rig", "小 squid.png", "-o", "小 squid.png", status=1).stderr)
        for repair in ("grow:1,2", "cut", "cut:1", "cut:1,nan"):
            self.run_tendril("rig", "小 squid.png", "-o", "p.tendril", "--repair", repair, status=2)
        for limb, status in (("foot:1,2:3,4", 2), ("leg:1,2", 2), ("leg:9000,2:9000,9", 1)):
            self.run_tendril("rig", "小 squid.png", "-o", "p.tendril", "--limb", limb, status=status)
        self.assertFalse((self.folder / "p.tendril").exists())


class LayeredTest(CommandTest):
    SQUID = TESTS / "fixtures" / "layered" / "psd" / "squid.psd"

    def test_it_reports_each_layer_and_takes_choices(self):
        report = self.run_tendril("rig", self.SQUID, "-o", "p.tendril", "--layer", "左触手=attachment",
                                  "--layer", "Eyes=skip").stdout
        for line in ('"Background" is an opaque backdrop', "Back arms: Several limbs", "Merged into Right arm"):
            self.assertIn(line, report)
        parts = json.loads(self.run_tendril("info", "p.tendril", "--json").stdout)["creatures"][0]["parts"]
        self.assertEqual({part["name"]: part["kind"] for part in parts},
                         {"左触手": "attachment", "Right arm": "chain", "Back arms 1": "chain", "Back arms 2": "chain"})

    def test_bad_input_writes_nothing(self):
        (self.folder / "cut.psd").write_bytes(self.SQUID.read_bytes()[:40000])
        self.assertRegex(self.run_tendril("rig", "cut.psd", "-o", "p.tendril", status=1).stderr,
                         "cut.psd: .*cut short, in the layer")
        done = self.run_tendril("rig", self.SQUID, "-o", "p.tendril", "--layer", "wing=skip", status=1)
        self.assertIn('"wing"', done.stderr)
        self.run_tendril("rig", self.SQUID, "-o", "p.tendril", "--layer", "Eyes", status=2)
        self.assertFalse((self.folder / "p.tendril").exists())
