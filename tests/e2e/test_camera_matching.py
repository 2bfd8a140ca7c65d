"""Each way of finding the real camera, against cameras that are known."""

import json
import os
import re
import struct
import subprocess

import numpy as np
import pytest
from PIL import Image, ImageDraw

from tests.e2e.footage import Camera, Composite, Floor, Lens, write_video
from tests.e2e.program import data_file, umwelt


def composite(folder, footage, *arguments, things=(), code=0):
    scene = folder / "scene.json"
    scene.write_text(json.dumps({"format": 1, "things": things}))
    out = Composite(folder / f"out{len(list(folder.iterdir()))}")
    options = ["--footage", footage, "--quality", "draft", "--out", out.path, *arguments]
    out.printed = umwelt("composite", scene, *options, code=code)
    return out


def miss_px(lens, found, true, point=(0, 0, 0)):
    return np.linalg.norm(lens.pixel(found, point) - lens.pixel(true, point))


@pytest.fixture(scope="module")
def floor():
    return Floor()


def test_the_marker_photos_reproject_within_a_pixel(tmp_path):
    folder = data_file("places/rgbd/markers")
    for labels in json.loads((folder / "poses_model_labelled.json").read_text()):
        # A plate that ends at the outermost inner corners, which OpenCV found by itself.
        across, down, square = (4, 6, 0.04) if "markers" in labels else (9, 6, 0.025)
        plate = [(across - 1) * square, 0.001, (down - 1) * square]
        things = [{"name": "plate", "box": plate, "at": [0, 0, 0]}]
        camera = ["--camera", folder / labels["camera"]]
        out = composite(tmp_path, folder / labels["image"], *camera, things=things)
        (row,) = out.table("cameras.csv")
        assert int(row["points"]) == across * down
        assert float(row["error_px"]) < 0.5

        grid = np.array(labels["image_points_px"]).reshape(down, across, 2)
        rim = np.concatenate([grid[0], grid[:, -1], grid[-1, ::-1], grid[::-1, 0]])
        labelled = Image.new("L", (640 * 4, 480 * 4))
        ImageDraw.Draw(labelled).polygon([tuple(corner * 4 + 2) for corner in rim], 255)
        apart = np.abs(np.array(labelled.reduce(4), float) - out.layer("alpha", 0)).sum() / 255
        apart /= np.linalg.norm(np.diff(rim, axis=0), axis=1).sum()
        print(f"{labels['image']}: error {row['error_px']} px, outline {apart:.2f} px off")
        assert apart < 1


def test_calibration_finds_the_lens_that_opencv_did(tmp_path):
    folder = data_file("places/rgbd/markers")
    for photo in folder.glob("chessboard*.jpg"):
        (tmp_path / photo.name).symlink_to(photo)
    said = umwelt("calibrate", "--footage", tmp_path, "--out", tmp_path / "lens.yml")
    assert float(re.findall(r"focal length is (\S+) px", said)[0]) == pytest.approx(535.9, rel=0.01)
    out = composite(tmp_path, folder / "chessboard_left03.jpg", "--camera", tmp_path / "lens.yml")
    assert float(out.table("cameras.csv")[0]["error_px"]) < 0.5


@pytest.mark.parametrize("board", ["charuco:4x5:0.16", "chess:5x4:0.14"])
def test_the_floor_carries_the_camera_on_when_the_printed_board_leaves(tmp_path, board):
    umwelt("board", "--board", board, "--out", tmp_path / "board.pdf")
    floor = Floor().lay(tmp_path / "board.pdf")
    lens = Lens(k1=-0.12)
    away = np.sin(np.linspace(0, 2.2, 36)) ** 2
    cameras = [Camera.looking((0.7 * t, 1.3 + 0.1 * t, 1), (2.2 * t, 0, -0.4 * t)) for t in away]
    video = write_video(tmp_path / "pan.mp4", floor.photos(lens, cameras), "30")
    out = composite(tmp_path, video, "--camera", lens.write(tmp_path / "a.json"), "--board", board)

    ways = [row["matched_by"] for row in out.table("cameras.csv")]
    assert len(ways) == len(cameras)
    assert ways[0] == "board"
    assert ways[-20:] == ["floor"] * 20
    pairs = list(zip(away, out.cameras().values(), cameras, strict=True))
    worst_px = max(miss_px(lens, a, b, (2.2 * t, 0, -0.4 * t)) for t, a, b in pairs)
    worst_m = max(np.linalg.norm(a.at - b.at) for _, a, b in pairs)
    print(f"{board}: at most {worst_px:.1f} px and {1000 * worst_m:.0f} mm off")
    assert worst_px < 3
    assert worst_m < 0.03


