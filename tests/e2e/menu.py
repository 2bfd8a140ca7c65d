"""Works the menu of a run under Monado, as a wearer would who looks along -Z."""

import math

from tests.e2e.monado import Hand, plus, product, rotated, turn

AWAY_M = 0.58
POINT_M = AWAY_M * 0.00145
# In points from its middle, to the right and down.
KEYS = {
    "Scenes": (-267, -198),
    "Settings": (-134, -198),
    "Quit": (52, -198),
    "Restart": (165, -198),
    "Resume": (278, -198),
    "Easy": (-130, -128),
    "Measure": (295, -74),
    "Left": (-80, -21),
    "Seated": (190, 32),
}
FINGERS_UP = (0, -math.sqrt(0.5), math.sqrt(0.5), 0)
# From the wrist of Monado's open right hand.
FOREFINGER_TIP = (-0.035, 0, -0.17)


class Wearer:
    """Waiting goes by frames, since the menu stops the run's time."""

    def __init__(self, monado, layer, run):
        self.monado, self.layer, self.run = monado, layer, run

    def change(self, hand, **changes):
        vars(hand).update(changes)
        self.monado.send()
        self.layer.let_frames_pass(self.run, 4)

    def expect(self, words, times=1):
        self.run.wait_until(lambda: self.run.output().count(words) >= times)

    def click(self, hand, control, down=1):
        for state in (down, getattr(hand, control)):
            self.change(hand, **{control: state})

    def open_by_stick(self, hand):
        self.click(hand, "stick")
        self.layer.let_frames_pass(self.run, 6)

    def open_on_palm(self):
        head, rest = self.monado.head.position, self.monado.left
        self.monado.left = Hand(plus(head, (0, -0.15, -0.42)), FINGERS_UP, has_joints=True)
        for z in (-0.1, -0.2):
            self.change(self.monado.right, position=plus(head, (0.035, -0.08, z)))
        self.monado.left = rest
        self.layer.let_frames_pass(self.run, 6)

    def place_of(self, key, in_front_m=0):
        x, y = KEYS.get(key, key)
        on_it = (x * POINT_M, -y * POINT_M, in_front_m - AWAY_M)
        return plus(self.monado.head.position, rotated(turn("x", -10), on_it))

    def aim(self, hand, key):
        x, y, z = plus(self.place_of(key), hand.position, -1)
        yaw, pitch = math.atan2(-x, -z), math.atan2(y, math.hypot(x, z))
        rotation = product(turn("y", math.degrees(yaw)), turn("x", math.degrees(pitch)))
        self.change(hand, rotation=rotation)

    def pull_trigger_at(self, hand, *keys):
        for key in keys:
            self.aim(hand, key)
            self.click(hand, "trigger")

    def touch(self, *keys):
        for key in keys:
            for in_front_m in (0.06, -0.01, 0.06):
                wrist = plus(self.place_of(key, in_front_m), FOREFINGER_TIP, -1)
                self.change(self.monado.right, position=wrist)
