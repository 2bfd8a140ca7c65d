"""What `composite` draws over footage, and what she makes of the room in it."""

import json
import subprocess
from itertools import groupby, pairwise
from operator import itemgetter

import numpy as np
import pytest
from PIL import Image

from tests.e2e.footage import Camera, Composite, Floor, Lens, matrix_of, write_rgbd, write_video
from tests.e2e.program import data_file, point_of, umwelt


def composite(folder, name, scene, footage, *arguments):
    (file := folder / f"{name}.json").write_text(json.dumps({"format": 1} | scene))
    out = Composite(folder / name)
    out.printed = umwelt("composite", file, "--footage", footage, "--out", out.path, *arguments)
    return out


@pytest.fixture(scope="module")
def floor():
    return Floor()


def surfaces_of(folder, row):
    """The raw depth of a frame, each pixel's ray in the scene's frame, and the camera's place."""
    lens = json.loads((folder / "camera.json").read_text())
    v, u = np.mgrid[:480, :640]
    rays = np.dstack([(u - lens["cx"]) / lens["fx"], (v - lens["cy"]) / lens["fy"], u * 0 + 1])
    pose = np.array(row[3:], float)
    y_up = np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]])
    depth = np.array(Image.open(folder / row[2])) / 5000
    return depth, rays @ (y_up @ matrix_of(*pose[3:])).T, y_up @ pose[:3]


def bones_at(tracks, time):
    """Points along her legs, arms and trunk."""
    moment = min(tracks, key=lambda t: abs(t - time))
    joints = {row["name"][4:]: np.array(point_of(row)) for row in tracks[moment]}
    limbs = [
        ["UpperLeg", "LowerLeg", "Foot", "Toes"],
        ["UpperArm", "LowerArm", "Hand", "MiddleDistal"],
    ]
    chains = [[side + joint for joint in limb] for side in ("left", "right") for limb in limbs]
    pairs = [pair for chain in [*chains, ["hips", "head"]] for pair in pairwise(chain)]
    return np.concatenate([np.linspace(joints[a], joints[b], 8) for a, b in pairs])


def test_she_walks_round_the_real_cabinet_and_it_hides_her(tmp_path):
    folder = data_file("places/rgbd/tum_fr3_cabinet")
    rows = [line.split() for line in (folder / "frames.txt").read_text().splitlines()[1:]]
    legs = [{"walk_to": [-1.5, 0, 0.5]}, {"walk_to": [-1.5, 0, -1.1]}]
    ada = {"name": "ada", "at": [-1.5, 0, -1.1], "do": legs, "repeat": True}
    flags = ["--camera", folder / "camera.json", "--up", "z", "--quality", "draft"]
    out = composite(tmp_path, "walk", {"actors": [ada], "record": {"joints": True}}, folder, *flags)
    assert len(out.events(event="done", what="walk_to")) > 6
    assert not out.events(event="failed")
    assert int(out.stream("v")["nb_frames"]) == len(rows)

    tracks = {float(t): list(same) for t, same in groupby(out.table("tracks.csv"), itemgetter("t"))}
    path = np.array([point_of(same[0]) for same in tracks.values()])[::5, None, ::2]
    hers = wrong = 0
    for frame, row in enumerate(rows):
        alpha, shadow = out.layer("alpha", frame), out.layer("shadow", frame)
        untouched = (alpha == 0) & (shadow == 0)
        footage = np.array(Image.open(folder / row[1]))
        assert (out.layer("frames", frame)[untouched] == footage[untouched]).all()

        depth, rays, eye = surfaces_of(folder, row)
        points = eye + rays * depth[..., None]
        x, y, z = points.transpose(2, 0, 1)
        cabinet = (depth > 0) & (y > 0.1) & (np.hypot(x + 1.5, z + 0.3) < 0.65)
        assert np.linalg.norm(path - points[cabinet][::97, ::2], axis=2).min() > 0.1

        # Along a ray, she is taken to be as far off as the bone that it passes closest to.
        both = cabinet & (alpha > 0)
        bones = bones_at(tracks, float(row[0]) - float(rows[0][0])) - eye
        along = rays[both] @ bones.T / (rays[both] ** 2).sum(1, keepdims=True)
        aside = (bones**2).sum(1) - along**2 * (rays[both] ** 2).sum(1, keepdims=True)
        wrong += (depth[both] < along[np.arange(len(along)), aside.argmin(1)]).sum()
        hers += (alpha > 0).sum()
    print(f"Of her {hers} pixels, {wrong} are behind the cabinet")
    assert hers > 100_000
    assert wrong < 0.02 * hers


