"""Gratings shown to the neuron that `normalization` fits: R = L² / (Σ w·E + σ²)."""

import csv
from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy import fft, optimize

from peers.common import PHOTOS

from .common import Array, Case, Complex, Values
from .normalization import NEURON, NOISE, Filter, fit
from .subbands import transfer

SIDE = 128
LOW, HIGH = 0.05, 1.0  # The contrasts at which tuning curves are compared.
CONTRAST, MASK, SURROUND, INNER = 0.2, 0.5, 0.5, 24
Y, X = np.mgrid[:SIDE, :SIDE] - SIDE // 2
PHASES = np.arange(8) * np.pi / 4


class Grating(NamedTuple):
    contrast: float
    degrees: float = 0
    frequency: float = 0.125
    inner: float = -np.inf  # diameter
    outer: float = np.inf


def disc(diameter: float) -> Array:
    return np.asarray(np.clip(diameter / 2 - np.hypot(X, Y) + 0.5, 0, 1))


def kernel(f: Filter) -> Complex:
    impulse = fft.ifft2(transfer((SIDE, SIDE), f.peak, f.degrees))
    return np.asarray(impulse[(f.dy - Y) % SIDE, (f.dx - X) % SIDE].ravel())


class Neuron:
    def __init__(self, noise: float, three_scales: str = "off") -> None:
        weights, self.constant, _, _ = fit(three_scales, noise)
        self.weights = np.array(list(weights.values()))
        self.drives: dict[Grating, Complex] = {}
        self.kernels = np.array([kernel(f) for f in (NEURON, *weights)])

    def drive(self, g: Grating) -> Complex:
        if (shape := g._replace(contrast=1)) not in self.drives:
            self.drives[shape] = self.filtered(shape)
        return np.asarray(g.contrast * self.drives[shape])

    def filtered(self, g: Grating) -> Complex:
        """Return every filter's response (columns) to each phase of a grating (rows)."""
        angle = np.radians(g.degrees)
        wave = 2 * np.pi * g.frequency * (X * np.cos(angle) + Y * np.sin(angle))
        amplitude = 0.5 * g.contrast * (disc(g.outer) - disc(g.inner))
        cosine = self.kernels @ (amplitude * np.cos(wave)).astype(np.float32).ravel()
        sine = self.kernels @ (amplitude * np.sin(wave)).astype(np.float32).ravel()
        return np.asarray(np.outer(np.cos(PHASES), cosine) + np.outer(np.sin(PHASES), sine))

    def response(self, *gratings: Grating) -> float:
        """Average over every combination of the gratings' phases."""
        z = np.array([sum(drives) for drives in product(*map(self.drive, gratings))])
        pool = np.abs(z[:, 1:]) ** 2 / 2 @ self.weights
        return float(np.mean(z[:, 0].imag ** 2 / (pool + self.constant)))

    def kept(self, other: Grating) -> float:
        """Return the share of the response to the centre that is left when another grating is added."""
        centre = Grating(CONTRAST, outer=16)
        return self.response(centre, other) / self.response(centre)

    def half_saturation(self) -> float:
        half = self.response(Grating(1)) / 2
        return float(optimize.brentq(lambda c: self.response(Grating(c)) - half, 0, 1, xtol=1e-6))


def width_at_half_height(x: Array, responses: list[float]) -> float:
    fine = np.linspace(x[0], x[-1], 10_000)
    return float(np.ptp(fine[np.interp(fine, x, responses) >= max(responses) / 2]))


def curves(neuron: Neuron, name: str, contrast: float) -> Values:
    angles = np.linspace(-90, 90, 91)
    by_angle = [neuron.response(Grating(contrast, degrees=angle)) for angle in angles]
    octaves = np.linspace(np.log2(0.0625), np.log2(0.35), 100)
    by_frequency = [neuron.response(Grating(contrast, frequency=2**octave)) for octave in octaves]
    by_diameter = {d: neuron.response(Grating(contrast, outer=d)) for d in range(2, 49)}
    best = max(by_diameter, key=by_diameter.__getitem__)
    values = {
        f"halfwidth_{name}": width_at_half_height(angles, by_angle) / 2,
        f"bandwidth_{name}": width_at_half_height(octaves, by_frequency),
        f"diameter_{name}": best,
    }
    if contrast == HIGH:
        values["diameter_drop"] = 1 - by_diameter[48] / by_diameter[best]
    return values