def test_a_bare_floor_is_not_pretended_to_be_followed(tmp_path):
    umwelt("board", "--board", "charuco:4x5:0.16", "--out", tmp_path / "board.pdf")
    floor = Floor(contrast=0).lay(tmp_path / "board.pdf")
    cameras = [Camera.looking((0, 1.3, 1), (x, 0, 0)) for x in (0, 3, 4)]
    for number, photo in enumerate(floor.photos(Lens(), cameras)):
        photo.save(tmp_path / f"{number + 9}.png")
    out = composite(tmp_path, tmp_path, "--board", "charuco:4x5:0.16")
    assert list(out.cameras()) == [0]
    assert "10.png: frame 1 to 2: the board is out of sight" in out.printed


def test_another_picture_is_not_taken_for_the_floor(tmp_path):
    out = composite(tmp_path, data_file("places/rgbd/markers"))
    assert [row["matched_by"] for row in out.table("cameras.csv")] == ["board"] * 2


def test_four_corners_give_the_pose_and_the_focal_length(tmp_path, floor):
    lens = Lens(focal=560)
    camera = Camera.looking((1.2, 1.5, 2.6), (0, 0, 0))
    floor.photos(lens, [camera])[0].save(tmp_path / "photo.png")
    corners = [(-0.8, 0, -0.5), (0.8, 0, -0.5), (0.8, 0, 0.5), (-0.8, 0, 0.5)]
    for order in (corners, corners[::-1]):
        picks = " ".join("{:.2f},{:.2f}".format(*lens.pixel(camera, one)) for one in order)
        out = composite(tmp_path, tmp_path / "photo.png", "--floor", "1.6x1", "--corners", picks)
        assert np.linalg.norm(out.cameras()[0].at - camera.at) < 0.2


@pytest.mark.parametrize("form", ["txt", "bin"])
def test_a_colmap_model_is_levelled_and_scaled(tmp_path, floor, form):
    lens = Lens(160, 120, 140)
    cameras = [Camera.looking((x, 1.4, 2), (0, 0, 0)) for x in (0, 0.5)]
    # As COLMAP leaves it: at any angle, place and size.
    askew = Camera.looking((3, 4, 5), (1, 1, 9))
    random = np.random.default_rng(2)
    table = random.uniform([-2, 0.7, -2], [-1, 0.7, -1], (150, 3))
    points = [*random.uniform([-2, 0, -2], [2, 0, 1], (120, 3)), *table]

    def moved(point):
        return askew.axes @ point * 7 + askew.at

    images = []
    (tmp_path / "images").mkdir()
    for number, (camera, photo) in enumerate(
        zip(cameras, floor.photos(lens, cameras), strict=True)
    ):
        photo.save(tmp_path / f"images/shot {number}.png")
        turn = (askew.axes @ camera.axes).T
        pose = [*np.roll(Camera(np.zeros(3), turn).quaternion(), 1), *(-turn @ moved(camera.at))]
        images.append((number, *pose, 1, f"shot {number}.png"))
    model = tmp_path / "sparse/0"
    model.mkdir(parents=True)
    dots = [(i, *moved(point), 0, 0, 0, 0.5) for i, point in enumerate(points)]
    if form == "txt":
        (model / "cameras.txt").write_text("# Cameras\n1 SIMPLE_RADIAL 160 120 140 80 60 0\n")
        (model / "images.txt").write_text("".join(" ".join(map(str, i)) + "\n\n" for i in images))
        (model / "points3D.txt").write_text("\n".join(" ".join(map(str, dot)) for dot in dots))
    else:
        records = {
            "cameras": [struct.pack("<IiQQ4d", 1, 2, 160, 120, 140, 80, 60, 0)],
            "images": [
                struct.pack("<I7dI11sQ24x", *image[:-1], str(image[-1]).encode(), 1)
                for image in images
            ],
            "points3D": [struct.pack("<Q3d3BdQ8x", *dot, 1) for dot in dots],
        }
        for name, each in records.items():
            (model / f"{name}.bin").write_bytes(struct.pack("<Q", len(each)) + b"".join(each))

    for found, true in zip(composite(tmp_path, tmp_path).cameras().values(), cameras, strict=True):
        assert found.at == pytest.approx(true.at, abs=0.01)
        assert found.axes == pytest.approx(true.axes, abs=0.01)


