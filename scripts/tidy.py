"""Runs clang-tidy on the given C++ sources, many of them joined into one at a time.

Usage: tidy.py BUILD_FOLDER SOURCE...

Nearly all of its time goes on the headers of Eigen and the standard library, which a batch reads
once. The batches are those that cmake/join.cmake makes. Their text is joined, not included, since
some checks heed only the main file.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

JOINED = re.compile(r'^#include "(.*)"$', re.MULTILINE)


@dataclass(frozen=True)
class Batch:
    sources: list[Path]
    flags: list[str]


def batches_of(build: Path, wanted: set[Path]) -> list[Batch]:
    """The build's compilations, cut down to the wanted sources. Each of those is in one."""
    batches, left = [], set(wanted)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        names = JOINED.findall(file.read_text()) if file.parent.name == "Unity" else [file]
        if sources := [path for name in names if (path := Path(name).resolve()) in left]:
            words = shlex.split(entry["command"])
            batches.append(Batch(sources, words[1 : words.index("-o")]))
            left -= set(sources)
    if left:
        sys.exit(f"No target builds {', '.join(sorted(map(str, left)))}.")
    return sorted(batches, key=lambda batch: len(batch.sources), reverse=True)


def joined(sources: list[Path]) -> list[tuple[str, str]]:
    """Each line with the place that it came from. A header is included by the first to want it."""
    lines: list[tuple[str, str]] = []
    for source in sources:
        included = {line for line, _ in lines if line.startswith("#include")}
        numbered = enumerate(source.read_text().splitlines(), 1)
        lines += [(line, f"{source}:{n}") for n, line in numbered if line not in included]
    return lines


def findings(batch: Batch, build: Path) -> str:
    lines = joined(batch.sources)
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", dir=build) as file:
        file.writelines(f"{line}\n" for line, _ in lines)
        file.flush()
        command = ["clang-tidy-22", "--quiet", file.name, "--", *batch.flags]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode == 0:
        return ""
    place = re.escape(file.name) + r":(\d+)"
    report = re.sub(place, lambda match: lines[int(match[1]) - 1][1], result.stdout)
    return report or f"clang-tidy failed on {batch.sources[0]}:\n{result.stderr}"


def main(build: Path, paths: list[Path]) -> int:
    batches = batches_of(build, set(paths))
    status = 0
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for report in pool.map(lambda batch: findings(batch, build), batches):
            print(report, end="", flush=True)
            status |= bool(report)
    return status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), [Path(name).resolve() for name in sys.argv[2:]]))