def effects(neuron: Neuron) -> Values:
    surround = Grating(SURROUND, inner=INNER)
    frequencies = np.geomspace(0.0625, 0.35, 100).tolist()
    return {
        "response_max": neuron.response(Grating(1)),
        "half_saturation": neuron.half_saturation(),
        "saturation_ratio": neuron.response(Grating(1, degrees=30)) / neuron.response(Grating(1)),
        "cross_orientation": neuron.kept(Grating(MASK, degrees=90, outer=16)),
        "surround_parallel": neuron.kept(surround),
        "surround_orthogonal": neuron.kept(surround._replace(degrees=90)),
        "surround_alone": neuron.response(surround) / neuron.response(Grating(CONTRAST, outer=16)),
        "surround_trough": min(frequencies, key=lambda f: neuron.kept(surround._replace(frequency=f))),
        **curves(neuron, "low", LOW),
        **curves(neuron, "high", HIGH),
    }


type Row = dict[str, str]


def explained(name: str, predict: Callable[[Row, float, float], float], preferred: float = 0) -> float:
    """Return the share of a cell's variance explained at the best gain, contrast scale and preference."""
    with (PHOTOS.parent / "measured" / f"{name}.csv").open() as file:
        rows = list(csv.DictReader(file))
    rates = np.array([float(row["rate_spikes_per_s"]) for row in rows])

    def unexplained(free: Array) -> float:
        model = np.array([predict(row, np.exp(free[0]), free[1]) for row in rows])
        return float(np.mean((rates - model * (rates @ model) / (model @ model)) ** 2) / rates.var())

    return 1 - float(optimize.minimize(unexplained, [0, preferred], options={"eps": 1e-3, "gtol": 1e-3}).fun)


def recordings(neuron: Neuron) -> Values:
    def masked(row: Row, scale: float, _: float) -> float:
        mask = Grating(scale * float(row["mask_contrast"]), degrees=90, outer=16)
        return neuron.response(Grating(scale * float(row["contrast"]), outer=16), mask)

    def surrounded(row: Row, scale: float, _: float) -> float:
        contrast = 0 if row["surround"] == "none" else scale * SURROUND
        surround = Grating(contrast, degrees=90 if row["surround"] == "orthogonal" else 0, inner=INNER)
        return neuron.response(Grating(scale * float(row["contrast"]), outer=16), surround)

    def turned(row: Row, scale: float, preferred: float) -> float:
        degrees = float(row["orientation_deg"]) - preferred
        return neuron.response(Grating(scale * float(row["contrast"]), degrees))

    return {
        "explained_mask": explained("v1_masking_freeman2002", masked),
        "explained_surround": explained("v1_surround_contrast_cavanaugh2002", surrounded),
        "explained_orientation": explained("v1_orientation_skottun1987", turned, preferred=-30),
    }


def cases() -> Iterator[Case]:
    usual: dict[str, str | float] = {
        "three_scales": "off",
        "noise": NOISE,
        "contrast": CONTRAST,
        "mask": MASK,
        "surround": SURROUND,
        "inner_diameter": INNER,
    }
    neuron = Neuron(NOISE)
    yield Case(settings=usual, values=effects(neuron))
    finer = Neuron(NOISE, "on")
    yield Case(settings=usual | {"three_scales": "on"}, values=effects(finer) | recordings(finer))
    for inner in (16, 28):
        kept = neuron.kept(Grating(SURROUND, inner=inner))
        yield Case(settings=usual | {"inner_diameter": inner}, values={"surround_parallel": kept})
    quiet = 0.002
    yield Case(settings=usual | {"noise": quiet}, values={"half_saturation": Neuron(quiet).half_saturation()})
