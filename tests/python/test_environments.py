import gc
import pickle
import resource
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

import umwelt
from examples import imitate, policies
from tests.e2e.program import umwelt as program
from umwelt.envs.observer import Label

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("name", policies.POLICIES)
def test_gymnasiums_checker_passes(name):
    with gymnasium.make(name) as env:
        check_env(env.unwrapped)


@pytest.mark.parametrize("name", policies.POLICIES)
def test_a_scripted_policy_earns_the_reward_and_standing_still_does_not(name):
    assert sum(policies.returns(name, policies.POLICIES[name], range(3))) >= 2
    with gymnasium.make(name) as env:
        env.reset(seed=0)
        idle = np.zeros_like(env.action_space.sample())
        assert sum(float(env.step(idle)[1]) for _ in range(100)) <= 0


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_of_environments_is_its_members(mode):
    actions = np.array([[1, 0.3, 0, 0], [0.5, -1, 0.5, 0]], np.float32)
    vector = gymnasium.make_vec("umwelt/Find-v0", 2, vectorization_mode=mode)
    vector.reset(seed=5)
    together = [vector.step(actions)[0] for _ in range(10)][-1]
    vector.close()
    for index, action in enumerate(actions):
        with gymnasium.make("umwelt/Find-v0") as env:
            env.reset(seed=5 + index)
            alone = [env.step(action)[0] for _ in range(10)][-1]
        assert all(np.array_equal(together[key][index], alone[key]) for key in alone)


def test_moving_what_she_cannot_see_changes_no_observation():
    def observations(ball):
        overrides = {
            "actors.ada.at": [0, 0],
            "actors.ada.facing": [0, -1],
            "things.ball.at": ball,
        }
        with gymnasium.make("umwelt/Find-v0", screens=0, overrides=overrides) as env:
            env.reset(seed=1)
            steps = [env.step(np.array([1, 0, 0, -0.3], np.float32))[0] for _ in range(10)]
        return [{key: part.tobytes() for key, part in step.items()} for step in steps]

    assert observations([1, 3]) == observations([-2, 2]) != observations([0, -3])


def test_a_recorded_episode_replays(tmp_path):
    with gymnasium.make("umwelt/Spar-v0") as env:
        env.reset(seed=1, options={"out": tmp_path})
        env.action_space.seed(1)
        for _ in range(40):
            env.step(env.action_space.sample())
    assert "matches the recording" in program("replay", tmp_path)


def test_a_pickled_environment_keeps_its_options():
    single = gymnasium.make("umwelt/Find-v0", screens=1, size=6)
    parallel = umwelt.parallel_env(overrides={"actors.hider.senses.vision.size": [32, 24]})
    for env in (single, parallel):
        copy = pickle.loads(pickle.dumps(env))
        np.testing.assert_equal(copy.reset(seed=3), env.reset(seed=3))


@pytest.mark.parametrize("screens", [50, 10**9, -1, 2.5])
def test_screens_that_cannot_stand_are_refused(screens):
    with pytest.raises(umwelt.InputError, match="screens: "):
        gymnasium.make("umwelt/Find-v0", screens=screens)


@pytest.mark.parametrize("omniscient", [False, True])
@pytest.mark.parametrize("target", ["cup_a", "cup_b"])
def test_of_look_alikes_only_the_target_is_labelled_so(target, omniscient):
    changes = {"actors.ada.do": [{"find": target}], "actors.ada.senses.omniscient": omniscient}
    env = umwelt.parallel_env("shell_game", overrides=changes)
    env.reset(seed=0)
    idle = np.array([0, 0, 0, -0.5], np.float32)
    labels = [env.step({"ada": idle})[0] for _ in range(12)][-1]["ada"]["labels"]
    sight = env.simulation.actors["ada"].percepts.sight
    assert sight
    cup = sight.find(target)
    assert cup
    cups = sight.wide.ids == cup.pixel_id
    assert set(labels[cups]) == {Label.MOVABLE, Label.TARGET}
    off = sight.wide.points()[labels == Label.TARGET] - env.simulation.position(target)
    assert np.linalg.norm(off, axis=1).max() < 0.09


def resident_mb():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def test_memory_stays_flat_over_a_thousand_resets():
    with gymnasium.make("umwelt/Find-v0") as env:
        for reset in range(1050):
            if reset == 50:
                before = resident_mb()
            env.reset(seed=reset)
            env.step(env.action_space.sample())
        assert resident_mb() - before < 5


def test_pettingzoos_checkers_pass():
    parallel_api_test(umwelt.parallel_env(seconds=2), 40)
    parallel_api_test(umwelt.parallel_env("fetch", seconds=1), 20)
    assert umwelt.parallel_env("hide_and_seek").possible_agents == ["seeker", "hider"]
    blind = {"actors.ben.senses": False}
    parallel_api_test(umwelt.parallel_env("false_belief", seconds=1, overrides=blind), 20)
    parallel_seed_test(lambda: umwelt.parallel_env(seconds=1), 20)


def test_the_hider_gains_until_the_seeker_finds_her():
    env = umwelt.parallel_env(seconds=60)
    observations, _ = env.reset(seed=0)
    seeker, hidden_for = policies.Explorer(), 0
    while env.agents:
        assert all(env.observation_space(name).contains(observations[name]) for name in env.agents)
        observations, rewards, *_ = env.step({"seeker": seeker(observations["seeker"])})
        assert rewards["seeker"] == -rewards["hider"] != 0
        if rewards["seeker"] > 0:
            break
        hidden_for += 1
    assert hidden_for > 10 and observations["seeker"]["target"][0, 0] == 1


def test_a_network_learns_to_search_from_the_teacher():
    network = imitate.train(lessons=12)
    taught = imitate.times_to_find(lambda _: network, tests=5)
    by_chance = imitate.times_to_find(imitate.at_random, tests=5)
    saved_s = [sum(imitate.PATIENCE_S - time for time in each) for each in (taught, by_chance)]
    assert len(taught) >= 3 and saved_s[0] > saved_s[1]
