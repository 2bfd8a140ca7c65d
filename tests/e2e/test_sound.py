import array
import itertools
import json
import math
import struct
import subprocess
import wave

import pytest

from tests.e2e.program import RunFolder, umwelt, without_devices

RATE = 48000


def write_scene(folder, sound, **keys):
    scene = {
        "floor": [80, 80],
        "actors": [{"name": "ada", "at": [0, 0, 2], "senses": {"vision": False}}],
        "user": {"at": [0, 0, 0], "facing": [0, 0, -1]},
        "timeline": [{"time": 0.2, "at": [0, 1.63, -1.1], "db": 60} | sound],
    }
    file = folder / "scene.yaml"
    file.write_text(json.dumps({k: v for k, v in (scene | keys).items() if v is not None}))
    return file


def write_tone(file, rate=22050, channels=1):
    command = ["ffmpeg", "-v", "error", "-f", "lavfi", "-i", f"sine=600:r={rate}:d=0.5"]
    subprocess.run([*command, "-ac", str(channels), file], check=True)


def read_ears(file):
    with wave.open(str(file)) as sound:
        assert sound.getparams()[:3] == (2, 2, RATE)
        samples = array.array("h", sound.readframes(sound.getnframes()))
    return samples[0::2], samples[1::2]


def dbfs(samples):
    return 10 * math.log10(sum(x * x for x in samples) / len(samples) / 32768**2 + 1e-20)


def onset_s(samples):
    threshold = max(samples) / 10
    return next(i for i, x in enumerate(samples) if abs(x) > threshold) / RATE


def test_a_bang_is_heard_late_and_from_its_side_in_a_run_and_its_replay(tmp_path):
    scene = write_scene(tmp_path, {"sound": "bang", "at": [34.3, 1.6, 0], "db": 90})
    run, mix, again = RunFolder(tmp_path / "run"), tmp_path / "new/mix.wav", tmp_path / "again.wav"
    umwelt("run", scene, "--mode", "headless", "--out", run.path, "--sound", mix)

    left, right = read_ears(mix)
    assert len(left) / RATE == pytest.approx(run.summary()["seconds"], abs=0.001)
    assert onset_s(right) == pytest.approx(0.3, abs=0.004)
    assert dbfs(right) > dbfs(left) + 3
    (heard,) = run.events(event="heard", what="bang")
    assert heard["t"] == pytest.approx(0.3, abs=0.012)
    assert heard["db"] == pytest.approx(59, abs=1)
    assert math.hypot(*heard["direction"]) == pytest.approx(1, abs=0.001)
    assert heard["direction"][0] > 0.8

    assert "matches" in umwelt("replay", run.path, "--sound", again, "--threads", 1)
    assert again.read_bytes() == mix.read_bytes()
    assert "--poses" in umwelt("replay", run.path, "--poses", "--sound", again, code=2)


@pytest.mark.parametrize(
    ("name", "rate", "channels"), [("a.wav", 8000, 1), ("b.flac", 96000, 2), ("c.ogg", 44100, 2)]
)
def test_a_file_plays_at_its_pitch_and_level(tmp_path, name, rate, channels):
    write_tone(tmp_path / name, rate, channels)
    scene = write_scene(tmp_path, {"sound": name, "loop": True, "seconds": 1.2})
    run = RunFolder(tmp_path / "run")
    umwelt("run", scene, "--mode", "headless", "--out", run.path, "--sound", tmp_path / "mix.wav")

    left, _ = read_ears(tmp_path / "mix.wav")
    second_time = left[int(0.8 * RATE) : int(1.1 * RATE)]
    rises = sum(a < 0 <= b for a, b in itertools.pairwise(second_time))
    assert rises == pytest.approx(0.3 * 600, abs=1)
    assert dbfs(second_time) == pytest.approx(-20, abs=3)
    assert dbfs(left[int(1.45 * RATE) :]) < -80
    assert run.events(event="heard", what=name)

    (tmp_path / name).unlink()
    write_tone(tmp_path / name, 16000)
    assert f"{name} has changed" in umwelt("replay", run.path, "--seconds", 0.1)


def float_wav(*samples, rate=RATE):
    data = struct.pack(f"<{len(samples)}f", *samples)
    form = struct.pack("<IHHIIHH", 16, 3, 1, rate, 4 * rate, 4, 32)
    body = b"WAVEfmt " + form + b"data" + struct.pack("<I", len(data)) + data
    return b"RIFF" + struct.pack("<I", len(body)) + body


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "cannot be read as WAV"),
        (b"These are words, and no sound.", "cannot be read as WAV"),
        (float_wav(0.5)[:30], "cannot be read as WAV"),
        (float_wav(), "holds no sound"),
        (float_wav(0.5, math.nan), "is damaged"),
        (float_wav(0.5, rate=1), "samples a second"),
    ],
)
def test_a_bad_sound_file_is_refused(tmp_path, content, cause):
    (tmp_path / "bad.wav").write_bytes(content)
    message = umwelt("check", write_scene(tmp_path, {"sound": "bad.wav"}), code=2)
    assert "bad.wav" in message
    assert cause in message


def test_a_sound_file_over_ten_minutes_is_refused(tmp_path):
    with wave.open(str(tmp_path / "long.wav"), "w") as sound:
        sound.setparams((1, 1, 4000, 0, "NONE", ""))
        sound.writeframes(bytes(601 * 4000))
    assert "600 seconds" in umwelt("check", write_scene(tmp_path, {"sound": "long.wav"}), code=2)


def test_a_video_has_the_sound_at_its_camera(tmp_path):
    camera = {"at": [0, 1.6, 0], "facing": [0, 1.6, -1]}
    sound = {"sound": "bell", "at": [-1, 1.6, 0], "time": 0.1}
    scene = write_scene(tmp_path, sound, user=None, actors=None, camera=camera)
    umwelt("run", scene, "--seconds", 0.4, "--size", "32x32", "--video", tmp_path / "film/a.mp4")
    assert [file.name for file in (tmp_path / "film").iterdir()] == ["a.mp4"]

    extract = ["ffmpeg", "-v", "error", "-i", tmp_path / "film/a.mp4", tmp_path / "track.wav"]
    subprocess.run(extract, check=True)
    left, right = read_ears(tmp_path / "track.wav")
    assert onset_s(left) == pytest.approx(0.105, abs=0.005)
    assert dbfs(left) > dbfs(right) + 3


def test_sound_is_written_with_no_sound_card_and_the_microphone_needs_a_live_user(tmp_path):
    scene, mix = write_scene(tmp_path, {"sound": "clap"}), tmp_path / "mix.wav"
    env = without_devices(ALSOFT_DRIVERS="nothing")
    umwelt("run", scene, "--mode", "headless", "--sound", mix, env=env)
    assert max(read_ears(mix)[0]) > 3000
    assert "live user" in umwelt("run", scene, "--mode", "headless", "--microphone", code=2)
