"""Rewrites testdata/reference.json for the lessons that the arguments name, or for all that have a module."""

import json
import sys
import time
from dataclasses import asdict
from importlib import import_module
from pathlib import Path

from .common import Case

HERE = Path(__file__).parent
LESSONS = HERE.parents[1] / "app" / "lessons"


def module_of(lesson: str) -> str:
    return lesson.replace("-", "_")


def write(lesson: str) -> None:
    cases: list[Case] = list(import_module(f"{__package__}.{module_of(lesson)}").cases())
    for case in cases:
        # The later digits depend on the machine's BLAS.
        case.values = {name: float(f"{round(value, 7):.5g}") for name, value in case.values.items()}
    document = {
        "made_by": f"make reference ARGS={lesson}",
        "cases": [asdict(case) for case in cases],
    }
    path = LESSONS / lesson / "testdata" / "reference.json"
    text = json.dumps(document, indent=2, ensure_ascii=False, allow_nan=False)
    path.parent.mkdir(exist_ok=True)
    path.write_text(text + "\n", encoding="utf-8")


def main(asked: list[str]) -> None:
    known = sorted(path.name for path in LESSONS.iterdir() if (HERE / f"{module_of(path.name)}.py").exists())
    for lesson in asked:
        if lesson not in known:
            sys.exit(f"reference: {lesson} has no module; choose from {', '.join(known)}")
    for lesson in asked or known:
        start = time.process_time()
        write(lesson)
        print(f"{lesson}: {time.process_time() - start:.1f} CPU seconds", flush=True)


main(sys.argv[1:])
