"""Draws creatures of each kind at random, as silhouettes, for train.py.

Places are complex numbers, with the creature about 2 across and y up. Angles are in degrees. Each kind's function
returns whether its creature faces right.
"""

import random
from cmath import rect
from math import copysign, cos, pi, radians, sin
from random import choice, randint, uniform

from PIL import Image, ImageDraw


def chance(share):
    return random.random() < share


def way(degrees):
    return rect(1, radians(degrees))


class Pen:
    def __init__(self):
        self.image = Image.new("L", (200, 200))
        self.ink = ImageDraw.Draw(self.image)

    def polygon(self, places, fill=255):
        self.ink.polygon([(100 + 40 * place.real, 100 - 40 * place.imag) for place in places], fill=fill)

    def oval(self, centre, width, height, degrees=0, roundness=1):
        def squared(value):
            return copysign(abs(value) ** roundness, value)

        turns = [step * pi / 12 for step in range(24)]
        self.polygon(
            [centre + complex(width * squared(cos(t)), height * squared(sin(t))) * way(degrees) for t in turns]
        )

    def limb(self, place, degrees, length, root, tip, curl=0, wave=0, waves=1, knee=0):
        """`root` and `tip` are its radii. Returns where it ends."""
        phase, steps = uniform(0, 2 * pi), max(8, int(1.5 * length / max(min(root, tip), 0.04)))
        for step in range(steps + 1):
            along = step / steps
            x, y, radius = 100 + 40 * place.real, 100 - 40 * place.imag, 40 * (root + (tip - root) * along)
            self.ink.ellipse((x - radius, y - radius, x + radius, y + radius), fill=255)
            bend = curl * along + wave * sin(phase + 2 * pi * waves * along) + knee * (along > 0.45)
            place += way(degrees + bend) * length / steps
        return place

    def wing(self, root, degrees, length, width, side, fingers):
        """With no fingers it is an insect's."""
        out, back = way(degrees), way(degrees + 90 * side)
        if fingers == 0:
            self.oval(root + out * length / 2, length / 2, width / 2, degrees)
            if width > 0.55:
                self.oval(root + (out + back * 0.8) * length / 3, length / 3, width / 2.5, degrees + side * 40)
            return
        edge = [root, root + out * length * 0.45 - back * width * uniform(0.1, 0.3)]
        for corner in range(2 * fingers):
            along = corner / (2 * fingers)
            edge.append(
                root
                + out * length * (1 - along)
                + back * width * sin(along * 2.2) * (uniform(0.55, 0.9) if corner % 2 else 1)
            )
        self.polygon([*edge, root + back * width * uniform(0.2, 0.4)])

    def head(self, centre, radius, snout=0):
        self.oval(centre, radius * uniform(0.85, 1.2), radius * uniform(0.8, 1), 0, uniform(0.6, 1))
        if snout > 0:
            self.limb(centre, uniform(-40, 5), radius * snout, radius * 0.6, radius * uniform(0.1, 0.55))
        for _ in range(choice([0, 0, 1, 2, 2])):
            ear = uniform(40, 140)
            self.limb(
                centre + way(ear) * radius * 0.8,
                ear + uniform(-30, 30),
                radius * uniform(0.3, 1.2),
                radius * uniform(0.1, 0.3),
                0.02,
                uniform(-70, 70),
            )

    def turn(self, degrees):
        self.image = self.image.rotate(degrees)


