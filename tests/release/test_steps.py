"""What the release saved plays as it did there, at every point and step; but for how feet step on a floor."""
import json
import math
import os
import unittest
import zipfile

from release import steps

DEFAULT_SPINE_SWAY = 0.06


def floor_walked_on(project):
    """The floor that is all the ground of a project whose creature walks, seen from the side; or None."""
    creature = project["creatures"][0]
    solids = [prop for prop in project.get("props", []) if prop.get("solid") and prop["shape"] != "target"]
    walks = creature.get("legView") == "side" and any(part["kind"] == "leg" for part in creature["parts"])
    return solids[0] if walks and [prop["shape"] for prop in solids] == ["floor"] else None


def lowest_over(floor, xs, ys):
    angle = math.radians(floor["angle"])
    return min((y - floor["y"]) * math.cos(angle) - (x - floor.get("x", 0)) * math.sin(angle) for x, y in zip(xs, ys))


class ReleaseStepsTest(unittest.TestCase):
    def test_every_step_is_the_releases(self):
        with zipfile.ZipFile(steps.ARCHIVE) as archive:
            cases = {name: json.loads(archive.read(name)) for name in archive.namelist()}
        self.assertGreater(len(cases), 100)
        for name, case in cases.items():
            for take, parts in case["takes"].items():
                played = steps.play(os.environ["TENDRIL"], case["project"], take)
                pinned = {part: [steps.unpacked(column) for column in parts[part]["columns"]] for part in parts}
                floor = floor_walked_on(case["project"])
                with self.subTest(project=name, take=take):
                    held = self.check_walk(case["project"]["creatures"][0], floor, played, pinned) if floor else parts
                    for part in held:
                        self.assertLessEqual(steps.farthest(played[part], pinned[part]), parts[part]["tolerance"], part)

    def check_walk(self, creature, floor, played, pinned):
        """Feet may step otherwise than they did, but not into the floor. Gives the parts that must not have moved."""
        legs = [part for part in pinned if "/leg" in part]
        for leg in legs:
            released = min(lowest_over(floor, *pinned[leg][-2:]), 0)
            self.assertGreater(lowest_over(floor, *played[leg][-2:]), released - steps.TOLERANCE, leg)
        # The body bobs in time with its feet, and takes all of its parts along.
        head = "{0}/{0}".format(creature["name"])
        shift = steps.farthest(played[head], pinned[head])
        self.assertLessEqual(shift, 2 * creature.get("spineSway", DEFAULT_SPINE_SWAY) + steps.GRAIN)
        return [part for part in pinned if part not in legs and shift < 2 * steps.GRAIN]
