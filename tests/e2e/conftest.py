import json
import subprocess

import pytest

from tests.e2e.display import Display
from tests.e2e.monado import Monado
from tests.e2e.program import data_file


def write_handover(folder, mug):
    scene = {
        "format": 1,
        "floor": [8, 8],
        "things": [
            {"name": "stand", "box": [0.25, 0.95, 0.25], "at": [0.3, 0.475, 0.5]},
            {"name": "table", "box": [1.2, 0.74, 0.7], "at": [-1.8, 0.37, -1]},
            {"name": "mug", "mass": 0.118, "rests_on": "stand"} | mug,
        ],
        "actors": [
            {
                "name": "ada",
                "at": [0, 0, -1.6],
                "facing": [0, 0, 1],
                "do": [{"receive": {"from": "user", "to": "table"}}],
            }
        ],
        "user": {
            "at": [0, 0, 1],
            "facing": [0, 0, 0],
            "do": [{"pick_up": "mug"}, {"offer": "ada"}],
        },
    }
    file = folder / "handover.yaml"
    file.write_text(json.dumps(scene, indent=1))
    return file


@pytest.fixture(autouse=True)
def settings(tmp_path_factory, monkeypatch):
    """The file of a user who has had the tour, in place of the real one."""
    file = tmp_path_factory.mktemp("config") / "umwelt/settings.yaml"
    file.parent.mkdir()
    file.write_text("format: 1\ntour: false\n")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(file.parents[1]))
    return file


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "640x400x24", "-nolisten", "tcp"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE) as server:
        assert server.stdout
        yield Display(int(server.stdout.readline()))
        server.terminate()


@pytest.fixture
def monado():
    runtime = Monado()
    yield runtime
    runtime.close()


@pytest.fixture
def scene(tmp_path):
    """A handover that needs no outside data."""
    return write_handover(tmp_path, {"cylinder": [0.04, 0.1]})


@pytest.fixture
def scanned_scene(tmp_path):
    """The same with the YCB mug, its handle turned away from a right hand."""
    model = data_file("places/objects/mug.glb")
    return write_handover(tmp_path, {"model": str(model), "yaw": 180})


@pytest.fixture
def table_top():
    return (-2.4, 0.76, -1.35), (-1.2, 0.81, -0.65)
