"""Speech as a user meets it: in the sound, in subtitles, typed in a window, and from a file."""

import json
import wave

import numpy as np

from tests.e2e.program import RunFolder, read_picture, umwelt

WALL = {"name": "wall", "box": [30, 10, 0.2], "at": [0, 5, -0.5]}


def write_scene(folder, text, **keys):
    scene = {
        "things": [{"name": "mug", "cylinder": [0.04, 0.1], "mass": 0.1, "at": [2, 0.05, -2]}],
        "actors": [{"name": "ada", "at": [0, 0, -1.1], "facing": [0, 0, 0], "do": [{"say": text}]}],
        "user": {"at": [0, 0, 0], "facing": [0, 0, -1]},
    }
    file = folder / "scene.yaml"
    file.write_text(json.dumps(scene | keys))
    return file


def test_her_voice_is_in_the_sound_and_is_understood_as_a_request(tmp_path):
    scene = write_scene(tmp_path, "Bring me the mug.")
    for name, text in [("request", "Bring me the mug."), ("other", "The river froze in March.")]:
        file = tmp_path / f"{name}.wav"
        umwelt("run", write_scene(tmp_path, text), "--seconds", 2.5, "--sound", file)
    with wave.open(str(tmp_path / "request.wav")) as sound:
        left = np.frombuffer(sound.readframes(sound.getnframes()), np.int16)[::2] / 32768
    assert np.abs(left[: int(0.38 * 48000)]).max() < 0.001
    assert -24 < 10 * np.log10(np.mean(left[int(0.42 * 48000) : int(1.2 * 48000)] ** 2)) < -15

    lines = umwelt("understand", scene, tmp_path / "request.wav", tmp_path / "other.wav")
    assert [json.loads(line)["said"] for line in lines.splitlines()] == ["bring me the mug", None]


def test_subtitles_show_only_what_the_user_could_make_out(tmp_path):
    def shot(*arguments):
        small = ["--size", "320x180", "--quality", "draft", "--seconds", 1]
        umwelt(*arguments, *small, "--shot", tmp_path / "shot.png")
        return read_picture(tmp_path / "shot.png")

    scene = write_scene(tmp_path, "Good morning to you.")
    umwelt("run", scene, "--seconds", 1, "--out", tmp_path / "run")
    played = ["replay", tmp_path / "run", "--poses"]
    assert shot(*played) != shot(*played, "--no-subtitles")
    scene = write_scene(tmp_path, "Good morning to you.", things=[WALL])
    assert shot("run", scene) == shot("run", scene, "--no-subtitles")


def test_a_typed_line_is_heard_and_replayed(display, tmp_path):
    scene = write_scene(tmp_path, "Hello.")
    with display.start(tmp_path / "run", scene) as run:
        run.let_pass(1.2)
        display.send("key", "Return")
        display.send("type", "A sad wasp, Zoe!x")
        display.send("key", "BackSpace", "Return")
        run.wait_for(actor="ada", event="heard", words="A sad wasp, Zoe!")
        display.send("key", "Escape", "Escape")
        assert run.exit_code() == 0, run.output()
    # The letters did not walk.
    x, _, z = RunFolder(run.path).track("user")[-1]
    assert abs(x) + abs(z) < 0.05
    assert "matches" in umwelt("replay", run.path)
