"""`umwelt experiment`, with no display, GPU or sound card."""

import csv
import html
import json
import math
import re
import shutil
import signal
import subprocess
from itertools import pairwise

import pytest

from tests.e2e.program import PATIENCE_S, RunFolder, Running, skip, umwelt, without_devices


def write_study(folder, **keys):
    file = folder / "study.yaml"
    file.write_text(json.dumps({"format": 1} | keys, indent=1))
    return file


def results(folder):
    return RunFolder(folder).table("trial_results.csv")


def test_check_reads_every_condition_of_an_experiment(scene, tmp_path):
    def check(heights, code=0, **more):
        factors = {"actors.ada.height": heights}
        study = write_study(tmp_path, scene=scene.name, seeds=3, factors=factors, **more)
        return umwelt("check", study, code=code)

    assert "ok, with 2 conditions and 3 seeds" in check([1.5, 1.8])
    assert re.search(r"study\.yaml:\d+: `height` must be", check([1.5, 18], code=2))
    assert "`farewell`" in check([1.5], code=2, participant={"farewel": "Bye."})


def test_a_trial_is_the_run_of_the_same_settings_and_its_measures_are_its_records(scene, tmp_path):
    key = "actors.ada.reaction"
    study = write_study(
        tmp_path, scene=scene.name, seconds=14, seeds=[5], factors={key: [0.1, 0.4]}
    )
    no_gl = without_devices(__EGL_VENDOR_LIBRARY_FILENAMES="/nonexistent", ALSOFT_DRIVERS="none")
    umwelt("experiment", study, "--out", tmp_path / "out", env=no_gl)
    rows = results(tmp_path / "out")
    assert [(row[key], row["seed"]) for row in rows] == [("0.1", "5"), ("0.4", "5")]

    row = rows[1]
    flags = ("--mode", "headless", "--seconds", 14, "--seed", 5, "--set", f"{key}=0.4")
    assert f"hash {row['hash']}" in umwelt("run", scene, *flags)

    trial = RunFolder(tmp_path / "out" / row["folder"])
    offered, reach, contact = (
        trial.events(event=e)[0]["t"] for e in ("offered", "reach", "contact")
    )
    released = trial.events(event="released", to="ada")[0]["t"]
    expected = {
        "success": 1,
        "time_s": trial.events(actor="ada", event="done")[0]["t"],
        "first_sighting_s": trial.events(actor="ada", event="saw", what="user")[0]["t"],
        "handover_s": released - offered,
        "offer_to_reach_s": reach - offered,
        "reach_to_contact_s": contact - reach,
        "contact_to_release_s": released - contact,
    }
    assert {name: float(row[name]) for name in expected} == pytest.approx(expected, abs=1e-3)
    walked = sum(math.dist(a, b) for a, b in pairwise(trial.track("ada")))
    assert float(row["path_m"]) == pytest.approx(walked, rel=0.03)


def test_hits_are_counted(tmp_path):
    study = write_study(tmp_path, scene="sparring_actors", seconds=12)
    umwelt("experiment", study, "--out", tmp_path / "out")
    (row,) = results(tmp_path / "out")
    trial = RunFolder(tmp_path / "out" / row["folder"])
    hits = len(trial.events(event="hit", actor="ada")), len(trial.events(event="hit", what="ada"))
    assert (int(row["hits_given"]), int(row["hits_taken"])) == hits != (0, 0)


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_stopped_in_trial_5_it_keeps_four_and_resumes(scene, tmp_path, stop):
    # Only the fifth lasts long enough to be caught at it.
    waits = [0.1, 0.2, 0.3, 0.4, 40, 0.5]
    fixed = {"user": None, "actors.ada.do": [{"wait": 1}]}
    study = write_study(
        tmp_path, scene=scene.name, set=fixed, factors={"actors.ada.do.0.wait": waits}
    )
    out = tmp_path / "out"
    with Running(out, [study, "--jobs", 1], verb="experiment") as running:
        running.wait_until((out / "trial_0005/tracks.csv").exists)
        running.process.send_signal(signal.SIGSTOP)
        assert "another umwelt" in umwelt("experiment", study, "--out", out, code=2)
        running.process.send_signal(stop)
        running.process.send_signal(signal.SIGCONT)
        running.exit_code()
    before = results(out)
    assert [row["trial"] for row in before] == ["1", "2", "3", "4"]
    assert [RunFolder(out / row["folder"]).summary()["hash"] for row in before] == [
        row["hash"] for row in before
    ]
    if stop == signal.SIGINT:
        assert "4 of 6" in (out / "report.html").read_text()
    written = (out / "trial_0004/summary.json").stat().st_mtime_ns

    assert "Running 2 of 6" in umwelt("experiment", study, "--out", out)
    after = results(out)
    assert after[:4] == before
    assert [float(row["time_s"]) for row in after] == pytest.approx(waits, abs=0.03)
    assert (out / "trial_0004/summary.json").stat().st_mtime_ns == written

    other = write_study(tmp_path, scene=scene.name)
    assert "different experiment" in umwelt("experiment", other, "--out", out, code=2)
    assert results(out) == after


