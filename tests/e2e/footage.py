"""Makes footage whose camera and depth are known exactly, and reads a composite of it."""

import json
import re
import subprocess
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from tests.e2e.program import RunFolder


@dataclass
class Lens:
    width: int = 480
    height: int = 360
    focal: float = 420
    k1: float = 0

    @property
    def middle(self):
        return (self.width - 1) / 2, (self.height - 1) / 2

    def write(self, file):
        cx, cy = self.middle
        keys = {"width": self.width, "height": self.height, "cx": cx, "cy": cy, "k1": self.k1}
        file.write_text(json.dumps(keys | {"fx": self.focal, "fy": self.focal}))
        return file

    def rays(self, oversampling=1):
        """Through each pixel, as OpenCV has them: x right, y down, z 1."""
        rows, columns = np.mgrid[: self.height * oversampling, : self.width * oversampling]
        pixels = (np.stack([columns, rows], -1) + 0.5) / oversampling - 0.5
        bent = straight = ((pixels - self.middle) / self.focal).astype(np.float32)
        for _ in range(10 if self.k1 else 0):
            straight = bent / (1 + self.k1 * (straight**2).sum(-1, keepdims=True))
        return np.dstack([straight, np.ones(rows.shape, np.float32)])

    def pixel(self, camera, point):
        seen = camera.axes.T @ (np.array(point) - camera.at)
        straight = seen[:2] / seen[2]
        return straight * (1 + self.k1 * straight @ straight) * self.focal + self.middle


def matrix_of(x, y, z, w):
    skew = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return np.eye(3) + 2 * (w * skew + skew @ skew) / (x * x + y * y + z * z + w * w)


@dataclass
class Camera:
    at: np.ndarray
    axes: np.ndarray  # Its right, down and forward, as columns.

    @staticmethod
    def looking(at, target):
        ahead = np.subtract(target, at) / np.linalg.norm(np.subtract(target, at))
        right = np.cross(ahead, [0, 1, 0]) / np.hypot(ahead[0], ahead[2])
        return Camera(np.array(at, float), np.column_stack([right, np.cross(ahead, right), ahead]))

    def quaternion(self):
        (a, b, c), (d, e, f), (g, h, i) = self.axes
        products = np.array(
            [
                [1 + a - e - i, b + d, c + g, h - f],
                [b + d, 1 - a + e - i, f + h, c - g],
                [c + g, f + h, 1 - a - e + i, d - b],
                [h - f, c - g, d - b, 1 + a + e + i],
            ]
        )
        row = products[products.diagonal().argmax()]
        return row / np.linalg.norm(row)

    def tum(self):
        return " ".join(f"{number:.6f}" for number in [*self.at, *self.quaternion()])


class Floor:
    """Eight metres of mottled grey, on which a sheet can be laid."""

    PIXELS_PER_M = 500
    HALF = 4 * PIXELS_PER_M

    def __init__(self, contrast=40):
        random = np.random.default_rng(1)

        def mottle(cells):
            coarse = random.normal(0, contrast / 2, (cells, cells)).astype(np.float32)
            return np.array(Image.fromarray(coarse).resize((2 * self.HALF,) * 2, Image.BILINEAR))

        self.picture = Image.fromarray((150 + mottle(80) + mottle(320)).clip(0, 255)).convert("L")

    def lay(self, pdf):
        """Prints one of `umwelt board`, and puts it at the origin."""
        text = pdf.read_text()
        page = np.array(re.findall(r"MediaBox \[0 0 (\S+) (\S+)\]", text)[0], float)
        square, left, top = map(float, re.findall(r"q (\S+) 0 0 \S+ (\S+) (\S+) cm", text)[0])
        zoom = self.PIXELS_PER_M * 0.0254 / 72
        draw = ImageDraw.Draw(self.picture)

        def fill(corner, size, grey):
            low = self.HALF + (corner - page / 2) * zoom
            draw.rectangle([*np.round(low), *np.round(low + size * zoom) - 1], fill=grey)

        fill(np.array([-40, -40]), page + 80, 235)
        for cell in np.array(re.findall(r"(\S+) (\S+) (\S+) (\S+) re\n", text), float):
            fill(cell[:2] * square + [left, page[1] - top], cell[2:] * square, 25)
        return self

    def film(self, rays, camera, boxes=()):
        """The grey and the depth along each ray. A box is two corners."""
        world = rays @ camera.axes.T.astype(np.float32)
        depth = camera.at[1] / np.maximum(-world[..., 1], 1e-3)
        spots = (camera.at[::2] + world[..., ::2] * depth[..., None]) * self.PIXELS_PER_M
        cells = (spots + self.HALF).clip(0, 2 * self.HALF - 1).astype(int)
        if not hasattr(self, "greys"):
            self.greys = np.asarray(self.picture)
        grey = self.greys[cells[..., 1], cells[..., 0]]
        for low, high in boxes:
            ends = [(np.array(corner) - camera.at) / (world + 1e-9) for corner in (low, high)]
            near = np.minimum(*ends).max(-1)
            hit = (near < np.maximum(*ends).min(-1)) & (near > 0) & (near < depth)
            depth = np.where(hit, near, depth)
            grey = np.where(hit, np.uint8(50), grey)
        return grey, depth

    def photos(self, lens, cameras):
        rays = lens.rays(2)
        return [Image.fromarray(self.film(rays, one)[0]).reduce(2) for one in cameras]


