"""The docs' links lead somewhere, and their commands run, cut short and with no devices."""

import re
from itertools import pairwise
from pathlib import Path

import pytest

from tests.e2e.example_files import MAKERS
from tests.e2e.pages import PAGES, anchors_in, commands_in, files_in, links_in, name_of
from tests.e2e.program import ROOT, umwelt

PROGRAM = {"umwelt", "scripts/run", "build/umwelt"}
# These install, build or measure. Only the scripts that they name are checked.
NOT_RUN = r"scripts/|build/umwelt-|build-sentry/|(sudo|cmake|pip|python3?|UMWELT_\w+=\S+)$"
OUTPUTS = {"--out", "--plan", "--shot", "--sound", "--video"}
NEED_A_HEADSET = {"headset", "--ar", "--realign", "--trace", "--detect"}


def with_flag(arguments, flag, value):
    if flag not in arguments:
        return [*arguments, flag, value]
    place = arguments.index(flag) + 1
    return [*arguments[:place], value, *arguments[place + 1 :]]


def cut_short(arguments):
    if arguments[0] in ("run", "dataset", "composite"):
        arguments = with_flag(arguments, "--seconds", "0.3")
    if {"--shot", "--video"} & set(arguments):
        arguments = with_flag(with_flag(arguments, "--size", "160x90"), "--quality", "draft")
    return arguments


def write_files(page):
    for name, text in files_in(page).items():
        if "\nscene:" in text:
            text = re.sub(r"(?m)^(seconds|seeds):.*\n", "", text) + "seconds: 0.3\n"
        Path(name).write_text(text)


def run(arguments):
    """As `scripts/run` would, but without building."""
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--version"):
        arguments = ["run", *arguments]
    outputs = [value for flag, value in pairwise(arguments) if flag in OUTPUTS]
    for word in arguments:
        name = re.sub(r".*/path/to/|@.*", "", word)
        if name in MAKERS and name not in outputs and not Path(name).exists():
            MAKERS[name](Path(name))
    arguments = [word.replace("/path/to", str(Path.cwd())) for word in arguments]

    if NEED_A_HEADSET & set(arguments):
        assert "no OpenXR runtime" in umwelt(*arguments, code=1)
        if arguments[0] == "room":
            return
        arguments = with_flag(arguments, "--mode", "headless")
        arguments = [word for word in arguments if word not in NEED_A_HEADSET]
    umwelt(*cut_short(arguments))
    for output in map(Path, outputs):
        assert any(output.iterdir()) if output.is_dir() else output.stat().st_size


@pytest.mark.parametrize("page", [page for page in PAGES if commands_in(page)], ids=name_of)
def test_the_commands_of_a_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_files(page)
    for words in commands_in(page):
        print("$", *words)
        if words[0] in PROGRAM:
            run(words[1:])
        else:
            assert re.match(NOT_RUN, words[0]), "the test does not know this command"
            assert all((ROOT / word).exists() for word in words if word.startswith("scripts/"))


def test_every_link_and_anchor_resolves():
    broken = [
        f"{name_of(page)}: {file}#{anchor}"
        for page in PAGES
        for file, anchor in links_in(page)
        if not file.exists() or (anchor and anchor not in anchors_in(file))
    ]
    assert not broken


def test_the_index_lists_every_page_and_every_picture_is_shown():
    index = ROOT / "docs/README.md"
    assert set(PAGES) - {file for file, _ in links_in(index)} == {ROOT / "README.md", index}
    linked = {file for page in PAGES for file, _ in links_in(page)}
    assert not set((ROOT / "docs/images").iterdir()) - linked
