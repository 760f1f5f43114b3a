"""The C library: installed, on Windows under Wine, and on arm64 under qemu."""
import os
import shutil
from pathlib import Path

from cli.harness import TESTS
from players.live.scenes import LIVE, LiveTest, example_in

INCLUDE = f"-I{TESTS.parent}/model/runtime/include"


class LibraryTest(LiveTest):
    def test_the_manuals_program_builds_against_the_installed_package(self):
        prefix = self.install()
        (self.folder / "CMakeLists.txt").write_text(example_in("c.md", "cmake"))
        (self.folder / "main.c").write_text(example_in("c.md", "c"))
        self.run_program(os.environ["CMAKE"], "-B", "built", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}",
                         "-DCMAKE_C_FLAGS=-std=c99 -Wall -Wextra -Wpedantic -Werror")
        self.run_program(os.environ["CMAKE"], "--build", "built")
        self.run_program(prefix / "bin/tendril", "new", "kraken", "-o", "a.tendril")
        self.run_program(prefix / "bin/tendril", "export", "a.tendril", "--format", "web", "-o", ".")
        self.assertRegex(self.run_program("built/game"), r"impact in frame 55\n(.|\n)*\d{3,} triangles")

    def test_windows_and_arm_have_the_same_hashes(self):
        rigs = [next(self.export_live(scene, "web").glob("*.rig")).relative_to(self.folder)
                for scene in self.every_scene()]
        expected = self.hashes_in_c(rigs)
        build = Path(os.environ["BUILD"])
        with self.subTest("Windows"):
            shutil.copy(build / "lib/tendril/tendril.dll", self.folder)
            self.run_program("x86_64-w64-mingw32-gcc-posix", LIVE / "hash.c", INCLUDE, "tendril.dll", "-o", "hash.exe")
            wine = {**os.environ, "WINEPREFIX": str(build / "wine"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
            self.assertEqual(self.run_program("wine", "hash.exe", *rigs, env=wine).split(), expected)
        with self.subTest("arm64"):
            self.run_program("aarch64-linux-gnu-g++", "-static", "-x", "c", LIVE / "hash.c", "-x", "none", INCLUDE,
                             build / "engines/arm64/runtime/libtendril_runtime.a", "-o", "hash.arm")
            self.assertEqual(self.run_program("qemu-aarch64", "hash.arm", *rigs).split(), expected)