def test_noisy_depth_hides_what_is_behind_a_wall_and_never_what_is_just_before_it(tmp_path, floor):
    lens = Lens(320, 240, 280)
    camera = Camera.looking((0, 1, 2.5), (0, 0.8, 0))
    grey, depth = floor.film(lens.rays(), camera, [((-1, 0, -0.1), (1, 2, 0))])
    random = np.random.default_rng(3)
    frames = []
    for number in range(6):
        noisy = depth + random.normal(0, 0.04, depth.shape)
        noisy[np.kron(random.random((30, 40)) < 0.15, np.ones((8, 8), bool))] = 0
        frames.append((number / 10, camera, grey, noisy if number < 5 else noisy * 0))
    things = [
        {"name": "before", "box": [0.5, 0.5, 0.01], "at": [-0.4, 1, 0.05]},
        {"name": "behind", "box": [0.5, 0.5, 0.01], "at": [0.4, 1, -0.2]},
    ]
    footage = write_rgbd(tmp_path / "wall", lens, frames)
    out = composite(tmp_path, "out", {"things": things}, footage)
    assert "frame 5: its depth is missing, empty or all the same" in out.printed

    column, row = lens.pixel(camera, (-0.4, 1, 0.05)).astype(int)
    for frame in range(len(frames)):
        alpha = out.layer("alpha", frame)
        assert alpha[row - 24 : row + 24, column - 24 : column + 24].mean() > 254.5
        assert not alpha[:, lens.width // 2 :].any()


def test_she_sees_and_avoids_someone_who_walks_through_the_footage(tmp_path, floor):
    lens = Lens(160, 120, 110)
    camera = Camera.looking((0, 1.6, 3.4), (0, 0.6, 0))

    def walker_x(time):
        return 3.2 - time

    frames = []
    for time in np.arange(0, 7, 0.2):
        walker = (walker_x(time) - 0.12, 0, -0.22), (walker_x(time) + 0.12, 1.8, 0.22)
        frames.append((time, camera, *floor.film(lens.rays(), camera, [walker])))
    scene = {"actors": [{"name": "ada", "at": [-3, 0, 0], "facing": [0, 0, 0]}]}
    scene["actors"][0]["do"] = [{"walk_to": [2, 0, 0]}]
    footage = write_rgbd(tmp_path / "walker", lens, frames)
    out = composite(tmp_path, "out", scene, footage, "--quality", "draft")

    assert "shows 0 things on the floor, and 1 person passing by" in out.printed
    assert out.events(actor="ada", event="saw", what="passer_by")
    assert out.events(actor="ada", event="done")
    for row in out.table("tracks.csv"):
        x, _, z = point_of(row)
        apart = np.hypot(x - walker_x(float(row["t"])), z)
        assert apart > 0.5 if row["name"] == "ada" else apart < 0.35
    assert "matches the recording" in umwelt("replay", out.path)


def test_a_pause_in_a_list_is_held_and_a_moved_folder_replays(tmp_path, floor):
    lens = Lens(160, 120, 110)
    camera = Camera.looking((0, 1.6, 2), (0, 0, 0))
    view = floor.film(lens.rays(), camera, [((-0.4, 0, -0.4), (0.4, 0.5, 0.4))])
    footage = write_rgbd(tmp_path / "box", lens, [(t, camera, *view) for t in (0, 0.1, 0.2, 0.9)])
    scene = {"things": [{"name": "ball", "sphere": 0.05, "mass": 0.1, "rests_on": "footage"}]}
    out = composite(tmp_path, "out", scene, footage, "--quality", "draft")
    assert int(out.stream("v")["nb_frames"]) == 10
    assert out.track("ball")[-1][1] == pytest.approx(0.55, abs=0.03)
    assert "matches the recording" in umwelt("replay", out.path.rename(tmp_path / "moved"))


def test_a_video_keeps_its_rate_and_sound_and_gains_hers(tmp_path, floor):
    lens = Lens(160, 120, 140)
    camera = Camera.looking((0, 1.4, 2), (0, 0, 0))
    hum = ["-itsoffset", "0.15", "-f", "lavfi", "-i", "sine=100:duration=0.85", "-c:a", "flac"]
    video = write_video(tmp_path / "a.mkv", floor.photos(lens, [camera]) * 24, "24000/1001", *hum)
    (poses := tmp_path / "poses.txt").write_text(f"7 {camera.tum()}\n8 {camera.tum()}\n")
    scene = {"timeline": [{"time": 0.5, "sound": "bell", "at": [0, 1, 1], "db": 70}]}
    out = composite(tmp_path, "out", scene, video, "--poses", poses, "--quality", "draft")
    assert "Compositing [####" in out.printed
    assert (out.stream("v")["r_frame_rate"], out.stream("v")["nb_frames"]) == ("24000/1001", "24")

    decode = ["ffmpeg", "-v", "error", "-i", out.path / "composite.mp4", "-ac", "1", "-f", "f32le"]
    sound = np.frombuffer(subprocess.check_output([*decode, "-ar", "8000", "-"]), np.float32)
    before, after = (np.abs(np.fft.rfft(sound[at : at + 2400])) for at in (1400, 4400))
    assert np.argmax(np.abs(sound) > 0.02) / 8000 == pytest.approx(0.15, abs=0.02)
    assert before.argmax() * 8000 / 2400 == 100
    assert after[30] == pytest.approx(before[30], rel=0.1)
    assert after[90:].max() > 20 * before[90:].max()


def test_a_stand_in_hides_the_light_is_set_and_the_exposure_follows(tmp_path, floor):
    lens = Lens(240, 180, 210)
    camera = Camera.looking((0, 2, 2.5), (0, 0, 0))
    (poses := tmp_path / "poses.txt").write_text(f"0 {camera.tum()}\n")
    flags = ["--poses", poses, "--camera", lens.write(tmp_path / "lens.json")]
    things = [
        {"name": "ball", "sphere": 0.25, "at": [0, 0.7, 0]},
        {"name": "hidden", "sphere": 0.1, "at": [-1.2, 0.1, -0.2]},
        {"name": "sofa", "box": [0.9, 0.7, 0.2], "at": [-1.1, 0.35, 0.2], "real": True},
    ]
    scene = {"things": things, "light": {"sun": {"from": [-1, 1, 0]}}}

    def at(layer, point):
        column, row = lens.pixel(camera, point).round().astype(int)
        return layer[row, column].astype(float)

    balls = []
    for name, level in (("bright", 1.2), ("dim", 0.4)):
        photo = floor.photos(lens, [camera])[0].point(lambda grey, level=level: grey * level)
        photo.save(tmp_path / f"{name}.png")
        out = composite(tmp_path, name, scene, tmp_path / f"{name}.png", *flags)
        balls.append(at(out.layer("frames", 0), (0, 0.8, 0.1)).mean())
        assert at(out.layer("alpha", 0), (0, 0.7, 0)) == 255
        assert at(out.layer("alpha", 0), (-1.2, 0.1, -0.2)) == 0
        assert at(out.layer("shadow", 0), (0.7, 0, 0)) > 80
        assert at(out.layer("shadow", 0), (0, 0, 1.2)) == 0
        lit = at(np.array(photo), (0.7, 0, 0))
        assert at(out.layer("frames", 0), (0.7, 0, 0))[0] < 0.85 * lit
    assert balls[0] / balls[1] == pytest.approx(3, rel=0.2)

    again = ["composite", tmp_path / "dim.json", "--footage", tmp_path / "dim.png", *flags]
    assert "never overwritten" in umwelt(*again, "--out", out.path, code=2)
