"""The PSNR that three priors reach: spectrum, marginals and scale mixture (Portilla et al. 2003)."""

from collections.abc import Iterator

import numpy as np
from scipy import fft, special

from .common import Array, Case, Complex, Random, Values, display, frequencies, mean_over_seeds, ring_means
from .subbands import octaves_from, raised_cosine

NOISE = 25
SIGMA = NOISE / 255


def wiener(noisy: Array) -> Array:
    """Fit a power law to the rings' power less the noise's, and keep each frequency's share of signal."""
    spectrum = fft.fft2(noisy)
    frequency, power = ring_means(np.abs(spectrum) ** 2 / noisy.size - SIGMA**2, 1 / 128, 1 / 8, 16)
    line = np.polyfit(np.log(frequency), np.log(power), 1)
    radius, _ = frequencies(noisy.shape)
    signal = np.exp(np.polyval(line, np.log(np.maximum(radius, 1e-9))))
    return np.asarray(fft.ifft2(spectrum * signal / (signal + SIGMA**2)).real)


def pyramid(shape: tuple[int, ...]) -> Iterator[tuple[Complex, int]]:
    """Yield each band but the low-pass of a self-inverting pyramid, with the spacing of its neighbours."""
    radius, angle = frequencies(shape)
    for k in range(4):
        angular = 0.8**0.5 * np.cos(angle - k * np.pi / 4) ** 3
        high = (raised_cosine(np.minimum(octaves_from(0.5, radius), 0)) * angular) ** 2
        # The Nyquist row and column stand for both signs of frequency.
        opposite = np.roll(high[::-1, ::-1], 1, (0, 1))
        yield np.sqrt((high + opposite) / 2).astype(np.complex64), 1
        for scale in range(4):
            yield 1j * raised_cosine(octaves_from(0.25 / 2**scale, radius)) * angular, 2**scale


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


def mixture(band: Array, noise_autocovariance: Array, spacing: int) -> Array:
    """Return the Bayesian least-squares estimate of each coefficient from its 3×3 neighbourhood."""
    offsets = spacing * (np.array(list(np.ndindex(3, 3))) - 1)
    y = np.array([np.roll(band, offset, (0, 1)).ravel() for offset in offsets])
    lags = offsets[:, None] - offsets
    root = np.linalg.cholesky(noise_autocovariance[lags[..., 0], lags[..., 1]]).astype(np.float32)
    white = np.linalg.inv(root) @ y
    variances, axes = np.linalg.eigh(white @ white.T / band.size)
    u = axes.T @ white
    signal = np.outer(np.exp(np.arange(-20.5, 4, 2, dtype=np.float32)), np.maximum(variances - 1, 1e-4))
    estimates = ((root @ axes)[4] * signal / (signal + 1)) @ u
    log_likelihood = -0.5 * (1 / (signal + 1) @ u**2 + np.log1p(signal).sum(axis=1, keepdims=True))
    return np.asarray(np.sum(special.softmax(log_likelihood, axis=0) * estimates, axis=0).reshape(band.shape))


def by_bands(noisy: Array) -> tuple[Array, Array]:
    """Denoise in both ways. Adding only each band's change leaves the low-pass band as it is."""
    spectrum = fft.fft2(noisy)
    marginal, local = spectrum.copy(), spectrum.copy()
    for transfer, spacing in pyramid(noisy.shape):
        band = fft.ifft2(transfer * spectrum).real
        noise = SIGMA**2 * fft.ifft2(np.abs(transfer).astype(float) ** 2).real
        marginal += transfer.conj() * fft.fft2(shrink(band, noise[0, 0]) - band)
        local += transfer.conj() * fft.fft2(mixture(band, noise, spacing) - band)
    return fft.ifft2(marginal).real, fft.ifft2(local).real


def measure(rng: Random, clean: Array) -> Values:
    noisy = clean + SIGMA * rng.standard_normal(clean.shape, np.float32)
    marginal, local = by_bands(noisy)
    versions = {"noisy": noisy, "wiener": wiener(noisy), "marginal": marginal, "gsm": local}
    return {f"psnr_{name}": -10 * np.log10(np.mean((x - clean) ** 2)) for name, x in versions.items()}


def cases() -> Iterator[Case]:
    for photo in ("builtin:cameraman", "builtin:astronaut", "builtin:mountain"):
        values = mean_over_seeds(2, measure, display(photo))
        yield Case(inputs=[photo], settings={"noise": NOISE}, values=values)
