"""Rig files and snapshots of every version, in today's library and in one whose solver has grown."""
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from runtime.library import Creature

TESTS = Path(__file__).parent.parent
LIBRARY = Path(os.environ["LIBRARY"])
# Each was saved 30 steps into its rig's last take, while it chased. Its points, then and 10 steps later, are beside it.
SNAPSHOTS = sorted(TESTS.glob("fixtures/snapshot_*/*.snapshot"))


def rig_of(snapshot):
    return TESTS / "fixtures" / snapshot.parent.name.replace("snapshot", "rig") / (snapshot.stem + ".rig")


def farthest_apart(points, others):
    return max(abs(one - other) for one, other in zip(points, others, strict=True))


def add_field(header, struct, field):
    text, count = re.subn(rf"(struct {struct} [^;]*?{{.*?\n)}};", rf"\1    {field}\n}};", header.read_text(), 1, re.S)
    assert count == 1, struct
    header.write_text(text)


class StoredFilesTest(unittest.TestCase):
    def test_a_snapshot_of_each_version_is_where_it_was_saved_and_goes_on_from_there(self):
        self.assertEqual(len(SNAPSHOTS), 6)
        for snapshot in SNAPSHOTS:
            with self.subTest(snapshot):
                saved, later = json.loads(snapshot.with_suffix(".json").read_text())
                creature = Creature(LIBRARY, rig_of(snapshot))
                creature.restore(snapshot.read_bytes())
                self.assertLess(farthest_apart(creature.points(), saved), 1e-5)
                creature.chase(10)
                if snapshot.stem == "Octopus":  # whose chains are free: feet and contacts may improve
                    self.assertLess(farthest_apart(creature.points(), later), 0.005)

    def test_a_snapshot_of_version_1_restores_into_the_same_creature_exported_again(self):
        snapshot = TESTS / "fixtures/snapshot_1/Kraken.snapshot"
        creature = Creature(LIBRARY, TESTS / "fixtures/rig_2/Kraken.rig")
        creature.restore(snapshot.read_bytes())
        saved, _ = json.loads(snapshot.with_suffix(".json").read_text())
        self.assertLess(farthest_apart(creature.points(), saved), 1e-5)

    def test_a_solver_that_has_gained_parameters_and_state_plays_them_the_same(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        runtime = shutil.copytree(TESTS.parent / "model/runtime", folder / "runtime")
        for struct in "ChainNumbers", "HeadParameters", "LegParameters", "PropParameters":
            add_field(runtime / "solver/parameter_blocks.h", struct,
                      "Real added = 7;" if struct == "ChainNumbers" else "double added = 7;")
        add_field(runtime / "solver/definition.h", "PartDefinition", "std::int32_t added = 7;")
        add_field(runtime / "solver/state.h", "CreatureState", "double added = 0;")
        recipe = runtime / "CMakeLists.txt"
        recipe.write_text(recipe.read_text().replace("-O3", "-O0"))  # which changes no result, and builds far sooner
        subprocess.run([os.environ["CMAKE"], "-S", runtime, "-B", folder / "built", "-G", "Ninja"], check=True)
        subprocess.run([os.environ["CMAKE"], "--build", folder / "built"], check=True)

        for snapshot in SNAPSHOTS:
            with self.subTest(snapshot):
                both = [Creature(library, rig_of(snapshot)) for library in (LIBRARY, folder / "built/libtendril.so")]
                self.assertGreater(both[1].info.snapshot_bytes, both[0].info.snapshot_bytes)
                for creature in both:
                    creature.play(0)
                    creature.chase(60)
                self.assertEqual(both[0].points(), both[1].points())
                for creature in both:
                    creature.restore(snapshot.read_bytes())
                    creature.chase(60)
                self.assertEqual(both[0].points(), both[1].points())
