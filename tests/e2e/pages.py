"""Reads the README and the docs: their code blocks, links and headings."""

import re
import shlex
from collections import Counter

from tests.e2e.program import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def name_of(page):
    return str(page.relative_to(ROOT))


def commands_in(page):
    """As lists of words: each line of a shell block, and each after a `$` in a transcript."""
    lines = []
    for language, text in BLOCK.findall(page.read_text()):
        if language == "sh":
            lines += text.replace("\\\n", " ").splitlines()
        elif not language:
            lines += re.findall(r"^(?:\$ |(?=umwelt ))(.*)", text, re.MULTILINE)
    return [words for line in lines if (words := shlex.split(line, comments=True))]


def files_in(page):
    """The YAML blocks whose first line names them, as in `# study.yaml`."""
    blocks = (text for language, text in BLOCK.findall(page.read_text()) if language == "yaml")
    return {name[1]: text for text in blocks if (name := re.match(r"# (\w+\.yaml)\n", text))}


def links_in(page):
    """Each relative link as its file and its anchor, which may be empty."""
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text()))
    links = [link for link in re.findall(r"\]\(([^)\s]+)\)", prose) if "://" not in link]
    parts = (link.partition("#") for link in links)
    return [((page.parent / path).resolve() if path else page, anchor) for path, _, anchor in parts]


def anchors_in(page):
    """As GitHub makes them of headings."""
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.MULTILINE)
    counts = Counter(re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings)
    return {f"{text}-{i}" if i else text for text, count in counts.items() for i in range(count)}
