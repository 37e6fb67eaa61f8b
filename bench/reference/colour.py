"""Log cone responses, and their principal axes."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from peers.common import LINEAR, PHOTOS

from .common import BUILTIN, Array, Case, Values

CONES = np.array([[0.2731, 0.6720, 0.0550], [0.0979, 0.7972, 0.1049], [0.0177, 0.1095, 0.8728]])
OPPONENT = np.array([[1, 1, 1], [1, 1, -2], [1, -1, 0]]) / np.sqrt([[3], [6], [2]])


def log_cones(builtins: list[str]) -> Iterator[Array]:
    """Yield ln(cone + 0.005) less its mean, for each photo that is in colour."""
    for builtin in builtins:
        with Image.open(PHOTOS / f"{builtin.removeprefix('builtin:')}.png") as photo:
            levels = np.asarray(photo)
        if levels.ndim == 3:
            cones = np.log(LINEAR[levels] @ CONES.T + 0.005)
            yield cones - cones.mean(axis=(0, 1))


def covariance(photos: list[Array]) -> Array:
    """Every photo weighs the same."""
    return np.asarray(np.mean([np.cov(photo.reshape(-1, 3).T) for photo in photos], axis=0))


def measure(builtins: list[str]) -> Values:
    c = covariance(list(log_cones(builtins)))
    variances, axes = np.linalg.eigh(c)
    shares = variances[::-1] / variances.sum()
    cosines = np.abs(np.sum(axes.T[::-1] * OPPONENT, axis=1))
    return {
        "r_lm": float(c[0, 1] / np.sqrt(c[0, 0] * c[1, 1])),
        "r_ls": float(c[0, 2] / np.sqrt(c[0, 0] * c[2, 2])),
        "share_luminance": float(shares[0]),
        "share_blue_yellow": float(shares[1]),
        "share_red_green": float(shares[2]),
        "angle": float(np.degrees(np.arccos(cosines.min()))),
    }


def cases() -> Iterator[Case]:
    yield Case(values=measure(BUILTIN))
    yield Case(inputs=["builtin:cat"], values=measure(["builtin:cat"]))
