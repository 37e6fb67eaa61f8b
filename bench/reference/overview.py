"""The lengths of four lossless codes for the 8-bit image, in bits per pixel."""

from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import optimize, special, stats

from .common import BUILTIN, Array, Case, Values, display
from .subbands import fit_variance

# Fits see one pixel in seven. Every code is then charged for them all.
SAMPLE = np.s_[::7]


def with_neighbours(image: Array) -> tuple[Array, Array]:
    """Return the pixels that have 12 earlier neighbours within two pixels, and those with a constant."""
    windows = sliding_window_view(image, (3, 5)).reshape(-1, 15)
    return windows[:, 12], np.column_stack([windows[:, :12], np.ones(len(windows))])


def gaussian_bits(error: Array) -> float:
    upper = special.log_ndtr((0.5 - np.abs(error)) / error.std())
    lower = special.log_ndtr((-0.5 - np.abs(error)) / error.std())
    return -float(np.mean(upper + np.log1p(-np.exp(lower - upper))) / np.log(2))


def student_bits(error: Array, deviation: Array) -> float:
    """Code each error's unit bin by a Student t, of fitted freedom and a fitted multiple of its deviation."""

    def bits(logs: Array, pixels: slice) -> float:
        freedom, factor = np.exp(logs)
        size, scale = np.abs(error[pixels]), factor * deviation[pixels]
        mass = special.stdtr(freedom, (0.5 - size) / scale) - special.stdtr(freedom, (-0.5 - size) / scale)
        return -float(np.mean(np.log2(mass)))

    best = optimize.minimize(bits, np.log([3, 0.5]), (SAMPLE,), "L-BFGS-B", bounds=[(-2, 5), (-6, 1)])
    return bits(best.x, np.s_[:])


def measure(image: Array) -> Values:
    levels = np.round(255 * image).astype(float)
    pixels, neighbours = with_neighbours(levels)
    error = pixels - neighbours @ np.linalg.lstsq(neighbours, pixels)[0]
    inner, earlier = with_neighbours(error.reshape(image.shape[0] - 2, -1))
    weights = fit_variance(earlier[SAMPLE] ** 2, inner[SAMPLE] ** 2, np.full(13, 0.1))
    return {
        "bits_histogram": stats.entropy(np.unique_counts(levels).counts, base=2),
        "bits_correlation": gaussian_bits(error),
        "bits_sparsity": student_bits(error, np.full_like(error, error.std())),
        "bits_normalization": student_bits(inner, np.sqrt(earlier**2 @ weights)),
    }


def cases() -> Iterator[Case]:
    for photo in BUILTIN:
        yield Case(inputs=[photo], values=measure(display(photo)))
