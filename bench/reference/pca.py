"""The principal components of every 8×8 patch, beside the cosines of the DCT."""

from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft

from .common import BUILTIN, Array, Case, display

SIDE, KEPT, COMPARED = 8, 6, 15


def covariance() -> Array:
    """Give each photo the same weight, whatever its size."""
    means, moments = [], []
    for photo in BUILTIN:
        x = sliding_window_view(display(photo).astype(float), (SIDE, SIDE)).reshape(-1, SIDE * SIDE)
        means.append(x.mean(axis=0))
        moments.append(x.T @ x / len(x))
    mean = np.mean(means, axis=0)
    return np.asarray(np.mean(moments, axis=0) - np.outer(mean, mean))


def cases() -> Iterator[Case]:
    c = covariance()
    axes, variances, _ = np.linalg.svd(c, hermitian=True)
    line = fft.dct(np.eye(SIDE), axis=0, norm="ortho")
    cosines = np.kron(line, line)
    along_cosines = np.diag(cosines @ c @ cosines.T)
    order = np.argsort(-along_cosines)
    overlaps = cosines[order[:COMPARED]] @ axes[:, :COMPARED]
    yield Case(
        settings={"encoding": "display", "components": KEPT},
        values={
            "explained_first": variances[0] / np.trace(c),
            "explained": variances[:KEPT].sum() / np.trace(c),
            "explained_cosines": along_cosines[order[:KEPT]].sum() / np.trace(c),
            "fourier_overlap": float(np.sum(overlaps**2)) / COMPARED,
        },
    )
