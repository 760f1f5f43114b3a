"""Checks that each source compiles alone, which a build in batches does not show. The argument is a build folder.

Parsing the standard library, Eigen and Qt takes nearly all of the time. So a file starts from the largest precompiled
header that holds only what the file includes anyway, which therefore cannot hide a missing include.
"""
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

COMPILER = "clang++-19"
# From the largest to the smallest.
PRELUDES = [["tests/support/editor.h"], ["document/session.h", "QWidget"], ["document/session.h"],
            ["project/project.h", "QTest"], ["export/job.h"], ["project/project.h", "QString"],
            ["base/geometry.h", "QImage"], ["rig/rig.h"], ["base/geometry.h"]]


def sources_and_flags(build: Path) -> tuple[list[str], list[str]]:
    """The sources within every batch, and the definitions and include folders of them all."""
    sources: set[str] = set()
    flags = {"-std=c++20", "-fPIC", "-w"}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        command = entry["command"].replace("-isystem ", "-isystem")
        flags.update(flag for flag in shlex.split(command) if flag.startswith(("-D", "-I", "-isystem")))
        sources.update(re.findall('#include "(.*)"', Path(entry["file"]).read_text()) if "/Unity/" in entry["file"]
                       else [])
    return sorted(source for source in sources if not source.startswith(str(build))), sorted(flags)


def main(build: Path, scratch: Path) -> int:
    sources, flags = sources_and_flags(build)
    # Suites include what moc makes of them, and it includes what they may have left out.
    for source in sources:
        (scratch / Path(source).with_suffix(".moc").name).touch()
    command = [COMPILER, f"-I{scratch}", *flags]

    def headers_of(files: list[str]) -> list[set[str]]:
        (scratch / "commands.json").write_text(json.dumps(
            [{"directory": str(scratch), "file": file, "arguments": [*command, "-c", file]} for file in files]))
        rules = subprocess.run(["clang-scan-deps-19", f"-compilation-database={scratch}/commands.json"],
                               stdout=subprocess.PIPE, text=True, check=True).stdout
        found = {file: set(headers) for _, file, *headers in map(shlex.split, rules.replace("\\\n", "").splitlines())}
        return [found[file] for file in files]

    preludes = [str(scratch / f"prelude{index}.cpp") for index in range(len(PRELUDES))]
    for prelude, names in zip(preludes, PRELUDES):
        Path(prelude).write_text("".join(f"#include <{name}>\n" for name in names))
    held = dict(zip(preludes, headers_of(preludes)))

    def precompile(prelude: str) -> None:
        subprocess.run([*command, "-x", "c++-header", "-fpch-instantiate-templates", prelude, "-o", f"{prelude}.pch"],
                       check=True)

    def compiles(source: str, headers: set[str]) -> bool:
        fitting = [prelude for prelude in preludes if held[prelude] <= headers]
        start = ["-include-pch", f"{fitting[0]}.pch"] if fitting else []
        return subprocess.run([*command, *start, "-fsyntax-only", source]).returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(precompile, preludes))
        passed = list(pool.map(compiles, sources, headers_of(sources)))
    print(f"{sum(passed)} of {len(passed)} files compile alone")
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(Path(sys.argv[1]).resolve(), Path(folder)))
