"""The shapes of learned atoms, from Gabor functions that SciPy fits to them."""

import math

import numpy as np
from scipy import fft, optimize

from .common import Array, Values, frequencies


def fit(atom: Array) -> tuple[float, Array]:
    """Return R², and x, y, angle, frequency, σ across the stripes and σ along them."""
    side = len(atom)
    atom = atom.astype(float) / np.linalg.norm(atom)
    y, x = np.indices(atom.shape).reshape(2, -1)

    def errors(parameters: Array) -> Array:
        x0, y0, angle, frequency, across, along = parameters
        u = (x - x0) * math.cos(angle) + (y - y0) * math.sin(angle)
        v = (y - y0) * math.cos(angle) - (x - x0) * math.sin(angle)
        wave = np.exp(-((u / across) ** 2 + (v / along) ** 2) / 2 + 2j * np.pi * frequency * u)
        pair = np.column_stack([wave.real, wave.imag])
        return np.asarray(pair @ np.linalg.lstsq(pair, atom.ravel())[0] - atom.ravel())

    radius, angle = frequencies((32, 32))
    peak = np.argmax(np.abs(fft.fft2(atom, (32, 32))) * (radius >= 0.03))
    centre = np.average([x, y], axis=1, weights=atom.ravel() ** 4)
    start = [*centre, angle.flat[peak], min(radius.flat[peak], 0.59)]
    bounds = [-1, -1, -np.inf, 0.02, 0.5, 0.5], [side, side, np.inf, 0.6, side, side]
    fits = [
        optimize.least_squares(errors, [*start, *widths], bounds=bounds, x_scale="jac", max_nfev=25)
        for widths in ((1.5, 2.5), (side / 4, side / 3))
    ]
    best = min(fits, key=lambda result: result.cost)
    return 1 - 2 * best.cost, best.x


def shapes(atoms: Array) -> Values:
    """Return the median R² of all rows, and the median shape of the good fits that lie inside the patch."""
    side = math.isqrt(atoms.shape[1])
    fits = [fit(atom.reshape(side, side)) for atom in atoms]
    r2 = np.array([quality for quality, _ in fits])
    x, y, _, frequency, across, along = np.transpose([parameters for _, parameters in fits])
    good = (r2 > 0.7) & (np.minimum(x, y) >= 1) & (np.maximum(x, y) <= side - 2)
    return {
        "gabor_r2": float(np.median(r2)),
        "shape_nx": float(np.median((across * frequency)[good])),
        "shape_ny": float(np.median((along * frequency)[good])),
    }
