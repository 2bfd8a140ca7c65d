"""However a run is cut short, and whatever has changed since, it can be seen again."""

import json
import re
import resource
import signal
import subprocess
import wave

import pytest
from PIL import Image

from tests.e2e.program import (
    PATIENCE_S,
    ROOT,
    UMWELT,
    RunFolder,
    Running,
    skip,
    umwelt,
    without_devices,
)

HEADLESS = ["--mode", "headless"]
FOR_EVER = [*HEADLESS, "--seconds", 3600]
WEDGE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"


@pytest.mark.parametrize(
    ("stop", "code", "ended"),
    [
        (signal.SIGINT, 0, "interrupted"),
        (signal.SIGTERM, 0, "interrupted"),
        (signal.SIGHUP, 0, "interrupted"),
        (signal.SIGKILL, -signal.SIGKILL, "unfinished"),
    ],
)
def test_a_stopped_run_is_readable_and_replays(scene, tmp_path, stop, code, ended):
    heeding = ["env", "--default-signal"]
    with Running(tmp_path / "run", [scene, *FOR_EVER], launcher=heeding) as run:
        run.let_pass(2)
        run.process.send_signal(stop)
        assert run.exit_code() == code
    assert run.summary()["ended"] == ended
    assert run.time() - run.summary()["seconds"] < 1.001
    assert run.events(actor="ada", event="saw")
    assert "matches" in umwelt("replay", run.path)


def test_under_nohup_a_closed_terminal_stops_nothing(scene, tmp_path):
    with Running(tmp_path / "run", [scene, *FOR_EVER], launcher=["nohup"]) as run:
        run.let_pass(1)
        run.process.send_signal(signal.SIGHUP)
        run.let_pass(2)
        assert run.summary()["ended"] == "unfinished"


