"""The exponent of the power spectrum, under a Hann window."""

from collections.abc import Iterator

import numpy as np
from scipy import fft

from .common import BUILTIN, Array, Case, display, ring_means


def alpha(image: Array) -> float:
    window = np.outer(np.hanning(image.shape[0]), np.hanning(image.shape[1]))
    centred = image - np.average(image, weights=window)
    frequency, power = ring_means(np.abs(fft.fft2(centred * window)) ** 2, 1 / 64, 1 / 4, 16)
    return -float(np.polyfit(np.log(frequency), np.log(power), 1)[0])


def cases() -> Iterator[Case]:
    for photo in BUILTIN:
        yield Case(
            inputs=[photo],
            settings={"encoding": "display", "window": "on"},
            values={"alpha": alpha(display(photo))},
        )
