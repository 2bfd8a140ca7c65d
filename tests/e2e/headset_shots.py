"""Takes pictures for scripts/pictures as a newcomer sees them in the headset, under Monado.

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
    source = ["-size", f"{shot.width}x{shot.height}", "-depth", "8", "rgba:-"]
    command = ["convert", *source, "-flip", "-alpha", "off", str(file)]
    subprocess.run(command, input=shot.data, check=True)


def take(monado: Monado, folder: Path) -> None:
    layer = Layer(monado, folder)
    monado.left = Hand((-0.25, 1, -0.1), has_controller=True)
    monado.right = Hand((0.2, 1.3, -0.3), has_controller=True)
    monado.send()
    with monado.start(folder / "run", "living_room", "--no-mirror", "--quality", "full") as run:
        wearer = Wearer(monado, layer, run)
        wearer.open_by_stick(monado.left)
        wearer.pull_trigger_at(monado.right, "Settings")
        wearer.aim(monado.right, "Seated")
        save(layer.shoot(run), folder / "menu.png")


if __name__ == "__main__":
    os.environ |= {"XDG_CONFIG_HOME": sys.argv[1], "XRT_COMPOSITOR_SCALE_PERCENTAGE": "130"}
    runtime = Monado()
    try:
        take(runtime, Path(sys.argv[1]))
    finally:
        runtime.close()