def on_a_small_disk(folder, kilobytes, *arguments):
    """Runs it in a tmpfs until that is full, and leaves a copy of what it wrote in `folder`."""
    disk = folder.with_name("disk")
    disk.mkdir(exist_ok=True)
    private = ["unshare", "--map-root-user", "--mount"]
    if subprocess.run([*private, "true"], capture_output=True, check=False).returncode != 0:
        skip("needs a mount namespace")
    script = f"""mount -t tmpfs -o size={kilobytes}k none "$1" && cd "$1" || exit 99
        "${{@:3}}"; code=$?; cp -r . "$2"; exit $code"""
    done = subprocess.run(
        [*private, "bash", "-c", script, "bash", disk, folder, UMWELT, *map(str, arguments)],
        env=without_devices(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=PATIENCE_S,
    )
    assert done.returncode == 1 and "No space left on device" in done.stdout, done.stdout
    return done.stdout


def assert_is_kept(run, said):
    summary = run.summary()
    assert summary["ended"] == "disk_full"
    assert f"kept up to {summary['seconds']:.0f} s" in said
    assert summary["seconds"] >= 1 and run.time() - summary["seconds"] < 1.001
    for name in ["user.csv", "inputs.jsonl", "tracks.csv", "beliefs.csv", "events.jsonl"]:
        assert (run.path / name).read_text().endswith("\n")
    assert not list(run.path.glob(".*"))
    assert "matches" in umwelt("replay", run.path)
    assert "Played back" in umwelt("replay", run.path, "--poses")


@pytest.mark.parametrize("kilobytes", [400, 452, 504])
def test_a_full_disk_leaves_a_run_that_replays(scene, tmp_path, kilobytes):
    said = on_a_small_disk(tmp_path / "kept", kilobytes, "run", scene, *FOR_EVER, "--out", "run")
    assert_is_kept(RunFolder(tmp_path / "kept/run"), said)


def test_a_limit_on_the_size_of_files_is_a_full_disk(scene, tmp_path):
    done = subprocess.run(
        [UMWELT, "run", scene, *map(str, FOR_EVER), "--out", tmp_path / "run"],
        env=without_devices(),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 1
    assert_is_kept(RunFolder(tmp_path / "run"), done.stderr)


def test_a_disk_that_is_full_from_the_start_leaves_nothing_in_the_way(scene, tmp_path):
    on_a_small_disk(tmp_path / "kept", 24, "run", scene, *FOR_EVER, "--out", "run")
    assert not list((tmp_path / "kept/run").iterdir())


def test_sound_plays_as_far_as_the_disk_took_it(scene, tmp_path):
    on_a_small_disk(tmp_path / "heard", 400, "run", scene, *FOR_EVER, "--sound", "a.wav")
    with wave.open(str(tmp_path / "heard/a.wav")) as sound:
        assert sound.getnframes() * 4 == len(sound.readframes(10**7)) > 400_000


def test_video_plays_as_far_as_the_disk_took_it(tmp_path):
    rain = [
        {"name": f"b{n}", "box": [0.5] * 3, "mass": 1, "at": [n % 3 - 1, 1 + n, n % 2 * 0.3]}
        for n in range(30)
    ]
    scene = {"things": rain, "camera": {"at": [0, 1.5, 4], "facing": [0, 1, 0]}}
    (tmp_path / "rain.yaml").write_text(json.dumps(scene))
    umwelt("run", tmp_path / "rain.yaml", *HEADLESS, "--seconds", 12, "--out", tmp_path / "run")
    film = ["--video", "a.mp4", "--size", "160x120", "--quality", "draft"]
    on_a_small_disk(tmp_path / "seen", 16, "replay", tmp_path / "run", "--poses", *film)
    count = ["ffprobe", "-count_frames", "-show_entries", "stream=nb_read_frames", "-of", "csv=p=0"]
    assert int(subprocess.check_output([*count, tmp_path / "seen/a.mp4"])) >= 15


def test_a_data_set_on_a_full_disk_has_only_whole_frames(scene, tmp_path):
    on_a_small_disk(tmp_path / "kept", 340, "dataset", scene, "--actor", "ada", "--out", "set")
    kept = RunFolder(tmp_path / "kept/set")
    frames = {int(row["frame"]) for row in kept.table("things.csv")}
    assert len(frames) >= 2
    for part in ["colour", "ids", "depth", "camera"]:
        assert frames <= {int(file.stem) for file in (kept.path / part).iterdir()}
    for picture in (kept.path / "colour").iterdir():
        Image.open(picture).load()


def test_an_experiment_goes_on_from_a_full_disk(tmp_path):
    crowd = {"name": "c", "count": 3, "area": [[-3, 2], [3, 4]], "goal": [[-1, -4], [1, -3]]}
    scene = {"format": 1, "actors": [{"name": "ada", "at": [4, 0, 0]}], "crowds": [crowd]}
    (tmp_path / "scene.yaml").write_text(json.dumps(scene))
    study = tmp_path / "study.yaml"
    study.write_text("format: 1\nscene: scene.yaml\nseconds: 2\nseeds: 6\n")
    said = on_a_small_disk(tmp_path / "kept", 300, "experiment", study, "--out", "a", "--jobs", 1)
    assert re.search("[1-5] of 6 trials are saved", said)

    assert "Resuming" in umwelt("experiment", study, "--out", tmp_path / "kept/a")
    umwelt("experiment", study, "--out", tmp_path / "whole")
    resumed, whole = (RunFolder(tmp_path / name) for name in ["kept/a", "whole"])
    assert resumed.table("trial_results.csv") == whole.table("trial_results.csv")


def test_a_run_goes_on_through_unplugged_sound_devices(scene, display, tmp_path):
    unplugged = tmp_path / "unplugged"
    shim = ROOT / "build/tests/libumwelt-unplug.so"
    env = display.env | {"LD_PRELOAD": str(shim), "UMWELT_UNPLUGGED": str(unplugged)}
    arguments = [scene, "--mode", "desktop", "--size", "160x120", "--microphone"]
    with Running(tmp_path / "run", arguments, env) as run:

        def levels():
            inputs = map(json.loads, run.lines("inputs.jsonl"))
            return [line["db"] for line in inputs if line["input"] == "microphone"]

        run.wait_until(lambda: levels()[-1:] == [60])
        unplugged.touch()
        run.wait_until(lambda: levels()[-1] == 0 and run.output().count("was unplugged") == 2)
        unplugged.unlink()
        run.wait_until(lambda: levels()[-1] == 60 and run.output().count("is back") == 2)
        run.process.terminate()
        assert run.exit_code() == 0
    assert "matches" in umwelt("replay", run.path)


@pytest.fixture
def fall(tmp_path):
    """A run in which a model falls on to another."""
    for name in ["wedge.obj", "ramp.obj"]:
        (tmp_path / name).write_text(WEDGE)
    things = [
        {"name": "ramp", "model": "ramp.obj", "at": [0, 0, 0]},
        {"name": "ball", "sphere": 0.05, "mass": 1, "at": [0.2, 0.2], "rests_on": "ramp"},
        {"name": "wedge", "model": "wedge.obj", "mass": 1, "at": [0, 2, 0]},
    ]
    ada = {"name": "ada", "at": [0, 0, 3], "knows": ["ramp"], "do": [{"walk_to": "ramp"}]}
    (tmp_path / "fall.yaml").write_text(json.dumps({"things": things, "actors": [ada]}))
    umwelt("run", tmp_path / "fall.yaml", *HEADLESS, "--seconds", 1, "--out", tmp_path / "run")
    return RunFolder(tmp_path / "run")


def test_after_a_file_has_changed_the_stored_poses_play(fall, tmp_path):
    (tmp_path / "wedge.obj").write_text(WEDGE.replace("v 0 0 0", "v 0 -0.5 0"))
    said = umwelt("replay", fall.path, "--out", tmp_path / "copy")
    assert "wedge.obj has changed" in said and "Played back 1.00 s" in said
    assert RunFolder(tmp_path / "copy").track("wedge") == fall.track("wedge")
    assert "differs" in umwelt("replay", fall.path, "--simulate", code=1)
    assert "Simulated" in umwelt("replay", fall.path, "--seed", 3)


def test_poses_play_without_their_models_and_a_model_may_move_into_the_folder(fall, tmp_path):
    (tmp_path / "ramp.obj").rename(fall.path / "ramp.obj")
    assert "matches" in umwelt("replay", fall.path)
    (fall.path / "ramp.obj").write_text("not a model")
    (tmp_path / "wedge.obj").unlink()
    said = umwelt("replay", fall.path)
    assert "ramp.obj has changed" in said and "wedge.obj has gone" in said
    assert "left out" in said and "Played back 1.00 s" in said


@pytest.mark.parametrize(
    ("file", "mark"), [("summary.json", r'(?<="build": ")\w+'), ("scene.yaml", r"(?<=version: ).*")]
)
def test_another_build_plays_the_stored_poses(fall, file, mark):
    text, count = re.subn(mark, "0.0.1", (fall.path / file).read_text())
    assert count == 1
    (fall.path / file).write_text(text)
    said = umwelt("replay", fall.path)
    assert "the build differs" in said and "Played back 1.00 s" in said
    assert "matches" in umwelt("replay", fall.path, "--simulate")


def test_the_kept_run_of_format_1_is_seen_and_simulated_by_this_build(tmp_path):
    kept = ROOT / "tests/kept/run_1"
    said = umwelt("replay", kept)
    assert "the build differs" in said and "Played back 0.60 s" in said
    assert "since the run" not in said and "left out" not in said

    seed = RunFolder(kept).summary()["seed"]
    umwelt("replay", kept, "--seed", seed, "--out", tmp_path / "again")
    for name in ["user.csv", "inputs.jsonl"]:
        assert RunFolder(tmp_path / "again").lines(name) == RunFolder(kept).lines(name)
