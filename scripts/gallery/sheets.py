"""Joins and compresses shots with ffmpeg."""

import subprocess
from pathlib import Path

from gallery.take import OVERSAMPLING

COLUMNS = {"expressions": 9, "postures": 9, "visemes": 7}


def join(shots: list[Path], target: Path) -> None:
    inputs = [word for shot in shots for word in ("-i", str(shot))]
    filters = [f"hstack={len(shots)}"] if len(shots) > 1 else []
    if len(shots) >= 12:
        columns = COLUMNS.get(target.stem, 4)
        filters = [f"xstack=grid={columns}x{len(shots) // columns}"]
    filters.append(f"scale=iw/{OVERSAMPLING}:-1:flags=lanczos")
    encoding = ["-filter_complex", ",".join(filters), "-pix_fmt", "yuvj444p", "-q:v", "3"]
    subprocess.run(["ffmpeg", "-v", "error", "-y", *inputs, *encoding, str(target)], check=True)


def animate(film: Path, target: Path) -> None:
    """At 1.6 times its speed and without its start, which keeps it to 1.5 MB."""
    filters = "fps=7.5,setpts=N/12/TB,scale=in_color_matrix=bt709,format=bgra"
    source = ["-ss", "1.6", "-i", str(film), "-vf", filters, "-r", "12"]
    encoding = ["-c:v", "libwebp_anim", "-quality", "74", "-compression_level", "5", "-loop", "0"]
    subprocess.run(["ffmpeg", "-v", "error", "-y", *source, *encoding, str(target)], check=True)
