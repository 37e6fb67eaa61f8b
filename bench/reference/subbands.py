"""Undecimated steerable subbands, and two ways to predict their local variance."""

import numpy as np
from scipy import fft

from .common import Array, Complex, frequencies

# This much of each side has seen the image's border wrap around.
BORDER = 32
INSIDE = np.s_[BORDER:-BORDER, BORDER:-BORDER]


def octaves_from(peak: float, radius: Array) -> Array:
    return np.log2(np.maximum(radius, 1e-9) / peak)


def raised_cosine(octaves: Array) -> Array:
    return np.where(np.abs(octaves) < 1, np.cos(np.pi / 2 * octaves), 0)


def transfer(shape: tuple[int, ...], peak: float, degrees: float) -> Array:
    """Return H = 2·B·max(0, cos(φ - θ))³. At 0 degrees it prefers vertical stripes."""
    radius, angle = frequencies(shape)
    angular = np.maximum(0, np.cos(angle - degrees * np.pi / 180)) ** 3
    return np.asarray(2 * raised_cosine(octaves_from(peak, radius)) * angular)


def subband(image: Array, peak: float = 0.125, degrees: float = 0) -> Complex:
    """Return the quadrature pair. Its imaginary part is the third derivative, L."""
    return np.asarray(fft.ifft2(transfer(image.shape, peak, degrees) * fft.fft2(image)))


def divided(band: Array, spacing: int) -> Array:
    """Divide by the deviation of a 5×5 grid of neighbours, with its centre left out."""
    steps = [spacing * step for step in range(-2, 3)]
    offsets = [(dy, dx) for dy in steps for dx in steps if dy or dx]
    variance = np.mean([np.roll(band**2, offset, (0, 1)) for offset in offsets], axis=0)
    return np.asarray(band / np.sqrt(variance + 0.0005**2))


def fit_variance(features: Array, target: Array, weights: Array, steps: int = 200) -> Array:
    """Minimise mean(ln v + target/v), for v = features·weights, by multiplicative updates."""
    for _ in range(steps):
        v = features @ weights
        weights = weights * ((target / v**2) @ features) / ((1 / v) @ features)
    return weights
