"""A subband's kurtosis, before and after division by its local deviation."""

from collections.abc import Iterator

from .common import Case, Random, Values, image_of, kurtosis, mean_over_seeds
from .subbands import INSIDE, divided, subband

SPACING = 4
# Each input, and the number of seeds to average over.
INPUTS = [
    (["builtin:mountain"], 1),
    (["builtin:cameraman"], 1),
    (["control:white"], 4),
    (["builtin:mountain", "control:phases"], 4),
]


def measure(rng: Random, inputs: list[str]) -> Values:
    band = subband(image_of(rng, inputs)).imag
    return {
        "kurtosis_before": kurtosis(band[INSIDE]),
        "kurtosis_after": kurtosis(divided(band, SPACING)[INSIDE]),
    }


def cases() -> Iterator[Case]:
    for inputs, seeds in INPUTS:
        yield Case(
            inputs=inputs,
            settings={"spacing": SPACING, "window": "5x5", "division": 1},
            values=mean_over_seeds(seeds, measure, inputs),
        )