def quadruped(pen):
    long, high = uniform(0.55, 0.9), uniform(0.25, 0.6)
    pen.oval(0j, long, high, uniform(-10, 12), uniform(0.6, 1))
    leg, radius, gap = high + uniform(0.1, 0.75) * uniform(0.4, 1), uniform(0.05, 0.17), uniform(0.05, 0.33)
    for hip in (-long * 0.72, long * 0.68):
        for x in [hip, hip - copysign(gap, hip)][: 1 + chance(0.8)]:
            foot = pen.limb(
                x,
                uniform(-104, -76),
                leg * uniform(0.9, 1),
                radius * uniform(1, 2),
                radius * uniform(0.7, 1),
                knee=uniform(-15, 15),
            )
            if chance(0.4):
                pen.oval(foot + radius * (0.6 + 0.5j), radius * 1.5, radius * 0.7)
    neck = pen.limb(
        complex(long * 0.7, high * 0.2),
        uniform(-25, 70),
        uniform(0.2, 0.7),
        high * uniform(0.5, 0.9),
        high * uniform(0.35, 0.7),
    )
    pen.head(neck, uniform(0.17, 0.45), uniform(0.8, 1.5) * chance(0.7))
    if chance(0.8):
        pen.limb(
            complex(-long * 0.85, high * 0.3),
            uniform(110, 240),
            uniform(0.2, 0.9),
            uniform(0.03, 0.16),
            uniform(0.02, 0.1),
            uniform(-90, 90),
        )
    return True


def bird(pen):
    long, high = uniform(0.4, 0.65), uniform(0.3, 0.55)
    pen.oval(0j, long, high, uniform(-5, 45))
    leg, radius = high + uniform(0.15, 0.7), uniform(0.03, 0.14)
    for x in (-uniform(0.03, 0.22), uniform(0.03, 0.2)):
        foot = pen.limb(x, uniform(-105, -75) + x * 40, leg, radius * uniform(1, 2.2), radius)
        pen.limb(foot + 0.05j, 0, uniform(0.1, 0.25), radius, radius * 0.7)
    neck = pen.limb(
        complex(long * 0.6, high * 0.4), uniform(45, 95), uniform(0.3, 0.8), high * 0.6, high * uniform(0.25, 0.55)
    )
    pen.head(neck, uniform(0.14, 0.36), uniform(1.2, 2))
    pen.limb(-long * 0.6, uniform(115, 205), uniform(0.3, 1), high * 0.6, uniform(0.02, 0.35), uniform(-50, 30))
    return True


def biped(pen):
    if chance(0.3):
        return bird(pen)
    wide, high, head = uniform(0.22, 0.6), uniform(0.35, 0.6), uniform(0.2, 0.6)
    pen.oval(0j, wide, high, uniform(-10, 10), uniform(0.5, 1))
    pen.head(complex(uniform(-0.05, 0.2), high + head * uniform(-0.2, 0.8)), head)
    leg, radius, splay, stride = uniform(0.15, 0.95), uniform(0.07, 0.2), uniform(0, 25), 35 * chance(0.3)
    for side in (-1, 1):
        hip = complex(side * max(wide * uniform(0.4, 0.7), radius), -high * 0.6)
        foot = pen.limb(
            hip,
            -90 + side * (splay + uniform(0, stride)),
            leg + high * 0.3,
            radius * 1.2,
            radius * uniform(0.7, 1),
            knee=-side * splay,
        )
        if chance(0.6):
            pen.limb(
                foot + radius * 0.4j,
                choice([0, 90 - 90 * side]),
                radius * uniform(0.5, 1.3),
                radius * 0.8,
                radius * 0.7,
            )
        if chance(0.88):
            raised = uniform(10, 45) if chance(0.7) else uniform(45, 150)
            hand = pen.limb(
                complex(side * wide * 0.85, high * 0.55),
                -90 + side * raised,
                uniform(0.45, 0.95),
                radius * uniform(0.7, 1.2),
                radius * uniform(0.6, 1.3),
                side * uniform(-50, 40),
            )
            if chance(0.22):
                pen.limb(hand, uniform(40, 140), uniform(0.5, 1.2), 0.04, uniform(0.02, 0.15))
    if chance(0.2):
        pen.limb(complex(-wide, -high) * 0.6, uniform(160, 210), uniform(0.4, 0.9), 0.12, 0.03, uniform(-120, 0))
    return False


