"""Runs clang-tidy on the given C++ sources, many of them joined into one at a time.

Usage: tidy.py BUILD_FOLDER SOURCE...

Nearly all of its time goes on the headers of Eigen and the standard library, which a batch reads
once. Sources whose private names clash are kept apart, and a batch that still does not compile is
halved.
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

MOST_IN_A_BATCH = 24
PRIVATE_BLOCK = re.compile(r"^namespace \{$(.*?)^\}  // namespace$", re.MULTILINE | re.DOTALL)
DECLARED = re.compile(r"^(?=[\w\[]).*?(\w+)(?:\(| ?\{| =|;| : )", re.MULTILINE)


@dataclass(frozen=True)
class Source:
    path: Path
    flags: tuple[str, ...]
    text: str
    private_names: frozenset[str]

    def can_join(self, other: "Source") -> bool:
        # A macro may be meant for a header that the other has already included.
        has_macro = "\n#define " in f"\n{self.text}\n{other.text}"
        clashes = bool(self.private_names & other.private_names)
        return self.flags == other.flags and not has_macro and not clashes


def read_source(path: Path, command: str) -> Source:
    words = shlex.split(command)
    text = path.read_text()
    names = DECLARED.findall("".join(PRIVATE_BLOCK.findall(text)))
    return Source(path, tuple(words[1 : words.index("-o")]), text, frozenset(names))


def batches_of(sources: list[Source]) -> list[list[Source]]:
    batches: list[list[Source]] = []
    for source in sources:
        for batch in batches:
            if len(batch) < MOST_IN_A_BATCH and all(map(source.can_join, batch)):
                batch.append(source)
                break
        else:
            batches.append([source])
    return sorted(batches, key=len, reverse=True)


def joined(batch: list[Source]) -> list[tuple[str, str]]:
    """Each line with the place that it came from. A header is included by the first to want it."""
    lines: list[tuple[str, str]] = []
    for source in batch:
        included = {line for line, _ in lines if line.startswith("#include")}
        numbered = enumerate(source.text.splitlines(), 1)
        lines += [(line, f"{source.path}:{n}") for n, line in numbered if line not in included]
    return lines


def findings(batch: list[Source], build: Path) -> str:
    lines = joined(batch)
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", dir=build) as file:
        file.writelines(f"{line}\n" for line, _ in lines)
        file.flush()
        command = ["clang-tidy-22", "--quiet", file.name, "--", *batch[0].flags]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode == 0:
        return ""
    if "[clang-diagnostic-error]" in result.stdout and len(batch) > 1:
        half = len(batch) // 2
        return findings(batch[:half], build) + findings(batch[half:], build)
    place = re.escape(file.name) + r":(\d+)"
    report = re.sub(place, lambda match: lines[int(match[1]) - 1][1], result.stdout)
    return report or f"clang-tidy failed on {batch[0].path}:\n{result.stderr}"


def main(build: Path, paths: list[Path]) -> int:
    entries = json.loads((build / "compile_commands.json").read_text())
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in entries}
    if unbuilt := [str(path) for path in paths if path not in commands]:
        print(f"No target builds {', '.join(unbuilt)}.", file=sys.stderr)
        return 1
    batches = batches_of([read_source(path, commands[path]) for path in paths])
    status = 0
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for report in pool.map(lambda batch: findings(batch, build), batches):
            print(report, end="", flush=True)
            status |= bool(report)
    return status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), [Path(name).resolve() for name in sys.argv[2:]]))
