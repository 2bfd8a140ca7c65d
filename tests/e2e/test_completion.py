"""Each shell's own completion, asked as a user would ask it."""

import os
import pty
import re
import select
import subprocess

import pytest

from tests.e2e.program import PATIENCE_S, umwelt

# In both, Ctrl-T lists the choices and then says that it has.
BASH = r"""PS1='READY '; source ./script
bind 'set page-completions off'; bind 'set completion-query-items 0'
bind -x '"\C-y": echo FINI""SHED'; bind '"\C-t": "\e?\C-y"'
"""
ZSH = """PS1='READY '; fpath=($PWD $fpath); autoload compinit; compinit -u; LISTMAX=9999
finish() { zle list-choices; zle -R; print FINI''SHED }; zle -N finish; bindkey '^T' finish
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine.yaml").touch()
    (tmp_path / "minutes").mkdir()
    return tmp_path


def at_home_in(folder):
    homes = {
        "HOME": str(folder),
        "ZDOTDIR": str(folder),
        "XDG_CONFIG_HOME": "",
        "XDG_DATA_HOME": "",
    }
    return os.environ | homes | {"TERM": "dumb", "COLUMNS": "200", "LINES": "200"}


def typed_into(command, folder, line):
    """What the terminal of an interactive shell shows after the line and Ctrl-T."""
    ours, its = pty.openpty()

    def read_until(mark):
        shown = b""
        while mark not in shown and select.select([ours], [], [], PATIENCE_S)[0]:
            shown += os.read(ours, 4096)
        return shown.decode()

    with subprocess.Popen(
        command,
        cwd=folder,
        env=at_home_in(folder),
        stdin=its,
        stdout=its,
        stderr=its,
        start_new_session=True,
    ) as shell:
        read_until(b"READY")
        os.write(ours, line.encode() + b"\x14")
        shown = read_until(b"FINISHED")
        shell.kill()
    os.close(ours)
    os.close(its)
    return shown


def bash(folder, line):
    (folder / "script").write_text(umwelt("completion", "bash"))
    (folder / ".bashrc").write_text(BASH)
    return typed_into(["bash", "-i"], folder, line)


def zsh(folder, line):
    (folder / "_umwelt").write_text(umwelt("completion", "zsh"))
    (folder / ".zshrc").write_text(ZSH)
    return typed_into(["zsh", "-di"], folder, line)


def fish(folder, line):
    (folder / "script").write_text(umwelt("completion", "fish"))
    script = "function umwelt; end; source script; complete -C $argv[1]"
    command = ["fish", "--no-config", "-c", script, line]
    return subprocess.check_output(command, cwd=folder, env=at_home_in(folder), text=True)


@pytest.mark.parametrize("shell", [bash, zsh, fish])
def test_commands_flags_scenes_words_and_paths_are_completed(shell, folder):
    def offered(line):
        return set(re.findall(r"[\w.-]+", shell(folder, f"umwelt {line}")))

    assert {"replay", "recognise"} <= offered("re")
    assert "living_room" in offered("run --seed 3 --set a=b li")
    assert {"mine.yaml", "minutes"} <= offered("check min")
    assert {"headset", "headless"} <= offered("run --mode hea")
    assert "headless" in offered("run --mode=headl")
    assert "minutes" in offered("replay min")
    assert "experiment" in offered("schema e")
    assert not {"mine.yaml", "minutes"} & offered("run --seed min")
    flags = set(re.findall(r"--[\w-]+", umwelt("replay", "--help")))
    assert flags <= offered("replay --")
