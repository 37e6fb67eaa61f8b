"""The information that two filters share, before and after each is divided by its local deviation."""

from collections.abc import Iterator

import numpy as np
from scipy import special

from .common import Array, Case, Random, Values, image_of, mean_over_seeds
from .subbands import INSIDE, divided, subband

DISTANCE, ANGLE, SPACING, BINS = 10, 90, 4, 16
# Each input, and the number of seeds to average over.
INPUTS = [
    (["builtin:mountain"], 1),
    (["builtin:cameraman"], 1),
    (["control:white"], 8),
    (["builtin:mountain", "control:phases"], 8),
]


def shared_bits(first: Array, second: Array) -> float:
    """Return the mutual information of every second row and column, in equally filled bins."""
    samples = [band[INSIDE][::2, ::2].ravel() for band in (first, second)]
    ranks = [sample.argsort().argsort() for sample in samples]
    p = np.histogram2d(ranks[0], ranks[1], BINS)[0] / len(ranks[0])
    return float(special.xlogy(p, BINS**2 * p).sum() / np.log(2))


def measure(rng: Random, inputs: list[str], neighbour: str) -> Values:
    image = image_of(rng, inputs)
    first = subband(image).imag
    if neighbour == "position":
        second, spacing = np.roll(first, -DISTANCE, axis=1), SPACING
    elif neighbour == "orientation":
        second, spacing = subband(image, degrees=ANGLE).imag, SPACING
    else:
        second, spacing = subband(image, peak=0.0625).real, 2 * SPACING
    return {
        "bits_before": shared_bits(first, second),
        "bits_after": shared_bits(divided(first, SPACING), divided(second, spacing)),
    }


def cases() -> Iterator[Case]:
    for inputs, seeds in INPUTS:
        for neighbour in ("position", "orientation", "scale"):
            yield Case(
                inputs=inputs,
                settings={"neighbour": neighbour, "distance": DISTANCE, "angle": ANGLE, "spacing": SPACING},
                values=mean_over_seeds(seeds, measure, inputs, neighbour),
            )
