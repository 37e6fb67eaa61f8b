"""The tails of one subband of pyrtools' steerable pyramid."""

import warnings
from collections.abc import Iterator

import numpy as np
from pyrtools.pyramids import SteerablePyramidFreq
from scipy import fft, ndimage, stats

from .common import BUILTIN, Array, Case, Values, display, kurtosis

SCALE, ORIENTATION, BORDER = 1, 0, 8
# Smooth parts of photos, as x, y, width and height in eighths.
SKIES = [("builtin:cameraman", (5, 0, 3, 1)), ("builtin:mountain", (3, 0, 5, 1))]


def periodic(image: Array) -> Array:
    """Return the image whose Laplacian on a torus is this one's on a plane (Moisan 2011)."""
    rows, columns = (2 * np.cos(2 * np.pi * fft.fftfreq(n)) - 2 for n in image.shape)
    gains = rows[:, None] + columns
    gains[0, 0] = np.inf
    return np.asarray(fft.ifft2(fft.fft2(ndimage.laplace(image.astype(float), mode="nearest")) / gains).real)


def measure(image: Array, mirrored: int = 0) -> Values:
    """Mirroring some pixels around the image keeps opposite borders apart, without `periodic`."""
    pyramid = SteerablePyramidFreq(np.pad(image, mirrored, "symmetric"), height=SCALE + 1, order=3)
    border = BORDER + (mirrored >> SCALE)
    band = pyramid.pyr_coeffs[SCALE, ORIENTATION][border:-border, border:-border].ravel()
    exponent, _, _ = stats.gennorm.fit(band / band.std(), 1, floc=0, scale=0.5)
    return {"kurtosis": kurtosis(band), "exponent": exponent}


def cases() -> Iterator[Case]:
    warnings.filterwarnings("ignore", "Reconstruction will not be perfect")  # Nothing is reconstructed.
    usual: dict[str, str | float] = {"encoding": "display", "scale": SCALE, "orientation": ORIENTATION}
    for photo in BUILTIN:
        yield Case(inputs=[photo], settings=usual, values=measure(periodic(display(photo))))
    for photo, eighths in SKIES:
        image = display(photo)
        x, y, w, h = (part * len(image) // 8 for part in eighths)
        region = ",".join(str(part / 8) for part in eighths)
        values = measure(image[y : y + h, x : x + w], mirrored=128)
        yield Case(inputs=[photo], settings=usual | {"region": region}, values=values)
