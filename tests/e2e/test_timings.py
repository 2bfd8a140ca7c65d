"""Each stage's time: as a table, in a window and in a headset."""

import pytest

from tests.e2e.monado import finish
from tests.e2e.program import RunFolder, read_picture, umwelt

STAGES = ["input", "timeline", "crowds", "actors", "contact", "physics", "sound", "recording"]
EMPTY = "format: 1\nfloor: [12, 12]\nuser: {}\n"


def table_in(output):
    """The mean and the worst of each row."""
    lines = output[output.index("Timings, ms") : output.index("frames took over")].splitlines()
    rows = (line.rsplit(maxsplit=2) for line in lines[1:-1])
    return {name: (float(mean), float(worst)) for name, mean, worst in rows}


def dark_pixels(picture, left=0.0, right=1.0):
    width = len(picture[0])
    return sum(
        max(pixel) < 70 for row in picture for pixel in row[int(left * width) : int(right * width)]
    )


def test_the_stages_add_up_and_change_nothing(scene, tmp_path):
    output = umwelt("run", scene, "--seconds", 1, "--timings", "--out", tmp_path / "timed")
    table = table_in(output)
    assert list(table) == [*STAGES, "processor in all"]
    assert all(mean <= worst for mean, worst in table.values())
    total = sum(table[stage][0] for stage in STAGES)
    assert table["processor in all"][0] == pytest.approx(total, abs=0.05)
    assert " of 90 frames took over 11.1 ms" in output

    assert "Timings" not in umwelt("run", scene, "--seconds", 1, "--out", tmp_path / "plain")
    hashes = [RunFolder(tmp_path / name).summary()["hash"] for name in ("timed", "plain")]
    assert hashes[0] == hashes[1]


def test_a_key_shows_and_hides_the_panel_in_a_window(display, tmp_path):
    (tmp_path / "empty.yaml").write_text(EMPTY)

    def is_shown():
        return dark_pixels(read_picture("x:root", display.env)[70:130], 0.04, 0.2) > 3000

    with display.start(tmp_path / "run", tmp_path / "empty.yaml", "--mode", "desktop") as run:
        run.let_pass(0.3)
        assert not is_shown()
        display.send("key", "F3")
        run.wait_until(is_shown)
        display.send("key", "F3")
        run.wait_until(lambda: not is_shown())


def test_both_eyes_see_the_panel_and_its_calls_are_counted(monado, tmp_path):
    (tmp_path / "empty.yaml").write_text(EMPTY)
    with monado.start(tmp_path / "run", tmp_path / "empty.yaml", "--no-mirror", "--timings") as run:
        run.let_pass(0.5)
        picture = monado.compositor_picture()
        finish(run)
    band = picture[len(picture) // 2 : len(picture) * 6 // 10]
    area = len(band) * len(band[0]) / 10
    assert dark_pixels(band, 0.08, 0.18) > 0.3 * area
    assert dark_pixels(band, 0.56, 0.66) > 0.3 * area
    assert dark_pixels(band, 0.3, 0.4) == 0
    table = table_in(run.output())
    assert {"overlays", "preparing", "drawing", "GPU in all"} < set(table)
    assert 3 <= table["draw calls"][1] < 20
