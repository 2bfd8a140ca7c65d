"""Makes the files that the docs' commands take their reader to have."""

import json
import shutil
import struct

import numpy as np

from tests.e2e.footage import Camera, Floor, Lens, film_walkers, write_video
from tests.e2e.program import ROOT, umwelt

SEEDS = ROOT / "tests/fuzz/inputs"


class Table(Floor):
    """Fine enough for a board on A4."""

    PIXELS_PER_M = 2000
    HALF = 800


def film_board(file):
    pdf = file.with_suffix(".pdf")
    umwelt("board", "--out", pdf)
    turns = np.linspace(-0.9, 0.9, 6)
    cameras = [Camera.looking((0.3 * np.sin(t), 0.36, 0.25 * np.cos(t)), (0, 0, 0)) for t in turns]
    write_video(file, Table().lay(pdf).photos(Lens(), cameras), "5")


def record(file, tasks, *flags):
    scene = file.with_suffix(".json")
    scene.write_text(json.dumps({"user": {"do": tasks}}))
    umwelt("run", scene, "--mode", "headless", *flags)


def record_salutes(file):
    salute = [{"wait": 1.6}, {"gesture": "victory"}, {"wait": 0.4}]
    record(file.parent, [{"wait": 0.6}, *salute * 3], "--out", file.parent)


def record_request(file):
    record(file, [{"say": "Follow me."}], "--sound", file)


def record_run(folder):
    umwelt("run", "--mode", "headless", "--seconds", 0.3, "--out", folder)


def write_scan(file):
    """A wedge of a mug's size."""
    corners = np.array([[-4, 0, -4], [4, 0, -4], [0, 0, 4], [0, 9, 0]], "<f4") / 100
    points = corners[[0, 1, 2, 0, 3, 1, 1, 3, 2, 2, 3, 0]].tobytes()
    model = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 12, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": len(points)}],
        "buffers": [{"byteLength": len(points)}],
    }
    text = json.dumps(model).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(points), b"BIN") + points
    file.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


def copy_of(seed):
    return lambda file: shutil.copy(SEEDS / seed, file)


MAKERS = {
    "boxing.bvh": copy_of("bvh/step.bvh"),
    "capture.json": copy_of("room/capture.json"),
    "mine.yaml": lambda file: umwelt("room", SEEDS / "room/capture.json", "--out", file),
    "request.wav": record_request,
    "room.mp4": film_board,
    "run/user.csv": record_salutes,
    "runs/first": record_run,
    "scan.glb": write_scan,
    "square.mp4": film_walkers,
    "street.mp4": lambda file: film_walkers(file, "-t", "1.5", "-vf", "scale=1280:720"),
    "table.mp4": film_board,
    "waving_it_about.mp4": film_board,
}
