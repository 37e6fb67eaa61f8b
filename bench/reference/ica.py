"""The rotation of whitened patches that minimises the mean of log cosh y."""

from collections.abc import Callable, Iterator

import numpy as np

from peers.common import PATCHES, batches, log_photos, patches

from . import gabor
from .common import Array, Case, Random, Values, kurtosis, mean_over_seeds


def whitened(rng: Random, side: int, components: int) -> tuple[Array, Array]:
    """Return whitened patches z = Vx as rows, and V."""
    x = patches(log_photos(), side, PATCHES, int(rng.integers(2**32)))
    x -= x.mean(axis=0)
    variances, axes = np.linalg.eigh(x.T @ x / len(x))
    whitening = (axes[:, -components:] / np.sqrt(variances[-components:])).T
    return x @ whitening.T, whitening


def rotate(
    rng: Random, z: Array, score: Callable[[Array], Array], rate: float, momentum: float, steps: int
) -> Array:
    """Descend over orthogonal W, from a random one. The score is the objective's slope at y = Wz."""
    w: Array = np.linalg.qr(rng.standard_normal((z.shape[1], z.shape[1]), np.float32)).Q
    turn = np.zeros_like(w)
    for batch, decay in batches(np.asarray(z, np.float32), 2500, steps):
        y = batch @ w.T
        moment = score(y).T @ y / len(y)
        turn = momentum * turn + rate * decay * (moment.T - moment)
        w = w + turn @ w
        w = 1.5 * w - 0.5 * w @ w.T @ w
    return w


def measure(rng: Random, side: int, components: int, with_shapes: bool) -> Values:
    z, whitening = whitened(rng, side, components)
    w = rotate(rng, z, np.tanh, rate=2, momentum=0.6, steps=150)
    y = z @ w.T
    values = {"objective": float(np.mean(np.log(np.cosh(y)), dtype=float))}
    if with_shapes:
        values["kurtosis"] = float(np.median([kurtosis(response) for response in y.T]))
        values |= gabor.shapes(np.linalg.pinv(w @ whitening).T)
    return values


def cases() -> Iterator[Case]:
    usual: dict[str, str | float] = {"encoding": "log", "patches": PATCHES}
    # The three methods seek the same components, so all are held to one answer.
    values = mean_over_seeds(3, measure, 12, 100, True)
    for method in ("rotation", "fastica", "infomax"):
        yield Case(settings=usual | {"method": method, "patch": 12, "components": 100}, values=values)
    values = mean_over_seeds(2, measure, 16, 144, False)
    yield Case(settings=usual | {"method": "rotation", "patch": 16, "components": 144}, values=values)
