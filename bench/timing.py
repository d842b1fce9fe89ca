"""Ways to measure, and to print what was measured."""

import subprocess
import tempfile
import timeit
from collections.abc import Callable
from pathlib import Path

Word = str | Path


def best(work: Callable[[], object], runs: int = 5) -> float:
    return min(timeit.repeat(work, number=1, repeat=runs))


def run(*command: Word) -> None:
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)


def seconds(*command: Word, runs: int = 5) -> float:
    return best(lambda: run(*command), runs)


def megabytes(*command: Word) -> float:
    """The peak of resident memory. A child of this process would start from our own."""
    with tempfile.NamedTemporaryFile("r") as file:
        run("/usr/bin/time", "--format=%M", "--output", file.name, *command)
        return int(file.read()) / 1024


def figures(*command: Word) -> dict[str, float]:
    """What one of the C++ benchmarks prints."""
    lines = subprocess.check_output(command, text=True).splitlines()
    return {name: float(value) for name, value in (line.split("\t") for line in lines)}


def duration(time: float) -> str:
    scale, unit = next(
        u for u in ((1, "s"), (1e3, "ms"), (1e6, "µs"), (1e9, "ns")) if time * u[0] >= 1
    )
    return f"{time * scale:.3g} {unit}"


def show(name: str, *cells: str) -> None:
    print(f"  {name:48}" + "".join(f"{cell:>20}" for cell in cells), flush=True)


def target(name: str, value: float, least: float = 0, most: float = float("inf")) -> None:
    wanted = f"at least {least:g}" if least else f"at most {most:.3g}"
    show(name, f"{value:.3g}", wanted, "met" if least <= value <= most else "MISSED")