def bug_from_above(pen, pairs, radius):
    wide = uniform(0.15, 0.5)
    pen.oval(-0.4j, wide, uniform(0.3, 0.6))
    pen.oval(0.2j, wide * uniform(0.4, 0.9), 0.25)
    pen.oval(0.5j, uniform(0.12, 0.25), 0.18)
    leg, knee, has_feelers = wide + uniform(0.3, 0.9), uniform(20, 60), chance(0.7)
    for side in (-1, 1):
        for pair in range(pairs):
            back = pair / (pairs - 1) * 2 - 1
            pen.limb(
                (0.1 - back * 0.2) * 1j,
                90 - side * (90 + back * 38),
                leg,
                radius * 1.3,
                radius * 0.7,
                knee=-side * knee * (back + 0.2),
            )
        if has_feelers:
            pen.limb(
                0.55j + side * 0.07, 90 - side * 25, uniform(0.2, 0.6), radius * 0.8, 0.02, -side * uniform(-60, 70)
            )
    pen.turn(choice([0, 0, 180, uniform(0, 360), uniform(0, 360)]))
    return False


def crawler(pen):
    pairs, radius = choice([3, 4]), uniform(0.015, 0.075)
    if chance(0.45):
        return bug_from_above(pen, pairs, radius)
    long, high, is_from_side = uniform(0.35, 0.7), uniform(0.2, 0.45), chance(0.55)
    pen.oval(0j, long, high)
    thigh, leg, has_claws = uniform(-25, 45), uniform(0.6, 1.2), not is_from_side and chance(0.6)
    if is_from_side:
        pen.oval(complex(-long, uniform(0, 0.3)), uniform(0.3, 0.55), uniform(0.25, 0.5))
        pen.oval(complex(long, uniform(-0.1, 0.2)), 0.24, 0.2)
    for side in (-1, 1):
        for pair in range(pairs):
            inner = pair / (pairs - 1)
            rise = thigh - inner * uniform(50, 70)
            hip = complex(side * long * (0.8 - 0.5 * inner), -high * 0.3 * inner)
            pen.limb(
                hip,
                90 - side * (90 - rise),
                leg * (1 - 0.35 * inner),
                radius * 1.3,
                radius * 0.7,
                knee=-side * (rise + uniform(55, 90)),
            )
        if has_claws:
            wrist = pen.limb(
                complex(side * long * 0.8, high * 0.4), 90 - side * 55, uniform(0.4, 0.8), 0.07, 0.08, side * 60
            )
            pen.oval(wrist, 0.2, uniform(0.2, 0.35))
    return is_from_side


def spread_flyer(pen, fingers):
    wide, high = uniform(0.08, 0.4), uniform(0.2, 0.5)
    pen.oval(0j, wide, high)
    pen.head(high * 1j, uniform(0.1, 0.25))
    rise, length, width = uniform(-5, 60), uniform(0.7, 1.5), uniform(0.35, 0.9)
    for side in (-1, 1):
        pen.wing(complex(side * wide * 0.5, high * 0.3), 90 - side * (90 - rise), length, width, -side, fingers)
    if chance(0.5):
        pen.limb(-high * 0.8j, -90, uniform(0.1, 0.6), uniform(0.04, 0.15), uniform(0.02, 0.2), uniform(-60, 60))
    return False


