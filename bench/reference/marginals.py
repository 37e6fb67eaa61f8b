"""The tails of one subband of pyrtools' steerable pyramid."""

import warnings
from collections.abc import Iterator

from pyrtools.pyramids import SteerablePyramidFreq
from scipy import stats

from .common import BUILTIN, Case, display, kurtosis

SCALE, ORIENTATION, BORDER = 1, 0, 8


def cases() -> Iterator[Case]:
    warnings.filterwarnings("ignore", "Reconstruction will not be perfect")  # Nothing is reconstructed.
    for photo in BUILTIN:
        pyramid = SteerablePyramidFreq(display(photo), height=SCALE + 1, order=3)
        band = pyramid.pyr_coeffs[SCALE, ORIENTATION][BORDER:-BORDER, BORDER:-BORDER].ravel()
        exponent, _, _ = stats.gennorm.fit(band / band.std(), 1, floc=0, scale=0.5)
        yield Case(
            inputs=[photo],
            settings={"encoding": "display", "scale": SCALE, "orientation": ORIENTATION},
            values={"kurtosis": kurtosis(band), "exponent": exponent},
        )
