"""The most informative linear filter under a power budget (Atick and Redlich 1992), beside human vision."""

from collections.abc import Iterator

import numpy as np
from scipy import optimize, special

from .common import Array, Case, Values

ALPHA, BUDGET = 2, 10
F = np.arange(0.025, 60, 0.05)  # cycles per degree


def response_power(level: Array | float, snr: Array) -> Array:
    """Return the power that each input gets at a water level, in units of output noise."""
    return np.asarray(np.maximum(0, 2 * level / (1 + np.sqrt(1 + 4 * level / snr)) - 1))


def sensitivity(luminance: float) -> Array:
    optics = 0.78 * np.exp(-0.172 * F) + 0.22 * np.exp(-0.037 * F)
    snr = 10 * luminance * optics**2 / (F**2 + 0.3**2) ** (ALPHA / 2)

    def excess(log_level: float) -> float:
        return float(np.average(response_power(np.exp(log_level), snr), weights=F)) - BUDGET

    power = response_power(np.exp(optimize.brentq(excess, -20, 40)), snr)
    return np.asarray(7.1 * optics * np.sqrt(10 * luminance * power / (1 + snr)))


def barten(luminance: float) -> Array:
    """Return Barten's (2004) formula, for a field 10 degrees wide."""
    optics = np.exp(-0.0016 * F**2 * (1 + 100 / luminance) ** 0.08)
    size = 1 + 144 / 10**2 + 0.64 * F**2
    noise = 63 / luminance**0.83 + 1 / (1 - np.exp(-0.02 * F**2))
    return np.asarray(5200 * optics / np.sqrt(size * noise))


def measure(luminance: float) -> Values:
    s = sensitivity(luminance)
    radii = np.linspace(0, 1, 1001)  # degrees
    field = special.j0(2 * np.pi * np.outer(radii, F)) @ (s * F)
    return {
        "peak_frequency": F[s.argmax()],
        "barten_peak_frequency": F[barten(luminance).argmax()],
        "low_frequency_share": s[0] / s.max(),
        "surround_depth": max(0, -field.min() / field[0]),
    }


def cases() -> Iterator[Case]:
    for luminance in (100, 1, 0.01):
        yield Case(
            settings={"luminance": luminance, "alpha": ALPHA, "budget": BUDGET}, values=measure(luminance)
        )
