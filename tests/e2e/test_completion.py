"""Each shell's own completion, asked as a user would ask it."""

import os
import pty
import re
import select
import subprocess

import pytest

from tests.e2e.program import PATIENCE_S, umwelt

BASH = """source script; IFS=' ' read -ra COMP_WORDS <<<"${1//=/ = }@"
COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); COMP_WORDS[-1]=${COMP_WORDS[-1]%@}
_umwelt umwelt "${COMP_WORDS[-1]}"; echo "${COMPREPLY[@]}"
"""
ZSH = """PS1=; fpath=($PWD $fpath); autoload compinit; compinit -uD; LISTMAX=9999
finish() { zle list-choices; zle -I; print FINI''SHED }; zle -N finish; bindkey '^T' finish
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine.yaml").touch()
    (tmp_path / "minutes").mkdir()
    return tmp_path


def output_of(*command, cwd):
    env = os.environ | {"HOME": str(cwd), "XDG_CONFIG_HOME": "", "XDG_DATA_HOME": ""}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, check=True)
    assert not done.stderr
    return done.stdout


def bash(folder, line):
    (folder / "script").write_text(umwelt("completion", "bash"))
    return output_of("bash", "-c", BASH, "bash", line, cwd=folder)


def fish(folder, line):
    (folder / "script").write_text(umwelt("completion", "fish"))
    script = "function umwelt; end; source script; complete -C $argv[1]"
    return output_of("fish", "--no-config", "-c", script, line, cwd=folder)


def zsh(folder, line):
    (folder / "_umwelt").write_text(umwelt("completion", "zsh"))
    (folder / ".zshrc").write_text(ZSH)
    ours, its = pty.openpty()
    env = os.environ | {"ZDOTDIR": str(folder), "TERM": "dumb", "COLUMNS": "200", "LINES": "200"}
    with subprocess.Popen(
        ["zsh", "-di"],
        stdin=its,
        stdout=its,
        stderr=its,
        cwd=folder,
        env=env,
        start_new_session=True,
    ) as shell:
        shown = b""
        while b"\x1b[?2004h" not in shown and select.select([ours], [], [], PATIENCE_S)[0]:
            shown += os.read(ours, 4096)
        os.write(ours, line.encode() + b"\x14")
        while b"FINISHED" not in shown and select.select([ours], [], [], PATIENCE_S)[0]:
            shown += os.read(ours, 4096)
        shell.kill()
    os.close(ours)
    os.close(its)
    return shown.decode()


@pytest.mark.parametrize("shell", [bash, zsh, fish])
def test_commands_flags_scenes_words_and_paths_are_completed(shell, folder):
    def offered(line):
        return set(re.findall(r"[\w.-]+", shell(folder, f"umwelt {line}")))

    assert {"replay", "recognise"} <= offered("re")
    assert "living_room" in offered("run --seed 3 --set a=b li")
    assert {"mine.yaml", "minutes"} <= offered("check min")
    assert {"headset", "headless"} <= offered("run --mode hea")
    assert not {"mine.yaml", "minutes"} & offered("run --seed min")
    flags = set(re.findall(r"--[\w-]+", umwelt("replay", "--help")))
    assert flags <= offered("replay --")
