"""Checks that each folder includes only those below it, that minds never reach the world, and
that no two types share a name, which the linker would take for one."""

import os
import re
import sys
from collections import deque
from collections.abc import Iterator
from pathlib import Path

# From the bottom up. Folders of one layer do not include each other.
LAYERS = [
    ["core"],
    ["assets"],
    ["body"],
    ["world"],
    ["render", "audio", "xr"],
    ["perception"],
    ["actors"],
    ["sim"],
    ["app", "python"],
]
LAYER_OF = {folder: height for height, layer in enumerate(LAYERS) for folder in layer}
# These know only what was sensed.
MINDS = ("actors/", "perception/memory/", "perception/gestures/")
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)
NAMESPACE = re.compile(r"namespace ([\w:]*) ?\{$")
TYPE = re.compile(r"(?:struct|class|enum class) (\w+)(?: final)?(?: :[^;]*)? \{")

Includes = dict[str, list[str]]


def folder_of(name: str) -> str:
    return name.split("/")[0]


def includes_of(root: Path, file: Path) -> Iterator[str]:
    """The project's own files that `file` includes, named from the root."""
    for written in INCLUDE.findall(file.read_text(encoding="utf-8")):
        for base in (file.parent, root):
            if (base / written).is_file():
                yield Path(os.path.relpath(base / written, root)).as_posix()
                break


def read_includes(root: Path) -> Includes:
    return {
        file.relative_to(root).as_posix(): list(includes_of(root, file))
        for folder in LAYER_OF
        for file in sorted((root / folder).rglob("*"))
        if file.suffix in {".cpp", ".hpp", ".h", ".inl"}
    }


def is_allowed(name: str, included: str) -> bool:
    own, other = folder_of(name), folder_of(included)
    return other == own or LAYER_OF.get(other, len(LAYERS)) < LAYER_OF[own]


def way_to_world(includes: Includes, start: str) -> list[str]:
    """The shortest chain of includes from `start` into world/; empty if there is none."""
    chains = deque([[start]])
    seen = {start}
    while chains:
        chain = chains.popleft()
        if folder_of(chain[-1]) == "world":
            return chain
        fresh = [name for name in includes.get(chain[-1], []) if name not in seen]
        seen.update(fresh)
        chains.extend([*chain, name] for name in fresh)
    return []


def types_in(file: Path) -> Iterator[str]:
    """Those that other files could see, with their namespaces."""
    spaces: list[str] = []
    for line in file.read_text(encoding="utf-8").splitlines():
        if opened := NAMESPACE.match(line):
            spaces.append(opened[1])
        elif line.startswith("}  // namespace"):
            spaces = spaces[:-1]
        elif (defined := TYPE.match(line)) and all(spaces):
            yield "::".join([*spaces, defined[1]])


def find_faults(root: Path) -> Iterator[str]:
    includes = read_includes(root)
    homes: dict[str, str] = {}
    for name, included in includes.items():
        for defined in types_in(root / name):
            if homes.setdefault(defined, name) != name:
                yield f"{name}: defines {defined}, as {homes[defined]} does"
        for other in included:
            if not is_allowed(name, other):
                yield f"{name}: includes {other}, which is not below {folder_of(name)}/"
        if name.startswith(MINDS) and (chain := way_to_world(includes, name)):
            yield f"{name}: reaches the world by {' -> '.join(chain[1:])}"


def main() -> int:
    faults = list(find_faults(Path(__file__).resolve().parent.parent))
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
