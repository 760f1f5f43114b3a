"""Loads a sheet in PixiJS and Phaser, and compares what they draw with the `frames` export."""
import json
import subprocess

from cli.harness import TESTS, CommandTest
from players.scenes import difference


class SheetTest(CommandTest):
    def test_both_engines_show_the_frames(self):
        for preset, page_size in (("jellyfish", 4096), ("octopus", 700)):
            options = ("--loop", "--from", 1, "--to", 3, "--fps", 12, "--pixels-per-unit", 30, "--page-size", page_size)
            self.run_tendril("new", preset, "-o", "a.tendril")
            self.run_tendril("export", "a.tendril", "--format", "frames", "-o", "frames", *options)
            self.run_tendril("export", "a.tendril", "--format", "sheet", "-o", f"{preset}.png", *options)
            pages = sorted(self.folder.glob(f"{preset}*.json"))
            self.assertEqual(len(pages) > 1, page_size < 4096)
            for engine in ([], ["--phaser"]):
                with self.subTest(preset=preset, engine=engine):
                    self.check_engine(pages, engine)

    def check_engine(self, pages, engine):
        shown = self.folder / " ".join([pages[0].stem, *engine])
        played, anchors = [], set()
        for page in pages:
            done = subprocess.run(["node", TESTS / "players/atlas_frames.mjs", page, shown, *engine],
                                  capture_output=True, text=True, timeout=300)
            self.assertEqual(done.returncode, 0, done.stderr)
            facts = json.loads(done.stdout)
            played += facts["animations"][0]["frames"]
            anchors |= {tuple(frame["anchor"]) for frame in facts["frames"]}
        self.assertEqual(sorted(map(int, played)), list(range(24)))
        self.assertEqual(len(anchors), 1)
        worst = max(difference(self.folder / f"frames/{index:04}.png", shown / f"{index}.png") for index in range(24))
        print(f"{shown.name}: worst picture score {worst:.4f}")
        self.assertLess(worst, 0.005)