def test_a_live_camera_is_matched_as_it_comes(tmp_path, floor):
    lens = Lens(320, 240, 280)
    camera = Camera.looking((0, 1.5, 2), (0, 0, 0))
    floor.photos(lens, [camera])[0].save(tmp_path / "view.png")
    corners = [(-0.8, 0, -0.5), (0.8, 0, -0.5), (0.8, 0, 0.5), (-0.8, 0, 0.5)]
    picks = " ".join("{:.2f},{:.2f}".format(*lens.pixel(camera, one)) for one in corners)
    os.mkfifo(pipe := tmp_path / "camera")
    source = ["-re", "-loop", "1", "-i", tmp_path / "view.png", "-codec:v", "mjpeg", "-f", "nut"]
    with subprocess.Popen(["ffmpeg", "-v", "quiet", "-nostdin", "-y", *source, pipe]) as sender:
        try:
            ball = [{"name": "ball", "sphere": 0.2, "at": [0, 0.2, 0]}]
            match = ["--floor", "1.6x1", "--corners", picks, "--camera", lens.write(tmp_path / "a")]
            out = composite(tmp_path, pipe, *match, "--seconds", "1", things=ball)
        finally:
            sender.kill()
    last = max(out.cameras())
    assert last >= 1
    assert miss_px(lens, out.cameras()[last], camera) < 0.5
    assert out.layer("alpha", last)[110, 160] == 255


def test_what_cannot_be_matched_names_the_frame_and_cause(tmp_path, floor):
    photos = floor.photos(Lens(), [Camera.looking((x / 50, 1.5, 2), (0, 0, 0)) for x in range(12)])
    photos[0].save(photo := tmp_path / "floor.jpg")
    failed = composite(tmp_path, photo, code=2)
    assert "floor.jpg: frame 0: no board is seen (charuco:5x7:0.04 or chess:" in failed.printed
    assert not failed.path.exists()

    wide = Lens(1280, 720).write(tmp_path / "wide.json")
    said = composite(tmp_path, photo, "--camera", wide, code=2).printed
    assert re.search(r"frame 0: the picture is 480x360, but \S+wide.json .* 1280x720", said)

    photo.write_bytes(photo.read_bytes()[:3000])
    assert "frame 0: the JPEG is damaged" in composite(tmp_path, photo, code=2).printed

    (poses := tmp_path / "poses.txt").write_text("0 0 1 0 0 0 0 1\n1 0 1 0 0 0 zero 1\n")
    video = write_video(tmp_path / "cut.mp4", photos, "30", "-g", "1", "-movflags", "faststart")
    said = composite(tmp_path, video, "--poses", poses, code=2).printed
    assert "poses.txt:2: column 7 must be a number" in said

    video.write_bytes(video.read_bytes()[: video.stat().st_size // 2])
    said = composite(tmp_path, video, code=2).printed
    assert re.search(r"cut.mp4: frame [1-6]: the video is broken here", said)
    video.write_text("This is no video.")
    assert "cut.mp4: frame 0: this is no video" in composite(tmp_path, video, code=2).printed
