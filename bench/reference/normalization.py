"""The weights with which neighbours' energies predict a filter's variance (Schwartz and Simoncelli 2001)."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from .common import BUILTIN, Array, Case, display, shared_bits
from .subbands import INSIDE, fit_variance, subband

NOISE, SPACING = 0.02, 12
PEAKS = {"off": (0.125, 0.0625), "on": (0.25, 0.125, 0.0625)}  # By the setting of three_scales.


class Filter(NamedTuple):
    peak: float = 0.125
    degrees: int = 0
    dx: int = 0
    dy: int = 0


NEURON = Filter()


class Fit(NamedTuple):
    weights: dict[Filter, float]
    constant: float  # σ²
    target: Array  # L² + η², at each sample
    variance: Array  # its prediction


def mirror_groups(three_scales: str) -> list[list[Filter]]:
    """Group the pool's filters with their mirror images, which share one weight."""
    groups = defaultdict(list)
    offsets = (-SPACING, 0, SPACING)
    for peak, degrees, dx, dy in product(PEAKS[three_scales], (0, 45, 90, 135), offsets, offsets):
        member = Filter(peak, degrees, dx, dy)
        turned = (180 - degrees) % 180
        mirrors = {member, Filter(peak, turned, -dx, dy), Filter(peak, turned, dx, -dy)}
        mirrors.add(Filter(peak, degrees, -dx, -dy))
        if member != NEURON:
            groups[frozenset(mirrors)].append(member)
    return list(groups.values())


def sampled(band: Array, at: Filter) -> Array:
    return np.roll(band, (-at.dy, -at.dx), (0, 1))[INSIDE][::8, ::8].ravel()


@cache
def observe(three_scales: str) -> tuple[Array, Array]:
    """Return the neuron's responses to all the photos, and each group's summed energy with a constant."""
    groups = mirror_groups(three_scales)
    kinds = {(member.peak, member.degrees) for group in groups for member in group}
    responses, features = [], []
    for photo in BUILTIN:
        image = display(photo)
        energy = {kind: np.abs(subband(image, *kind)) ** 2 / 2 for kind in kinds}
        responses.append(sampled(subband(image).imag, NEURON))
        sums = [sum(sampled(energy[f.peak, f.degrees], f) for f in group) for group in groups]
        features.append(np.column_stack([*sums, np.ones(len(responses[-1]))]))
    return np.concatenate(responses), np.concatenate(features)


@cache
def fit(three_scales: str, noise: float) -> Fit:
    groups = mirror_groups(three_scales)
    responses, features = observe(three_scales)
    target = responses**2 + noise**2
    weights = fit_variance(features, target, np.append(np.full(len(groups), 0.01), 0.0004))
    by_filter = {member: weights[k] for k, group in enumerate(groups) for member in group}
    return Fit(by_filter, weights[-1], target, features @ weights)


def cases() -> Iterator[Case]:
    three_scales = "off"
    weights, constant, target, variance = fit(three_scales, NOISE)
    responses, _ = observe(three_scales)
    noiseless = fit(three_scales, 0).variance
    yield Case(
        settings={"three_scales": three_scales, "noise": NOISE},
        values={
            "samples": len(target),
            "cost": float(np.mean(np.log(variance) + target / variance)) / 2,
            "mean_ratio": float(np.mean(target / variance)),
            "sigma": constant**0.5,
            "bits_before": shared_bits(noiseless, responses),
            "bits_after": shared_bits(noiseless, responses / np.sqrt(noiseless)),
            "weight_oblique": weights[Filter(degrees=45)],
            "weight_ends": weights[Filter(dy=SPACING)],
            "weight_coarser": weights[Filter(peak=0.0625)],
        },
    )