@pytest.fixture(scope="module")
def odd_names(tmp_path_factory):
    folder = tmp_path_factory.mktemp("odd_names")
    scene = {
        "things": [{"name": "<b>", "sphere": 0.1, "mass": 1, "at": [0, 0.1, -2]}],
        "actors": [{"name": "=1+1", "do": [{"walk_to": "<b>"}]}],
    }
    (folder / "scene.yaml").write_text(json.dumps(scene))
    factors = {
        "actors.=1+1.walk_speed": [1, 1.5],
        "<i>": {"<b>": {}, "=1+1": {"actors.0.senses.omniscient": True}},
    }
    title = "</title><script>document.title = 1</script>"
    study = write_study(
        folder, scene="scene.yaml", title=title, seconds=3, seeds=2, factors=factors
    )
    assert "omniscient" in umwelt("experiment", study, "--out", folder / "out")
    return folder / "out"


def test_names_stay_text_in_every_table(odd_names):
    cells = {
        cell
        for file in odd_names.rglob("*.csv")
        for row in csv.reader(file.read_text().splitlines())
        for cell in row
    }
    assert {"'=1+1", "<b>", "<i>"} <= cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "@"))]


def test_omniscience_is_labelled_in_every_output(odd_names):
    for row in results(odd_names)[:2]:
        trial = RunFolder(odd_names / row["folder"])
        control = row["<i>"] == "'=1+1"
        assert row["omniscient"] == str(int(control))
        assert trial.summary().get("omniscient") == (["=1+1"] if control else None)
        senses = {belief["sense"] for belief in trial.table("beliefs.csv")}
        assert senses == {"omniscient" if control else "vision"}
        assert bool(trial.events(event="saw", sense="omniscient")) == control
        assert ("is omniscient" in umwelt("replay", trial.path)) == control
    assert "(omniscient) =1+1" in (odd_names / "report.html").read_text()


PROBE = """<body><script>
function probe(frame) {
  const page = frame.contentDocument, all = (what) => [...page.querySelectorAll(what)];
  const outside = (text) => {
    const own = text.getBoundingClientRect(), card = text.closest("figure").getBoundingClientRect();
    return own.left < card.left || own.right > card.right;
  };
  document.body.appendChild(document.createElement("output")).textContent = JSON.stringify({
    title: page.querySelector("h1").textContent,
    injected: all("b, script, th i, svg i").length,
    fetched: frame.contentWindow.performance.getEntriesByType("resource").length,
    overflows: page.documentElement.scrollWidth > page.documentElement.clientWidth,
    cut: all("svg text").filter(outside).length,
    plots: all(".plots svg").filter((svg) => svg.getBoundingClientRect().height > 100).length,
    paths: all(".plans polyline").filter((line) => line.getTotalLength() > 20).length,
    means: all("#means tbody tr").map((row) => [...row.cells].map((cell) => cell.textContent)),
  });
}
</script>"""


def test_the_report_in_a_browser_wide_and_narrow(odd_names, tmp_path):
    browser = shutil.which("chromium") or skip("needs chromium")
    report = html.escape((odd_names / "report.html").read_text())
    page = tmp_path / "page.html"
    frames = (
        f'<iframe width={w} onload="probe(this)" srcdoc="{report}"></iframe>' for w in (1300, 360)
    )
    page.write_text('<meta charset="utf-8">' + PROBE + "".join(frames))
    offline = ["--host-resolver-rules=MAP * ~NOTFOUND", "--disable-background-networking"]
    # Its sandbox refuses to start as root.
    flags = ["--headless", "--no-sandbox", "--disable-gpu", f"--user-data-dir={tmp_path}/profile"]
    no_bus = {f"DBUS_{bus}_BUS_ADDRESS": "disabled:" for bus in ("SESSION", "SYSTEM")}
    shown = subprocess.run(
        [browser, *flags, *offline, "--dump-dom", page.as_uri()],
        env=without_devices(HOME=str(tmp_path), **no_bus),
        capture_output=True,
        text=True,
        timeout=PATIENCE_S,
    )
    views = re.findall("<output>(.*?)</output>", shown.stdout)
    assert len(views) == 2, shown.stderr
    for view in (json.loads(html.unescape(text)) for text in views):
        assert view["title"] == "</title><script>document.title = 1</script>"
        assert (view["injected"], view["fetched"], view["overflows"], view["cut"]) == (
            0,
            0,
            False,
            0,
        )
        assert view["plots"] >= 4
        assert view["paths"] == 8
        assert [row[:4] for row in view["means"][:2]] == [
            ["1", "<b>", "", "2"],
            ["1", "=1+1", "omniscient", "2"],
        ]


def test_seeds_can_be_added_and_a_copied_trial_is_not_counted(tmp_path):
    out = RunFolder(tmp_path / "out")
    factors = {"actors.ada.reaction": [0.1, 0.5], "late": {"yes": {"actors.ada.reaction": 0.3}}}
    study = {"format": 1, "scene": "cameo", "seconds": 0.2, "factors": factors}
    for seeds in (1, 2):
        (file := tmp_path / "study.json").write_text(json.dumps(study | {"seeds": seeds}))
        said = umwelt("experiment", file, "--out", out.path)
        shutil.copytree(out.path / "trial_0001", out.path / f"trial_0001_copy{seeds}")
    assert "Resuming, with 2 saved" in said
    assert "trials 1 and 2 have the very same scene" in said
    assert [row["outcome"] for row in out.table("trial_results.csv")] == ["timeout"] * 4
