import gc
import json
import math
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import umwelt
from tests.e2e.program import ROOT, RunFolder
from tests.e2e.program import umwelt as program

ROOM = {
    "things": [
        {"name": "wall", "box": [6, 3, 0.2], "at": [0, 1.5, -3.1]},
        {"name": "ball", "sphere": 0.15, "mass": 0.4, "at": [0.5, 0.15, -2]},
        {"name": "=1+1", "sphere": 0.15, "mass": 0.4, "at": [0, 0.15, -4]},
        {"name": "NA", "sphere": 0.15, "mass": 0.4, "at": [1, 0.15, -4]},
    ],
    "actors": [{"name": "ada", "do": [{"watch": {"at": [0, 1.5, -3], "seconds": 2}}]}],
}


# With the C library's atan2f in Bullet's hinges, `doors` comes out differently.
@pytest.mark.parametrize("scene", ["doors", "living_room"])
def test_a_run_is_the_programs_own_to_the_last_bit(scene, tmp_path):
    program("run", scene, "--seed", 3, "--seconds", 25, "--out", tmp_path / "program")
    with umwelt.Simulation(scene, seed=3, out=tmp_path / "python") as simulation:
        simulation.run(25)
    assert simulation.time == 25
    assert simulation.hash == RunFolder(tmp_path / "program").summary()["hash"]
    for file in (tmp_path / "program").iterdir():
        assert (tmp_path / "python" / file.name).read_bytes() == file.read_bytes(), file.name


def test_a_dict_a_file_and_overrides_give_one_scene(tmp_path):
    file = tmp_path / "é room.yaml"
    file.write_text(json.dumps(ROOM))
    elsewhere = ROOM | {"actors": [{"name": "ada", "at": np.array([1.0, 0, 1])}]}
    runs = [
        umwelt.Simulation(ROOM),
        umwelt.Simulation(file),
        umwelt.Simulation(elsewhere),
        umwelt.Simulation(file, overrides={"actors.ada.at": (1, 0, 1), "actors.ada.do": None}),
    ]
    hashes = [run.run(0.5)["hash"] for run in runs]
    assert hashes[0] == hashes[1] != hashes[2] == hashes[3]


def test_views_are_those_that_look_writes(tmp_path):
    program("look", "fetch", "--seed", 0, "--actor", "ada", "--at", 1, "--out", tmp_path)
    simulation = umwelt.Simulation("fetch")
    ada = simulation.actors["ada"]
    assert ada.ids.shape == ada.depth.shape == (96, 128)
    simulation.run(1)
    assert (ada.ids.dtype.name, ada.depth.dtype.name) == ("uint32", "float32")
    assert np.array_equal(ada.ids, np.load(tmp_path / "ids.npy"))
    assert np.array_equal(ada.depth, np.load(tmp_path / "depth.npy"))


def test_before_her_first_glance_her_view_is_drawn_and_leaves_no_trace():
    moved = {"actors.ada.at": [1, 0, 0.5], "actors.ada.facing": [1, 0, -3]}
    simulation, unread = (umwelt.Simulation(ROOM, overrides=moved) for _ in range(2))
    ada = simulation.actors["ada"]
    assert math.dist(ada.percepts.body.position, [1, 0, 0.5]) < 1e-3
    first_ids = ada.ids
    simulation.step()
    assert ada.percepts.sight is None and 3.3 < ada.depth[48, 64] < 3.6
    simulation.run(0.5)
    later = simulation.actors["ada"].percepts.sight
    wall = later.find("wall") if later else None
    assert wall and first_ids[48, 64] == wall.pixel_id == wall.id
    unread.step(simulation.tick)
    assert simulation.summary == unread.summary
    blind = umwelt.Simulation(ROOM, overrides={"actors.ada.senses.vision": False}).actors["ada"]
    assert blind.ids.size == blind.depth.size == 0


