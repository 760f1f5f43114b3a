"""Runs the built program, whose path is in TENDRIL, in a scratch folder and with no display."""
import csv
import math
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent


class CommandTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="tendril 测试 ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def run_tendril(self, *arguments, status=0, environment=None, runner=(), **options):
        """With no `status`, any will do. `runner` is a command that the program is given to."""
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
        variables = {name: value for name, value in os.environ.items() if name not in hidden}
        variables.update(TENDRIL_DATA=str(self.folder / "tendril"), **(environment or {}))
        done = subprocess.run([*runner, os.environ["TENDRIL"], *map(str, arguments)], cwd=self.folder, env=variables,
                              capture_output=True, encoding="utf-8", timeout=300, **options)
        if status is not None:
            self.assertEqual(done.returncode, status, done.stderr)
        return done

    def write_path(self, seconds=3, name="path.csv"):
        """A curving path with uneven times, whose heading crosses 180 degrees."""
        times = [round(seconds * (row / 70)**1.2, 6) for row in range(71)]
        rows = [(t, 4 * math.sin(1.3 * t) + t, 2 * math.sin(2.1 * t), (150 * t + 180) % 360 - 180) for t in times]
        with open(self.folder / name, "w", newline="") as file:
            csv.writer(file).writerows([("time", "x", "y", "heading"), *rows])
        return rows

    def export_rows(self, project, *options):
        self.run_tendril("export", project, "--format", "csv", "-o", "out.csv", *options)
        return read_rows(self.folder / "out.csv")


def read_rows(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def position(row):
    return complex(float(row["x"]), float(row["y"]))
