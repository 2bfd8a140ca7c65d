import contextlib
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import umwelt
from tests.e2e.program import PATIENCE_S, RunFolder
from tests.e2e.program import umwelt as program
from umwelt._ray_launch import private_settings

TRIALS = 8
FOV = "actors.ada.senses.vision.fov"


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    """Its scene has a model, which has a file of materials that the scene does not name."""
    folder = tmp_path_factory.mktemp("study") / "my study"
    (folder / "models").mkdir(parents=True)
    corners = "v -1 0 0\nv 1 0 0\nv 1 2 0\nv -1 2 0\n"
    (folder / "models/pane.obj").write_text(f"mtllib pane.mtl\nusemtl clear\n{corners}f 1 2 3 4\n")
    (folder / "models/pane.mtl").write_text("newmtl clear\nKd 1 1 1\nd 0.2\n")
    scene = {
        "things": [
            {"name": "pane", "model": "models/pane.obj", "at": [0, 0, -1.5]},
            {"name": "=1+1", "sphere": 0.1, "mass": 0.2, "at": [0, 0.1, -4]},
        ],
        "actors": [{"name": "ada", "do": [{"fetch": "=1+1"}]}],
    }
    (folder / "scene.yaml").write_text(json.dumps(scene))
    experiment = {"scene": "scene.yaml", "seconds": 20, "seeds": 4, "factors": {FOV: [60, 110]}}
    (folder / "study.yaml").write_text(json.dumps(experiment))
    return folder / "study.yaml"


@pytest.fixture(scope="module")
def by_program(study, tmp_path_factory):
    folder = tmp_path_factory.mktemp("program")
    program("experiment", study, "--out", folder)
    return folder


def assert_same(folder, other):
    ours, theirs = ({f.relative_to(top) for f in top.rglob("*.*")} for top in (folder, other))
    assert ours == theirs and len(ours) > TRIALS
    for name in ours:
        assert (folder / name).read_bytes() == (other / name).read_bytes(), name


def command(*arguments, code=0, launcher=()):
    line = [*launcher, sys.executable, "-m", "umwelt", "experiment", *arguments]
    done = subprocess.run(list(map(str, line)), capture_output=True, text=True, timeout=PATIENCE_S)
    assert done.returncode == code, done.stderr
    return done.stdout + done.stderr


def test_a_trial_is_the_same_alone_in_a_sweep_and_from_python(study, by_program, tmp_path):
    table = umwelt.load_results(by_program)
    assert table["hash"].nunique() == TRIALS
    trial, scene = table.iloc[5], study.with_name("scene.yaml")
    changed = ["--seed", trial["seed"], "--set", f"{FOV}={trial[FOV]}", "--seconds", 20]
    program("run", scene, *changed, "--out", tmp_path)
    assert RunFolder(tmp_path).summary()["hash"] == trial["hash"]
    alone = umwelt.Simulation(scene, trial["seed"], overrides={FOV: trial[FOV]})
    assert alone.run(20)["hash"] == trial["hash"]


def test_a_sweep_that_is_stopped_resumes_to_the_programs_files(study, by_program, tmp_path):
    def stop_at_two(saved, _):
        assert "another umwelt" in program("experiment", study, "--out", tmp_path, code=2)
        if saved >= 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        umwelt.run_experiment(study, tmp_path, jobs=1, progress=stop_at_two)
    assert len(umwelt.load_results(tmp_path)) >= 2
    first = (tmp_path / "trial_0001/result.json").stat().st_mtime_ns
    assert f"{TRIALS} of {TRIALS}" in command(study, "--out", tmp_path)
    assert (tmp_path / "trial_0001/result.json").stat().st_mtime_ns == first
    assert_same(tmp_path, by_program)


def test_bad_input_exits_with_2(study, tmp_path):
    (tmp_path / "bad.yaml").write_text("scene: fetch\nseeds: 2\nsecnds: 3\n")
    assert "bad.yaml:3" in command(tmp_path / "bad.yaml", "--out", tmp_path / "a", "--ray", code=2)
    assert "from 0 to 1024" in command(study, "--out", tmp_path / "b", "--jobs", -1, code=2)


def test_a_private_ray_resumes_and_talks_only_to_itself(study, by_program, tmp_path):
    out, calls = tmp_path / "out", tmp_path / "calls"
    shutil.copytree(by_program, out)
    shutil.rmtree(out / "trial_0003")
    (out / "trial_0006/result.json").unlink()
    watch = ["strace", "-f", "--seccomp-bpf", "-e", "trace=bind,connect,sendto", "-o", calls]
    command(study, "--out", out, "--ray", "--jobs", 1, launcher=watch)
    assert_same(out, by_program)
    reached = re.findall(
        r'(?:connect|sendto)\(.*inet_(?:addr\(|pton\(\w+, )"([^"]*)"', calls.read_text()
    )
    assert reached and set(reached) <= {"127.0.0.1", "::1", "::ffff:127.0.0.1"}


@contextlib.contextmanager
def two_nodes(settings):
    script = Path(__file__).with_name("two_nodes.py")
    with subprocess.Popen(
        [sys.executable, script],
        env=settings,
        text=True,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as cluster:
        assert cluster.stdout
        address = next(line for line in cluster.stdout if line.startswith("address")).split()[1]

        def stop_one():
            assert cluster.stdin and cluster.stdout
            print(file=cluster.stdin, flush=True)
            assert "stopped\n" in cluster.stdout

        yield address, stop_one
        cluster.communicate(timeout=PATIENCE_S)


def test_two_nodes_with_no_disk_of_ours_give_the_same_though_one_is_stopped(
    study, by_program, tmp_path, monkeypatch
):
    hidden = study.parent.with_name("hidden")
    with private_settings() as settings, two_nodes(settings) as (address, stop_one):
        assert address.startswith("127.0.0.1:")
        for key in ("RAY_AUTH_MODE", "RAY_AUTH_TOKEN", "RAY_TMPDIR"):
            monkeypatch.setenv(key, settings[key])

        def meddle(saved, _):
            if saved == 1:
                study.parent.rename(hidden)
            if saved == 3:
                stop_one()
                assert len(list(tmp_path.glob("*/result.json"))) < TRIALS
            if saved == TRIALS:
                hidden.rename(study.parent)

        umwelt.run_experiment(study, tmp_path, ray=address, progress=meddle)
    assert_same(tmp_path, by_program)