@pytest.mark.parametrize("reaction", [0.2, 10])
def test_percepts_hold_every_sound_of_a_long_run(reaction):
    claps = [{"time": 0.1 + k / 2, "sound": "clap", "at": [1, 1, 0], "db": 80} for k in range(24)]
    actor = {"name": "ada", "reaction": reaction, "senses": {"vision": False}}
    simulation = umwelt.Simulation({"actors": [actor], "timeline": claps})
    simulation.run(12 + reaction)
    sounds = simulation.actors["ada"].percepts.sounds
    assert sum(sound.what == "clap" for sound in sounds) == len(claps)
    simulation.step()
    assert not simulation.actors["ada"].percepts.sounds


def test_an_omniscient_actors_tracks_say_so():
    simulation = umwelt.Simulation(ROOM, overrides={"actors.ada.senses.omniscient": True})
    simulation.run(0.5)
    assert simulation.actors["ada"].belief.tracks["NA"].sense == "omniscient"


def test_what_was_read_outlives_the_simulation_unchanged():
    simulation = umwelt.Simulation("fetch")
    simulation.run(0.5)
    ada = simulation.actors["ada"]
    assert ada.percepts.sight
    views = [ada.ids, ada.depth, ada.percepts.sight.wide.depth]
    copies, belief = [view.copy() for view in views], ada.belief
    simulation.run(2)
    assert not np.array_equal(ada.ids, copies[0])
    del simulation, ada
    gc.collect()
    umwelt.Simulation("maze").run(0.5)
    assert all(map(np.array_equal, views, copies))
    assert not any(view.flags.writeable for view in views)
    assert "screen" in belief.tracks


def test_percepts_and_belief_hold_what_shows_and_no_more():
    simulation = umwelt.Simulation(ROOM)
    simulation.run(1.5)
    ada = simulation.actors["ada"]
    sight = ada.percepts.sight
    assert sight and 0.2 <= simulation.time - sight.time < 0.3
    assert {seen.name for seen in sight.sightings} == {"floor", "wall", "ball"}
    wall = sight.find("wall")
    assert wall and np.allclose(sight.wide.points()[sight.wide.ids == wall.id][:, 2], -3, atol=0.01)
    assert not wall.position.flags.writeable
    assert np.allclose(sight.wide.axes, ada.percepts.body.axes, atol=0.2)
    assert set(ada.belief.tracks) == {"floor", "wall", "ball"}
    assert math.dist(ada.belief.tracks["ball"].position, simulation.position("ball")) < 0.1
    places = [[0, 1.5, -2], [0, 1.5, -3.05], [0, 1.5, -4], [math.nan, 0, 0], [1e30, 0, 0]]
    kinds = [umwelt.Occupancy(kind).name for kind in ada.belief.occupancy(places)]
    assert kinds == ["FREE", "OCCUPIED", "UNKNOWN", "UNKNOWN", "UNKNOWN"]


def test_it_runs_until_the_tasks_end_and_tells_what_happened():
    simulation = umwelt.Simulation(ROOM)
    summary = simulation.run()
    assert simulation.is_over and 2 <= simulation.time < 2.2
    assert [task["outcome"] for task in summary["tasks"]] == ["done"]
    happened = [(event["event"], event["what"]) for event in simulation.events]
    assert ("saw", "ball") in happened and happened[-1] == ("done", "watch")


def test_other_threads_run_while_it_steps_and_are_kept_out_of_it():
    simulation, stop = umwelt.Simulation("fetch"), threading.Event()

    def keep_stepping():
        while not stop.is_set() and simulation.time < 600:
            simulation.step(90)

    with ThreadPoolExecutor(1) as pool:
        stepping = pool.submit(keep_stepping)
        # Only if the GIL is released can this thread ever find the other within a step.
        with pytest.raises(RuntimeError, match="another thread is stepping"):
            while not stepping.done():
                _ = simulation.hash
        stop.set()
    stepping.result()


def test_no_other_thread_steps_or_closes_it_between_ticks():
    refusals: list[BaseException | None] = []

    def let_others_in(*_):
        with ThreadPoolExecutor(1) as pool:
            refusals.extend(pool.submit(f).exception() for f in (simulation.step, simulation.close))

    simulation = umwelt.Simulation(ROOM, minds={"ada": let_others_in})
    simulation.step(2)
    assert simulation.tick == 2
    assert ["another thread is stepping" in str(refusal) for refusal in refusals] == [True, True]


