"""The PSNR that three priors reach: spectrum, marginals and scale mixture (Portilla et al. 2003)."""

import math
from collections.abc import Iterator

import numpy as np
from scipy import fft, special

from .common import Array, Case, Complex, Random, Values, display, frequencies, mean_over_seeds
from .subbands import octaves_from, raised_cosine

NOISE = 25
SIGMA = NOISE / 255
SCALES, ORIENTATIONS, MARGIN = 5, 8, 32


def wiener(noisy: Array) -> Array:
    """Keep each ring's share of signal, which is its power less the noise's. Cosines mirror the borders."""
    spectrum = fft.dctn(noisy, norm="ortho")
    fy, fx = (np.arange(n) / (2 * n) for n in noisy.shape)
    ring = np.floor(4 * np.log2(np.maximum(np.hypot(fx, fy[:, None]), 2**-12)) + 48).astype(int)
    power = (np.bincount(ring.ravel(), spectrum.ravel() ** 2) / np.maximum(np.bincount(ring.ravel()), 1))[
        ring
    ]
    return np.asarray(fft.idctn(spectrum * np.maximum(1 - SIGMA**2 / power, 0), norm="ortho"))


def pyramid(shape: tuple[int, ...]) -> Iterator[tuple[Complex, Complex, int]]:
    """Yield each band but the low-pass of a self-inverting pyramid, with its parent and its spacing."""
    radius, angle = frequencies(shape)
    rings = [raised_cosine(octaves_from(0.25 / 2**scale, radius)) for scale in range(SCALES + 1)]
    gain = np.sqrt(
        4 ** (ORIENTATIONS - 1) / (ORIENTATIONS * math.comb(2 * ORIENTATIONS - 2, ORIENTATIONS - 1))
    )
    for k in range(ORIENTATIONS):
        angular = float(gain) * np.cos(angle - k * np.pi / ORIENTATIONS) ** (ORIENTATIONS - 1)
        high = (raised_cosine(np.minimum(octaves_from(0.5, radius), 0)) * angular) ** 2
        # The Nyquist row and column stand for both signs of frequency.
        opposite = np.roll(high[::-1, ::-1], 1, (0, 1))
        bands = [
            np.sqrt((high + opposite) / 2).astype(np.complex64),
            *(1j * ring * angular for ring in rings),
        ]
        for i in range(SCALES + 1):
            yield bands[i], bands[i + 1], 2 ** max(i - 1, 0)


def shrink(band: Array, noise: float) -> Array:
    """Return the posterior mean under the generalized Gaussian that has the signal's moments."""
    variance = max(float(np.mean(band**2)) - noise, 0.01 * noise)
    kurtosis = (np.mean(band**4) - 6 * variance * noise - 3 * noise**2) / variance**2
    exponents = np.linspace(0.4, 2, 161)
    first, third, fifth = (special.gamma(k / exponents) for k in (1, 3, 5))
    best = np.argmin(np.abs(first * fifth / third**2 - kurtosis))
    scale = np.sqrt(variance * first[best] / third[best])
    reach = np.abs(band).max()
    x, y = np.linspace(-1.5 * reach, 1.5 * reach, 4001), np.linspace(-reach, reach, 257)
    log_posterior = -(np.abs(x / scale) ** exponents[best]) - (y[:, None] - x) ** 2 / (2 * noise)
    return np.asarray(np.interp(band, y, special.softmax(log_posterior, axis=1) @ x), np.float32)


def neighbourhoods(band: Array, parent: Array, spacing: int) -> Array:
    offsets = spacing * (np.array(list(np.ndindex(3, 3))) - 1)
    return np.array([*(np.roll(band, offset, (0, 1)).ravel() for offset in offsets), parent.ravel()])


def mixture(y: Array, noise_covariance: Array) -> Array:
    """Return the Bayesian least-squares estimate of each neighbourhood's middle."""
    root = np.linalg.cholesky(noise_covariance).astype(np.float32)
    white = np.linalg.inv(root) @ y
    variances, axes = np.linalg.eigh(white @ white.T / y.shape[1])
    u = axes.T @ white
    signal = np.outer(np.exp(np.arange(-20.5, 4, 2, dtype=np.float32)), np.maximum(variances - 1, 1e-4))
    estimates = ((root @ axes)[4] * signal / (signal + 1)) @ u
    log_likelihood = -0.5 * (1 / (signal + 1) @ u**2 + np.log1p(signal).sum(axis=1, keepdims=True))
    return np.asarray(np.sum(special.softmax(log_likelihood, axis=0) * estimates, axis=0))


def by_bands(noisy: Array) -> tuple[Array, Array]:
    """Denoise in both ways. Adding only each band's change leaves the low-pass band as it is."""
    spectrum = fft.fft2(np.pad(noisy, MARGIN, "reflect"))
    marginal, local = spectrum.copy(), spectrum.copy()
    for transfer, coarser, spacing in pyramid(spectrum.shape):
        band, parent = (fft.ifft2(t * spectrum).real for t in (transfer, coarser))
        # An impulse has the flat spectrum of white noise.
        impulse = neighbourhoods(fft.ifft2(transfer).real, fft.ifft2(coarser).real, spacing).astype(float)
        noise = SIGMA**2 * impulse @ impulse.T
        estimate = mixture(neighbourhoods(band, parent, spacing), noise).reshape(band.shape)
        marginal += transfer.conj() * fft.fft2(shrink(band, noise[4, 4]) - band)
        local += transfer.conj() * fft.fft2(estimate - band)
    inside = (slice(MARGIN, -MARGIN),) * 2
    return fft.ifft2(marginal).real[inside], fft.ifft2(local).real[inside]


def measure(rng: Random, clean: Array) -> Values:
    noisy = clean + SIGMA * rng.standard_normal(clean.shape, np.float32)
    marginal, local = by_bands(noisy)
    versions = {"noisy": noisy, "wiener": wiener(noisy), "marginal": marginal, "gsm": local}
    return {f"psnr_{name}": -10 * np.log10(np.mean((x - clean) ** 2)) for name, x in versions.items()}


def cases() -> Iterator[Case]:
    for photo in ("builtin:cameraman", "builtin:astronaut", "builtin:mountain"):
        values = mean_over_seeds(1, measure, display(photo))
        yield Case(inputs=[photo], settings={"noise": NOISE}, values=values)
