"""The information in noisy rectifying cells (Karklin and Simoncelli 2011), learned or with fixed filters.

The values are named after the bars of the lesson's Information page.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import special, stats

from .common import BUILTIN, Array, Case, Random, Values, display, mean_over_seeds

CELLS, BATCH, HELD_OUT = 32, 128, 6000
INPUT_NOISE, OUTPUT_NOISE = 0.3, 3.0
DISC = np.hypot(*(np.indices((10, 10)) - 4.5)) <= 5


class Cells(NamedTuple):
    v: Array  # A unit column for each cell, in whitened space.
    centre: Array
    width: Array


def draw_patches(rng: Random) -> Array:
    """Average 3×3 blocks, equalise, and cut discs in all eight turns and flips."""
    drawn = []
    for photo in BUILTIN:
        small = sliding_window_view(display(photo), (3, 3))[::3, ::3].mean(axis=(2, 3))
        ranks = stats.zscore(stats.rankdata(small)).reshape(small.shape)
        for view in (np.rot90(image, turns) for image in (ranks, ranks.T) for turns in range(4)):
            windows = sliding_window_view(view, DISC.shape)
            rows, columns = rng.integers(windows.shape[:2], size=(625, 2)).T
            drawn.append(windows[rows, columns][:, DISC])
    x = rng.permutation(np.concatenate(drawn))
    return np.asarray(x - x.mean(axis=0), np.float32)


class Retina:
    def __init__(self, rng: Random, patches: Array, input_noise: float, output_noise: float) -> None:
        self.rng, self.output_noise = rng, output_noise
        self.axes, variances, _ = np.linalg.svd(patches.T @ patches / len(patches), hermitian=True)
        deviations = np.sqrt(variances + input_noise**2)
        self.whiten = self.axes / deviations @ self.axes.T  # T
        self.colour = self.axes * deviations @ self.axes.T  # its inverse
        self.noise = input_noise**2 * self.whiten @ self.whiten  # D
        self.x = (patches + input_noise * rng.standard_normal(patches.shape, np.float32)) @ self.whiten

    def respond(self, cells: Cells, x: Array) -> tuple[Array, Array, Array, Array, Array]:
        """Return the slopes p and q of the ramp's two bends, its mean m, the gains g, and K₁ and K₂."""
        z = x @ cells.v - cells.centre
        a, b = 3 * (z + cells.width / 2), 3 * (z - cells.width / 2)
        m = np.mean(np.logaddexp(0, a) - np.logaddexp(0, b), axis=0) / 3
        p, q = special.expit(a), special.expit(b)
        g = (p - q) / (m * self.output_noise)
        g[g < 1e-6] = 0  # Products of smaller gains are subnormal, and very slow.
        overlaps = np.array([cells.v.T @ cells.v, cells.v.T @ self.noise @ cells.v])
        k = np.eye(CELLS, dtype=np.float32) + overlaps[:, None] * (g[:, :, None] * g[:, None])
        return p, q, m, g, k

    def bits(self, cells: Cells) -> float:
        *_, k = self.respond(cells, self.x[:HELD_OUT])
        total, noise = np.linalg.slogdet(k).logabsdet
        return float(np.mean(total - noise) / np.log(4))

    def gradient(self, cells: Cells) -> Cells:
        """Return the slope of J = mean ½(ln|K₁| - ln|K₂|) on one batch, with that of V multiplied by T⁻¹."""
        x = self.x[self.rng.integers(HELD_OUT, len(self.x), BATCH)]
        p, q, m, g, k = self.respond(cells, x)
        inverses = np.linalg.inv(k)
        e = np.einsum("bii->bi", inverses[1] - inverses[0])
        price = e.mean(axis=0) / m
        by_drive = 3 * e * (1 - p - q) - price * (p - q)
        s1, s2 = np.mean(inverses * (g[:, :, None] * g[:, None]), axis=1)
        by_v = cells.v @ s1 - self.noise @ cells.v @ s2 + x.T @ by_drive / BATCH
        by_v -= cells.v * np.sum(by_v * cells.v, axis=0)
        by_width = 1.5 * e * (1 / np.tanh(1.5 * cells.width) - (p - q)) - price * (p + q) / 2
        return Cells(self.colour @ by_v, -by_drive.mean(axis=0), by_width.mean(axis=0))

    def learn(self, filters: Array, steps: int, filter_rate: float) -> Cells:
        """Climb by Adam, with one second moment for each filter. The rates fall after 30% of the steps."""
        cells = constrained(self.colour @ filters, np.zeros(CELLS, np.float32), np.full(CELLS, 3, np.float32))
        means = [np.zeros_like(part) for part in cells]
        squares = [np.zeros_like(cells.centre) for _ in cells]
        for step in range(1, steps + 1):
            decay = min(1, (1 - step / steps) / 0.7)
            moved = []
            for i, slope in enumerate(self.gradient(cells)):
                means[i] += 0.1 * (slope - means[i])
                squares[i] += 0.01 * (np.atleast_2d(slope**2).mean(axis=0) - squares[i])
                direction = means[i] / (1 - 0.9**step) / (np.sqrt(squares[i] / (1 - 0.99**step)) + 1e-8)
                moved.append(cells[i] + decay * (filter_rate, 0.03, 0.03)[i] * direction)
            cells = constrained(*moved)
        return cells


def constrained(v: Array, centre: Array, width: Array) -> Cells:
    return Cells(v / np.linalg.norm(v, axis=0), centre, np.clip(width, 2, 12))


def measure(rng: Random) -> Values:
    patches = draw_patches(rng)
    retina = Retina(rng, patches, INPUT_NOISE, OUTPUT_NOISE)
    quiet = Retina(rng, patches, 0.05, 0.3)
    random = rng.standard_normal((patches.shape[1], CELLS), np.float32)
    half = retina.axes[:, : CELLS // 2]
    rivals: dict[str, Array] = {
        "PCA ±": np.hstack([half, -half]),
        "random": random,
        "PCA": retina.axes[:, :CELLS],
        "low-noise": quiet.whiten @ quiet.learn(random, 2000, 0.04).v,
    }
    values = {name: retina.bits(retina.learn(filters, 600, 0)) for name, filters in rivals.items()}
    return {"learned": retina.bits(retina.learn(random, 2000, 0.04)), **values}


def cases() -> Iterator[Case]:
    yield Case(
        settings={
            "encoding": "display",
            "equalise": "on",
            "cells": CELLS,
            "cost": "mean",
            "input_noise": INPUT_NOISE,
            "output_noise": OUTPUT_NOISE,
        },
        values=mean_over_seeds(2, measure),
    )
