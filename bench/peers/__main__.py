"""Runs the task that the arguments name, and prints its outcome as JSON. Imports are not timed."""

import json
import sys
from pathlib import Path

from . import ica, images, sparse
from .common import Outcome


def run(arguments: list[str]) -> Outcome:
    match arguments:
        case ["ica", side, components]:
            return ica.library(int(side), int(components))
        case ["ica-loop", folder, repeats]:
            return ica.loop(Path(folder), int(repeats))
        case ["ica-judge", filters]:
            return ica.judge(Path(filters))
        case ["sparse"]:
            return sparse.library()
        case ["sparse-loop", folder, repeats]:
            return sparse.loop(Path(folder), int(repeats))
        case ["sparse-judge", atoms]:
            return sparse.judge(Path(atoms))
        case ["pyramid", folder, width, height, repeats]:
            return images.pyramid(Path(folder), int(width), int(height), int(repeats))
        case ["jpeg2000", folder, rate, repeats, *paths]:
            return images.jpeg2000(Path(folder), float(rate), int(repeats), [Path(path) for path in paths])
        case ["spectrum", threads, *paths]:
            return images.spectrum([Path(path) for path in paths], int(threads))
    sys.exit(f"there is no task {arguments}")


print(json.dumps(run(sys.argv[1:])._asdict()))
