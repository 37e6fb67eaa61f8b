"""The information that two filters share, before and after each is divided by its local deviation."""

from collections.abc import Iterator

import numpy as np

from .common import Array, Case, Random, Values, image_of, mean_over_seeds, shared_bits
from .subbands import INSIDE, divided, subband

QUARTER_PERIOD, ANGLE, SPACING = 2, 90, 4
NEIGHBOURS = [("position", QUARTER_PERIOD), ("position", 10), ("orientation", 10), ("scale", 10)]
# Each input, and the number of seeds to average over.
INPUTS = [
    (["builtin:mountain"], 1),
    (["builtin:cameraman"], 1),
    (["control:white"], 8),
    (["builtin:mountain", "control:phases"], 8),
]


def thinned(band: Array) -> Array:
    return band[INSIDE][::2, ::2].ravel()


def levelled(first: Array, second: Array) -> Array:
    """Return the second response less its regression on the first."""
    slope = np.vdot(first[INSIDE], second[INSIDE]) / np.vdot(first[INSIDE], first[INSIDE])
    return np.asarray(second - slope * first)


def measure(rng: Random, inputs: list[str], neighbour: str, distance: int) -> Values:
    image = image_of(rng, inputs)
    first = subband(image).imag
    if neighbour == "position":
        second, spacing = np.roll(first, -distance, axis=1), SPACING
    elif neighbour == "orientation":
        second, spacing = subband(image, degrees=ANGLE).imag, SPACING
    else:
        second, spacing = subband(image, peak=0.0625).real, 2 * SPACING
    pairs = {
        "bits_before": (first, second),
        "bits_after": (divided(first, SPACING), divided(second, spacing)),
    }
    if distance == QUARTER_PERIOD:
        pairs = {name: (a, levelled(a, b)) for name, (a, b) in pairs.items()}
    return {name: shared_bits(thinned(a), thinned(b)) for name, (a, b) in pairs.items()}


def cases() -> Iterator[Case]:
    for inputs, seeds in INPUTS:
        for neighbour, distance in NEIGHBOURS:
            yield Case(
                inputs=inputs,
                settings={"neighbour": neighbour, "distance": distance, "angle": ANGLE, "spacing": SPACING},
                values=mean_over_seeds(seeds, measure, inputs, neighbour, distance),
            )