@pytest.mark.parametrize("ticks", [1 / 90, 180.0])
def test_a_time_given_to_step_is_sent_to_run(ticks):
    with pytest.raises(TypeError, match=r"use run\(seconds\)"):
        umwelt.Simulation(ROOM).step(ticks)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"scene": "fetc"}, "did you mean `fetch`"),
        ({"scene": "/nowhere/x.yaml"}, "/nowhere/x.yaml: there is no such file"),
        ({"scene": {"thngs": []}}, "^the scene: .*did you mean `things`"),
        ({"scene": {"floor": [math.nan, 1]}}, "^the scene: "),
        ({"scene": {"floor": object()}}, "no number, text, list or mapping"),
        ({"scene": "fetch", "seed": -1}, "seed: must be"),
        ({"scene": "fetch", "overrides": {"actors.ada.reaction": 99}}, "from 0 to 10"),
        ({"scene": "fetch", "minds": {"eve": print}}, "no actor is named `eve`"),
    ],
)
def test_bad_input_says_why_and_claims_no_folder(arguments, message, tmp_path):
    with pytest.raises(umwelt.InputError, match=message):
        umwelt.Simulation(**arguments, out=tmp_path)
    assert not any(tmp_path.iterdir())


def test_results_keep_as_text_what_only_looks_like_a_number(tmp_path):
    texts = [
        "ppid",
        "experiment",
        "looked_at_most",
        "hash",
        "focus_who",
        "focus_target",
        "focus_task",
        "outcome",
    ]
    rows = [["seed", *texts], ["1", *["007"] * 8], ["2", *["7"] * 8]]
    (tmp_path / "trial_results.csv").write_text("".join(",".join(row) + "\n" for row in rows))
    table = umwelt.load_results(tmp_path)
    assert table.to_dict("list") == {"seed": [1, 2]} | {name: ["007", "7"] for name in texts}


def test_a_run_folder_loads_into_pandas_and_is_never_overwritten(tmp_path):
    with umwelt.Simulation(ROOM, out=tmp_path) as simulation:
        simulation.run(1)
    with pytest.raises(RuntimeError, match="closed"):
        simulation.step()
    with pytest.raises(umwelt.InputError, match="never overwritten"):
        umwelt.Simulation(ROOM, out=tmp_path)
    run = umwelt.load_run(tmp_path)
    assert run.summary == simulation.summary and run.summary["ended"] == "finished"
    assert set(run.tracks["name"]) == {"ada", "ball", "=1+1", "NA"}
    last = run.tracks[run.tracks["name"] == "ball"].iloc[-1]
    assert math.dist(last[["x", "y", "z"]], simulation.position("ball")) < 1e-3
    assert set(run.beliefs["name"]) == {"ball"}
    assert "ball" in set(run.events[run.events["event"] == "saw"]["what"])

    (tmp_path / "summary.json").unlink()
    for name in ("tracks.csv", "events.jsonl"):
        data = (tmp_path / name).read_bytes().replace(b"\n", b"\r\n")
        (tmp_path / name).write_bytes(b"\xef\xbb\xbf" + data[:-9])
    cut = umwelt.load_run(tmp_path)
    assert cut.tracks.equals(run.tracks[:-1]) and len(cut.events) == len(run.events) - 1
    (tmp_path / "events.jsonl").write_text("{}\n{oops\n")
    with pytest.raises(umwelt.InputError, match=r"events\.jsonl:2: "):
        umwelt.load_run(tmp_path)


def test_the_kept_run_of_format_1_loads_into_pandas():
    run = umwelt.load_run(ROOT / "tests/kept/run_1")
    assert run.summary["ticks"] == len(run.user) == 54
    assert {"ada", "user/head", "wedge"} <= set(run.tracks["name"])
    assert "said" in set(run.events["event"]) and "stroke" in set(run.inputs["input"])
