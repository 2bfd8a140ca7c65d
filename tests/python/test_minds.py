import gc
import math
import types
from typing import Any

import numpy as np
import pytest

import umwelt
from tests.e2e.program import umwelt as program
from umwelt import Blow, Boxing, Hand, Intent

YARD: dict[str, Any] = {
    "things": [
        {"name": "screen", "box": [2, 2.2, 0.1], "at": [4, 1.1, 0], "yaw": 90},
        {"name": "stool", "prop": "stool", "at": [-1, 0, -3]},
        {"name": "mug", "prop": "mug", "mass": 0.25, "rests_on": "stool"},
    ],
    "actors": [{"name": "ada", "do": [{"walk_to": [0, 0, 3]}]}],
}


def go_to_the_mug(percepts, belief):
    mug = belief.tracks.get("mug")
    if mug is None:
        return Intent(reason="looking for the mug")
    way = (mug.position - percepts.body.position) * [1, 0, 1]
    if np.linalg.norm(way) > 1.5:
        return Intent(velocity=way / np.linalg.norm(way), gaze=mug.position)
    return Intent(do={"fetch": "mug"}) if percepts.ended is None else None


@pytest.mark.parametrize("user", [{}, {"user": {"at": [2, 0, 2], "do": [{"walk_to": [2, 0, 0]}]}}])
def test_a_python_minds_run_replays_in_the_program(user, tmp_path):
    first, again = tmp_path / "first", tmp_path / "again"
    with umwelt.Simulation(YARD | user, minds={"ada": go_to_the_mug}, out=first) as simulation:
        simulation.run(10)
    percepts = simulation.actors["ada"].percepts
    assert percepts.ended and percepts.ended.done
    assert "mug" in (percepts.body.left_hand.held, percepts.body.right_hand.held)
    assert ("done", "fetch") in [(event["event"], event["what"]) for event in simulation.events]
    assert "matches the recording" in program("replay", first, "--threads", 2, "--out", again)
    assert (again / "inputs.jsonl").read_text() == (first / "inputs.jsonl").read_text()

    lines = (first / "inputs.jsonl").read_text().splitlines(keepends=True)
    (first / "inputs.jsonl").write_text("".join(lines[:-1]) + lines[-1][:-2])
    assert "differs" in program("replay", first, code=1)
    (first / "inputs.jsonl").write_text(lines[0] + lines[1].replace("ada", "eve"))
    assert "inputs.jsonl:2: the scene has no actor `eve`" in program("replay", first, code=2)


def test_worlds_that_differ_out_of_sight_give_a_mind_the_same():
    def impressions(hidden):
        log = []

        def mind(percepts, belief):
            sight = percepts.sight
            log.append((sight and sight.wide.depth.tobytes(), repr(percepts), repr(belief.tracks)))
            return Intent(face=[4, 0, 0])

        crate = {"name": "crate", "box": [0.4, 0.4, 0.4], "at": hidden}
        scene = YARD | {"things": [crate, *YARD["things"]]}
        umwelt.Simulation(scene, minds={"ada": mind}).run(1.2)
        return log

    assert impressions([5, 0.2, 0]) == impressions([6, 0.2, 0.3]) != impressions([3, 0.2, 0])


def test_nothing_that_a_mind_is_given_leads_to_the_simulation():
    given: list[object] = []

    def hoard(percepts, belief):
        given.extend((percepts, belief))

    simulation = umwelt.Simulation(YARD, minds={"ada": hoard})
    simulation.run(0.4)
    reached: dict[int, object] = {}
    while given:
        one = given.pop()
        if id(one) not in reached and not isinstance(one, type | types.ModuleType):
            reached[id(one)] = one
            given.extend(gc.get_referents(one))
    kinds = {type(one).__name__ for one in reached.values()}
    assert {"Sighting", "Inside"} <= kinds and not {"Simulation", "Actor", "Session"} & kinds


