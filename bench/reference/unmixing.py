"""The median error of FOBI (Cardoso 1989) over many samples of two sources."""

from collections.abc import Iterator

import numpy as np

from .common import Array, Case

SAMPLES, TRIALS = 5000, 1500


def error(sources: Array) -> float:
    """Return the mean angle, in degrees, between the sources' axes and those found."""
    centred = sources - sources.mean(axis=0)
    variances, axes = np.linalg.eigh(np.cov(centred.T))
    z = centred @ axes / np.sqrt(variances)
    _, turn = np.linalg.eigh(z.T * np.sum(z**2, axis=1) @ z)
    columns = np.abs(axes * np.sqrt(variances) @ turn)
    angles = np.arctan2([columns[1, 0], columns[0, 1]], np.diag(columns))
    mean = float(np.degrees(angles).mean())
    return min(mean, 90 - mean)


def cases() -> Iterator[Case]:
    rng = np.random.default_rng(0)
    unequal, alike = [], []
    for _ in range(TRIALS):
        first, second = rng.laplace(0, np.sqrt(0.5), (2, SAMPLES))
        uniform = rng.uniform(-np.sqrt(3), np.sqrt(3), SAMPLES)
        unequal.append(error(np.column_stack([first, uniform])))
        alike.append(error(np.column_stack([first, second])))
    yield Case(
        settings={"samples": SAMPLES},
        values={
            "median_fobi_unequal": float(np.median(unequal)),
            "median_fobi_laplace": float(np.median(alike)),
        },
    )
