"""ICA on patches of log cone responses, and the opponent channel of each basis function."""

from collections.abc import Iterator

import numpy as np

from .colour import CONES, OPPONENT, covariance, log_cones
from .common import BUILTIN, Array, Case, Random, Values, mean_over_seeds
from .ica import rotate

SIDE, EACH, COMPONENTS = 10, 5000, 144


def halved(photo: Array) -> Array:
    h, w = photo.shape[0] // 2, photo.shape[1] // 2
    return np.asarray(photo[: 2 * h, : 2 * w].reshape(h, 2, w, 2, 3).mean(axis=(1, 3)))


def draw(rng: Random, photo: Array) -> Array:
    windows = np.lib.stride_tricks.sliding_window_view(photo, (SIDE, SIDE), axis=(0, 1))
    rows, columns = (rng.integers(length, size=EACH) for length in windows.shape[:2])
    return np.asarray(windows[rows, columns].reshape(EACH, 3, -1), np.float32)


def measure(rng: Random, photos: list[Array]) -> Values:
    variances, axes = np.linalg.eigh(covariance(photos))
    forward = ((variances.max() / variances) ** 0.25 * axes).T.astype(np.float32)
    turned = forward @ rng.permutation(np.concatenate([draw(rng, photo) for photo in photos]))
    x = (turned - turned.mean(axis=2, keepdims=True)).reshape(len(turned), -1)
    power = np.mean(x**2, axis=1, keepdims=True)
    x /= np.sqrt(power + 0.1 * power.mean())
    x -= x.mean(axis=0)
    variances, axes = np.linalg.eigh(x.T @ x / len(x))
    whitening = (axes[:, -COMPONENTS:] / np.sqrt(variances[-COMPONENTS:])).T
    w = rotate(rng, x @ whitening.T, np.tanh, rate=2, momentum=0.6, steps=150)

    basis = np.linalg.pinv(w @ whitening).T.reshape(COMPONENTS, 3, -1)
    energy = np.sum((OPPONENT @ np.linalg.inv(forward @ CONES) @ basis) ** 2, axis=2)
    lightness = energy[:, 0] / energy.sum(axis=1)
    coloured = lightness <= 0.5
    return {
        "achromatic": float(np.sum(~coloured)),
        "blue_yellow": float(np.sum(coloured & (energy[:, 1] > energy[:, 2]))),
        "red_green": float(np.sum(coloured & (energy[:, 1] <= energy[:, 2]))),
        "mixed": float(np.sum(np.abs(lightness - 0.5) < 0.25)),
    }


def cases() -> Iterator[Case]:
    yield Case(values=mean_over_seeds(2, measure, [halved(photo) for photo in log_cones(BUILTIN)]))