def write_video(file, pictures, rate, *options):
    size = "{}x{}".format(*pictures[0].size)
    source = ["-f", "rawvideo", "-pix_fmt", "gray", "-s", size, "-r", rate, "-i", "-"]
    command = ["ffmpeg", "-v", "error", *source, *options, "-crf", "14", "-pix_fmt", "yuv420p"]
    pixels = b"".join(picture.tobytes() for picture in pictures)
    subprocess.run([*command, file], input=pixels, check=True)
    return file


def arc(x):
    return -4 * np.cos(x * np.pi / 18)


def film_walkers(file, *options):
    """From above: mottled discs go east along an arc at 1.3 m/s, over a mottled floor."""
    zoom = 16  # Pixels a metre.
    random = np.random.default_rng(1)
    floor = random.integers(150, 190, (14 * zoom, 20 * zoom), dtype=np.uint8)
    coat = random.integers(0, 110, (12, 12), dtype=np.uint8)
    pictures = []
    for frame in range(40):
        picture = floor.copy()
        for start in range(0, 18, 2):
            x = (start + 0.13 * frame) % 18 - 9
            column, row = round((x + 10) * zoom), round((arc(x) + 7) * zoom)
            picture[row - 6 : row + 6, column - 6 : column + 6] = coat
        pictures.append(Image.fromarray(picture))
    return write_video(file, pictures, "10", *options)


def write_rgbd(folder, lens, frames):
    """In TUM's layout. A frame is a time, a camera, greys and depths."""
    lists = {"rgb.txt": "", "depth.txt": "", "groundtruth.txt": ""}
    folder.mkdir()
    for number, (time, camera, grey, depth) in enumerate(frames):
        Image.fromarray(grey).save(folder / f"c{number}.png", compress_level=1)
        units = np.where(depth < 8, depth * 5000, 0).astype(np.uint16)
        Image.fromarray(units).save(folder / f"d{number}.png", compress_level=1)
        lists["rgb.txt"] += f"{1e9 + time:.4f} c{number}.png\n"
        lists["depth.txt"] += f"{1e9 + time + 0.011:.4f} d{number}.png\n"
        lists["groundtruth.txt"] += f"{1e9 + time:.4f} {camera.tum()}\n"
    for name, lines in lists.items():
        (folder / name).write_text(f"# {name}\n{lines}")
    lens.write(folder / "camera.json")
    return folder


class Composite(RunFolder):
    printed = ""

    def layer(self, name, frame):
        return np.array(Image.open(self.path / name / f"{frame:04}.png"))

    def cameras(self):
        """By frame."""
        cameras = {}
        for row in self.table("cameras.csv"):
            axes = matrix_of(*(float(row["q" + part]) for part in "xyzw")) * [1, -1, -1]
            cameras[int(row["frame"])] = Camera(np.array([row[a] for a in "xyz"], float), axes)
        return cameras

    def stream(self, kind):
        command = ["ffprobe", "-v", "error", "-of", "json", "-show_streams", "-select_streams"]
        printed = subprocess.check_output([*command, kind, self.path / "composite.mp4"])
        return json.loads(printed)["streams"][0]