def test_each_sound_and_blow_comes_once_and_after_her_reaction():
    scene = {
        "actors": [
            {"name": "ada", "reaction": 0.3, "dynamics": False},
            {"name": "ben", "at": [0, 0, -0.8], "facing": [0, 0, 0]},
        ],
        "timeline": [{"time": 0.5, "sound": "clap", "at": [3, 1.5, 0], "db": 80}],
    }
    claps: list[tuple[float, umwelt.Sound]] = []
    blows: list[umwelt.Touch] = []

    def listen(percepts, _):
        claps.extend((percepts.time, sound) for sound in percepts.sounds if sound.what == "clap")
        blows.extend(touch for touch in percepts.touches if touch.blow == "taken")

    simulation = umwelt.Simulation(scene, minds={"ada": listen})
    simulation.run(1)
    boxing = Boxing([0, 0, 2], blow=Blow([0, 1.4, 0.4]))
    simulation.actors["ben"].act(Intent(velocity=[0, 0, 0.2], boxing=boxing))
    simulation.run(2.5)
    landed = [e for e in simulation.events if e["event"] in ("hit", "blocked") and e["t"] < 3.18]
    ((when, clap),) = claps
    assert when == pytest.approx(clap.time + 0.3) and clap.direction[0] > 0.8
    assert len(blows) == len(landed) > 1


def test_an_intent_stands_and_her_own_task_waits_to_be_resumed():
    simulation = umwelt.Simulation(YARD)
    ada = simulation.actors["ada"]
    ada.act(Intent(velocity=[1, 0, 0], reason="testing the screen"))
    simulation.run(6)
    assert ada.reason.startswith("testing the screen")
    assert 3.4 < simulation.position("ada")[0] < 3.95, "the screen stops her"
    assert "screen" in {touch.what for touch in ada.percepts.touches}
    ada.resume_tasks()
    assert simulation.run()["tasks"][0]["outcome"] == "done"
    assert math.dist(simulation.position("ada"), [0, 0, 3]) < 0.2


def test_a_task_can_have_a_reason():
    simulation = umwelt.Simulation(YARD, overrides={"actors.ada.attention": False})
    simulation.actors["ada"].act(Intent(do={"walk_to": [2, 0, 0]}, reason="stretching her legs"))
    simulation.run(2)
    assert simulation.actors["ada"].reason == "stretching her legs"
    assert simulation.position("ada")[0] > 0.5


def test_a_hand_goes_where_it_is_sent_as_far_as_it_reaches():
    simulation = umwelt.Simulation(YARD)
    ada = simulation.actors["ada"]
    ada.act(Intent(left_hand=Hand([-0.2, 1.2, -0.45], curl=1), right_hand=Hand([900, 1, -900])))
    simulation.run(2)
    body = ada.percepts.body
    assert body.left_hand.curl > 0.8 > 0.2 > body.right_hand.curl
    assert math.dist(body.joints["leftHand"], [-0.2, 1.2, -0.45]) < 0.15
    assert math.dist(body.joints["rightHand"], body.joints["rightUpperArm"]) < 0.65


@pytest.mark.parametrize(
    ("intent", "message"),
    [
        (Intent(velocity=[1, 0]), "`velocity` must be"),
        (Intent(gaze=[math.inf, 0, 0]), "the intent for ada"),
        (Intent(right_hand=Hand([0, 1, 0], curl=2)), "from 0 to 1"),
        (Intent(right_hand=Hand([0, 1, 0], rotation=[0, 0, 0, 0])), "quaternion"),
        (Intent(do={"fech": "mug"}), "did you mean `fetch`"),
        (Intent(do={"follow": "mug"}), "needs a person"),
        (Intent(do={"wait": 1}, gaze=[0, 0, 0]), "only `reason` can go with `do`"),
        (Intent(do={"fetch": "mugg"}), "is named `mugg`$"),
    ],
)
def test_a_bad_intent_is_refused_and_changes_nothing(intent, message):
    simulation = umwelt.Simulation(YARD)
    with pytest.raises(umwelt.InputError, match=message):
        simulation.actors["ada"].act(intent)
    assert simulation.run(0.2) == umwelt.Simulation(YARD).run(0.2)
