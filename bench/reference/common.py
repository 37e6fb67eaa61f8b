"""Cases, and the images that they are computed from."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from scipy import fft

from peers.common import PHOTOS, luminance

type Array = NDArray[np.floating]
type Complex = NDArray[np.complexfloating]
type Values = dict[str, float]
type Random = np.random.Generator

BUILTIN = [f"builtin:{path.stem}" for path in sorted(PHOTOS.glob("*.png"))]


@dataclass(kw_only=True)
class Case:
    """What `peel run` should report. No inputs means the lesson's own, such as all the built-in photos."""

    inputs: list[str] = field(default_factory=list)
    settings: dict[str, str | float] = field(default_factory=dict)
    values: Values


def mean_over_seeds[*Ts](seeds: int, measure: Callable[[Random, *Ts], Values], *arguments: *Ts) -> Values:
    runs = [measure(np.random.default_rng(seed), *arguments) for seed in range(seeds)]
    return {name: float(np.mean([run[name] for run in runs])) for name in runs[0]}


def display(builtin: str) -> Array:
    """Return a built-in photo's luminance on the sRGB curve, from 0 to 1."""
    y = luminance(PHOTOS / f"{builtin.removeprefix('builtin:')}.png")
    return np.where(y <= 0.0031308, 12.92 * y, 1.055 * y ** (1 / 2.4) - 0.055)


def image_of(rng: Random, inputs: list[str]) -> Array:
    """Return the image that Peel's inputs name. Controls are not clipped."""
    match inputs:
        case ["control:white"]:
            return 0.5 + 0.2 * rng.standard_normal((512, 512), np.float32)
        case [photo, "control:phases"]:
            image = display(photo)
            phases = np.angle(fft.fft2(rng.standard_normal(image.shape, np.float32)))
            phases[0, 0] = 0
            return np.asarray(fft.ifft2(np.abs(fft.fft2(image)) * np.exp(1j * phases)).real)
        case [photo]:
            return display(photo)
    raise ValueError(f"no image for {inputs}")


def frequencies(shape: tuple[int, ...]) -> tuple[Array, Array]:
    """Return the radius, in cycles per pixel, and the angle of each entry of an FFT."""
    fy = fft.fftfreq(shape[0]).astype(np.float32)[:, None]
    fx = fft.fftfreq(shape[1]).astype(np.float32)
    return np.hypot(fx, fy), np.arctan2(fy, fx)


def ring_means(power: Array, lowest: float, highest: float, rings: int) -> tuple[Array, Array]:
    """Return the mean frequency and the mean power of log-spaced rings."""
    radius, _ = frequencies(power.shape)
    edges = np.geomspace(lowest, highest, rings + 1)
    counts = np.histogram(radius, edges)[0]
    radii = np.histogram(radius, edges, weights=radius.astype(float))[0]
    powers = np.histogram(radius, edges, weights=power.astype(float))[0]
    return radii / counts, powers / counts


def kurtosis(x: Array) -> float:
    squares = np.square(x, dtype=float)
    return float(np.mean(squares**2) / np.mean(squares) ** 2)


def shared_bits(x: Array, y: Array, bins: int = 16) -> float:
    """Return the mutual information of two variables, each ranked into equally filled bins."""
    joint = np.histogram2d(x.argsort().argsort(), y.argsort().argsort(), bins)[0] / len(x)
    filled = joint[joint > 0]
    return float(np.sum(filled * np.log2(bins**2 * filled)))
