"""The entropy of the histogram, before and after remapping, and of a neuron's response levels."""

from collections.abc import Iterator

import numpy as np
from scipy import ndimage, stats

from peers.common import PHOTOS, luminance

from .common import BUILTIN, Array, Case, Values, display

LEVELS, SURROUND, FLOOR = 16, 31, 0.01
PHOTO, OTHER = "builtin:mountain", "builtin:cliff"


def entropy(levels: Array) -> float:
    return float(stats.entropy(np.unique(levels, return_counts=True)[1], base=2))


def equalised(values: Array) -> Array:
    """Return each value's rank, from 0 to 1. Ties share their mean rank."""
    return np.asarray((stats.rankdata(values.ravel()) - 0.5) / values.size)


def remapping(before: Array, after: Array) -> Values:
    return {
        "entropy": entropy(np.round(255 * before)),
        "entropy_remapped": entropy(np.round(255 * after)),
        "r_remapped": np.corrcoef(before.ravel(), after)[0, 1],
    }


def neuron_bits(responses: Array) -> float:
    return entropy(np.clip(np.floor(LEVELS * responses), 0, LEVELS - 1))


def cases() -> Iterator[Case]:
    image = display(PHOTO)
    ranks = equalised(image)
    yield Case(inputs=[PHOTO], settings={"remap": "equalise"}, values=remapping(image, ranks))
    matched = np.quantile(display(OTHER), ranks, method="nearest")
    yield Case(inputs=[PHOTO], settings={"remap": "match", "other": OTHER}, values=remapping(image, matched))
    for photo in BUILTIN:
        light = luminance(PHOTOS / f"{photo.removeprefix('builtin:')}.png") + FLOOR
        contrast = light / ndimage.uniform_filter(light, SURROUND) - 1
        yield Case(
            inputs=[photo],
            settings={"levels": LEVELS},
            values={
                "bits_straight": neuron_bits((contrast + 1) / 2),
                "bits_optimal": neuron_bits(equalised(contrast)),
            },
        )
