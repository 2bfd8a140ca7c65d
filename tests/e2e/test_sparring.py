"""A bout in the headset, with punches injected through Monado."""

import itertools
import math

from tests.e2e.layer import Layer
from tests.e2e.monado import Hand, finish, plus, product, rotated, turn

# From the eyes, on the right side: the handle of a controller, and how far it is tipped up.
LOWERED = ((0.25, -0.75, -0.05), 0)
GUARD = ((0.13, -0.1, -0.24), 130)
TO_THE_HEAD = ((0.03, -0.12, -0.75), 65)
TO_THE_BODY = ((0.03, -0.5, -0.72), 65)


class Boxer:
    def __init__(self, monado):
        self.monado = monado
        self.eyes = (0.0, 1.6, 0.0)
        self.facing = turn("y", 0)

    def hold(self, **fists):
        self.monado.head = Hand(self.eyes, self.facing)
        for side, ((x, y, z), tipped) in fists.items():
            place = plus(self.eyes, rotated(self.facing, (x if side == "right" else -x, y, z)))
            rotation = product(self.facing, turn("x", tipped))
            setattr(self.monado, side, Hand(place, rotation, squeeze=1, has_controller=True))
        self.monado.send()

    def step_toward(self, place):
        """Whether that has brought it within reach."""
        way = (place[0] - self.eyes[0], 0, place[2] - self.eyes[2])
        range_m = math.hypot(*way)
        step_m = min(range_m - 0.7, 0.25)
        self.facing = turn("y", math.degrees(math.atan2(-way[0], -way[2])))
        self.eyes = plus(self.eyes, way, step_m / range_m)
        self.hold(left=GUARD, right=GUARD)
        return range_m - step_m < 0.8


def test_a_raised_guard_starts_a_bout_and_punches_land(monado, tmp_path):
    def landed():
        return run.events(actor="user", event="hit") + run.events(event="blocked", what="user")

    layer = Layer(monado, tmp_path)
    user = Boxer(monado)
    user.hold(left=LOWERED, right=LOWERED)
    with monado.start(tmp_path / "run", "sparring", "--no-mirror", "--quality", "draft") as run:
        run.let_pass(2.5)
        assert not run.events(event="round")
        user.hold(left=GUARD, right=GUARD)
        run.wait_for(event="round", actor="ada", what="user", within_s=5)
        assert not landed()

        punches = itertools.cycle([{"left": TO_THE_HEAD}, {"right": TO_THE_BODY}])
        while len(landed()) < 2:
            assert run.time() < 30, "the round is over"
            in_reach = user.step_toward(run.track("ada")[-1])
            run.let_pass(0.25)
            if in_reach:
                # The program spreads the step between two frames over the ticks between them.
                user.hold(**next(punches))
                run.let_pass(0.35)
        finish(run)

    # Only a blow that is given makes a pulse of these lengths.
    sides = {blow["with"].removesuffix("Hand") for blow in landed()}
    assert any(seconds in (0.04, 0.09) for side in sides for _, seconds in layer.pulses(side))