def flyer(pen):
    fingers = randint(2, 5) * chance(0.55)
    if chance(0.5):
        return spread_flyer(pen, fingers)
    long, high, pitch = uniform(0.35, 0.7), uniform(0.15, 0.45), uniform(-10, 40)
    pen.oval(0j, long, high, pitch)
    pen.head(way(pitch) * long + uniform(0, 0.15) * 1j, uniform(0.13, 0.3), uniform(1.3, 2.5) * chance(0.6))
    if chance(0.6):
        pen.limb(-way(pitch) * long * 0.8, 180 + pitch, uniform(0.2, 0.7), high * 0.5, uniform(0.02, 0.2))
    rise, length, width = uniform(85, 145), uniform(0.7, 1.4), uniform(0.25, 0.7)
    pen.wing(high * 0.4j, rise, length, width, 1, fingers)
    if chance(0.65):
        pen.wing(
            high * 0.4j + 0.1, rise - uniform(20, 85), length * uniform(0.7, 1), width * 0.9, choice([1, -1]), fingers
        )
    for _ in range(choice([0, 0, 2, 3])):
        pen.limb(uniform(-0.2, 0.3), uniform(-135, -80), high + uniform(0.1, 0.55), 0.035, 0.025)
    return True


def fish(pen):
    high, forward, blunt, arch = (
        uniform(0.2, 0.75),
        uniform(0.55, 0.9),
        uniform(0.45, 0.8),
        uniform(-0.3, 0.3) * chance(0.4),
    )

    def edge(along, side):
        half = high * sin(pi * min(along**forward, 0.96)) ** blunt
        return complex(0.9 - 1.7 * along, arch * (2 * along - 1) ** 2 + side * half)

    pen.polygon([edge(abs(step) / 23, copysign(1, step)) for step in range(-23, 24)])
    root, tail, spread = edge(0.93, 0), uniform(0.3, 0.6), uniform(0.18, 0.5) * 1j
    pen.polygon(
        [root + 0.1, root - tail + spread, root - tail * uniform(0.5, 1.1), root - tail - spread * uniform(0.6, 1)]
    )
    for side in (1, -1, -1):
        if chance(0.7):
            fin = edge(uniform(0.3, 0.7), 0.7 * side)
            pen.polygon(
                [
                    fin + uniform(0.1, 0.35),
                    fin + complex(-uniform(0.1, 0.35), side * uniform(0.2, 0.42)),
                    fin - uniform(0.1, 0.3),
                ]
            )
    pen.turn(uniform(-25, 25) * chance(0.5))
    return True


def serpent(pen):
    radius, pose = uniform(0.07, 0.3), choice(["level", "reared", "curled"])
    head = {"level": 1.2, "reared": 0.5 + 0.9j, "curled": 0.8}[pose]
    if pose == "level":
        pen.limb(
            head,
            uniform(170, 190),
            uniform(1.7, 3.2),
            radius,
            radius * uniform(0.2, 1),
            0,
            uniform(10, 65),
            uniform(0.9, 2.2),
        )
    elif pose == "curled":
        pen.limb(
            head,
            uniform(90, 200),
            uniform(2.6, 4.2),
            radius,
            radius * 0.3,
            uniform(-260, 260),
            uniform(50, 100),
            uniform(1, 1.8),
        )
    else:
        neck = pen.limb(head, uniform(150, 190), uniform(0.4, 0.7), radius, radius, uniform(90, 160))
        belly = pen.limb(neck, uniform(-80, -40), uniform(0.6, 1.3), radius, radius * 1.1, -uniform(90, 150))
        pen.limb(belly, 180, uniform(0.5, 1.5), radius * 1.1, radius * 0.3, uniform(-120, 10), uniform(0, 50))
        if chance(0.4):
            pen.oval(belly + 0.1j, uniform(0.5, 0.9), uniform(0.2, 0.4))
    pen.oval(head, radius * uniform(1, 2), radius * uniform(1, 1.45), uniform(-30, 30))
    return pose == "reared"


def swimmer(pen):
    wide, high = uniform(0.3, 0.7), uniform(0.3, 0.8)
    pen.oval(high * 0.7j, wide, high, 0, uniform(0.4, 1))
    arms, spread, length = randint(2, 8), uniform(0, 85), uniform(0.35, 1.9)
    length = max(length, 2.8 / arms)
    radius = min(uniform(0.04, 0.17), 1.2 * wide / arms + spread / 900)
    for arm in range(arms):
        aside = arm / (arms - 1) * 2 - 1
        curl = aside * uniform(0, 130) * (spread > 25)
        pen.limb(
            complex(aside * wide * 0.75, 0.1),
            -90 + aside * spread,
            length * uniform(0.75, 1),
            radius,
            radius * uniform(0.15, 0.7),
            curl,
            uniform(5, 45),
            uniform(0.5, 1.5),
        )
    pen.turn(uniform(-50, 50) * chance(0.3))
    return False


