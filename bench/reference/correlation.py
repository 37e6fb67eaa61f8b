"""Pearson's correlation of pixels a distance apart."""

from collections.abc import Iterator

import numpy as np

from .common import BUILTIN, Case, display


def cases() -> Iterator[Case]:
    for photo in BUILTIN:
        image = display(photo)
        for distance in (1, 16):
            r = np.corrcoef(image[:, :-distance].ravel(), image[:, distance:].ravel())[0, 1]
            yield Case(
                inputs=[photo],
                settings={"encoding": "display", "direction": "horizontal", "distance": distance},
                values={"r": r},
            )
