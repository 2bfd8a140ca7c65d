"""Takes pictures for scripts/pictures as a newcomer's headset shows them, under Monado.

Usage: python3 -m tests.e2e.headset_shots FOLDER
"""

import os
import subprocess
import sys
from pathlib import Path

from tests.e2e.layer import Layer, Shot
from tests.e2e.menu import Wearer
from tests.e2e.monado import Hand, Monado, product, turn


def save(shot: Shot, file: Path) -> None:
    """The middle of it, as the lenses' rim shows little."""
    source = [
        "-size",
        f"{shot.width}x{shot.height}",
        "-depth",
        "8",
        "rgba:-",
        "-flip",
        "-alpha",
        "off",
    ]
    middle = ["-gravity", "center", "-crop", "76%x64%+0-36", "+repage", "-resize", "150%"]
    subprocess.run(["convert", *source, *middle, file], input=shot.data, check=True)


def take(monado: Monado, folder: Path) -> None:
    layer = Layer(monado, folder)
    monado.left = Hand((-0.25, 1, 0), has_controller=True)
    monado.right = Hand((0.25, 1, 0), has_controller=True)
    monado.head.rotation = turn("y", 37)
    monado.send()
    # She waits, so that the pictures are the same on any machine.
    arguments = ("living_room", "--set", "actors.ada.do=[wait: 600]")
    with monado.start(folder / "run", *arguments, "--no-mirror") as run:
        wearer = Wearer(monado, layer, run)
        run.let_pass(0.5)
        monado.head.rotation = turn("x", -14)
        aside = product(turn("y", 29), turn("x", -12))
        wearer.change(monado.right, position=(0.24, 1.25, -0.12), rotation=aside, push=(0, 1))
        save(layer.shoot(run), folder / "1.png")

        monado.head.rotation = turn("x", -10)
        wearer.open_by_stick(monado.left)
        wearer.pull_trigger_at(monado.right, "Settings")
        wearer.aim(monado.right, (262, 36))
        save(layer.shoot(run), folder / "2.png")


if __name__ == "__main__":
    os.environ |= {"XDG_CONFIG_HOME": sys.argv[1], "XRT_COMPOSITOR_SCALE_PERCENTAGE": "130"}
    runtime = Monado()
    try:
        take(runtime, Path(sys.argv[1]))
    finally:
        runtime.close()