def lone_tentacle(pen):
    """It is cut off flat at its thick end, where a serpent has a head."""
    radius, curl = uniform(0.1, 0.35), uniform(-400, 400)
    pen.limb(-1.3j, uniform(70, 110), uniform(2.2, 3.8), radius, 0.03, curl, uniform(0, 60), uniform(0.5, 1.2))
    pen.polygon([-3 - 1.25j, 3 - 1.25j, 3 - 3j, -3 - 3j], fill=0)
    return False


def plant(pen):
    if chance(0.15):
        return lone_tentacle(pen)
    radius, stem, curl = uniform(0.04, 0.2), uniform(0.5, 1.6), uniform(-110, 110) * chance(0.6)
    top = pen.limb(-1j, 90 - curl / 2, stem, radius * uniform(1, 1.6), radius, curl, uniform(0, 40) * chance(0.5))
    crown, size = choice(["tufts", "ball", "fronds"]), uniform(0.25, 0.8)
    if crown == "ball":
        pen.oval(top, size, size * uniform(0.5, 1), uniform(-30, 30))
    for _ in range(9 * (crown == "tufts")):
        pen.oval(top + way(uniform(-20, 200)) * size * uniform(0, 0.8), size * 0.5, size * 0.45)
    fronds = randint(3, 8) * (crown == "fronds")
    for frond in range(fronds):
        pen.limb(
            top,
            -20 + 220 * frond / (fronds - 1),
            size * 1.2,
            uniform(0.05, 0.16),
            uniform(0.02, 0.14),
            uniform(-60, 60),
        )
    for _ in range(randint(0, 4)):
        degrees, leaf = 90 + choice([-1, 1]) * uniform(40, 85), uniform(0.2, 0.4)
        pen.oval(
            (uniform(0, stem / 2) * chance(0.6) - 1) * 1j + way(degrees) * leaf,
            leaf,
            leaf * uniform(0.25, 0.5),
            degrees,
        )
    if chance(0.3):
        pen.oval(-1j, uniform(0.2, 0.55), uniform(0.1, 0.3), 0, uniform(0.4, 1))
    return False


def blob(pen):
    wide, high = uniform(0.6, 1), uniform(0.5, 1)
    pen.oval(0j, wide, high, 0, uniform(0.35, 1.1))
    for _ in range(choice([0, 0, 1, 3, 6])):
        pen.oval(way(uniform(0, 360)) * min(wide, high) * 0.8, uniform(0.1, 0.35), uniform(0.1, 0.35))
    if chance(0.7):
        ground = -high * uniform(0, 0.7) * 1j
        if chance(0.4):
            pen.oval(ground, wide * uniform(1, 1.3), 0.18)
        pen.polygon([ground + corner for corner in (-3 - 0.1j, 3 - 0.1j, 3 - 3j, -3 - 3j)], fill=0)
    return False


KINDS = [biped, blob, crawler, fish, flyer, plant, quadruped, serpent, swimmer]


def draw(kind, side):
    """A square mask with a margin of 2 pixels, and 1 where its creature faces right or else 0."""
    pen = Pen()
    faces_right = KINDS[kind](pen)
    mask = pen.image.crop(pen.image.getbbox())
    mask = mask.resize([max(1, round(each * (side - 4) / max(mask.size))) for each in mask.size], Image.BILINEAR)
    left, top = (mask.width - side) // 2, (mask.height - side) // 2
    return mask.crop((left, top, left + side, top + side)), int(faces_right)
