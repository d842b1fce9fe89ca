import os
from collections.abc import Iterable
from typing import Any, Literal, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

_Path = str | os.PathLike[str]
_Hand = Literal["left", "right"]
_Plane = Literal["canvas", "body", "world"]
_SketchLike = Sketch | Iterable[ArrayLike]

__version__: str
FEATURE_NAMES: tuple[str, ...]

class Error(Exception): ...

class Sketch:
    label: str
    subject: str
    def __init__(
        self,
        strokes: Iterable[ArrayLike],
        label: str = "",
        subject: str = "",
        *,
        hands: list[_Hand] = ...,
        placement: dict[str, Any] | None = None,
    ) -> None: ...
    @property
    def strokes(self) -> list[NDArray[np.float64]]: ...
    @property
    def orientations(self) -> list[NDArray[np.float64]]: ...
    @property
    def hands(self) -> list[_Hand]: ...
    @property
    def channels(self) -> dict[str, list[NDArray[np.float64]]]: ...
    @property
    def placement(self) -> dict[str, Any]: ...
    @property
    def meta(self) -> dict[str, Any]: ...
    def in_plane(self, plane: _Plane) -> Sketch: ...

class Guess:
    label: str
    template_index: int
    distance: float
    score: float

class Answer:
    label: str | None
    accepted: bool
    reason: str
    approximate: bool
    guesses: list[Guess]

class Answers:
    labels: NDArray[np.object_]
    accepted: NDArray[np.bool_]
    distances: NDArray[np.float64]
    scores: NDArray[np.float64]

class Recognizer:
    def __init__(
        self,
        templates: _Path | Iterable[Sketch] | None = None,
        *,
        name: Literal["field", "n-protractor", "n-gss", "q", "p-plus"] = "field",
        free_rotation: bool = False,
        match_stroke_count: bool = False,
        quick_search: bool = False,
        threshold: float | None = None,
    ) -> None: ...
    def __len__(self) -> int: ...
    def add(self, template: Sketch) -> None: ...
    def remove(self, index: int) -> None: ...
    def save(self, path: _Path) -> None: ...
    def recognize(self, sketch: _SketchLike, best: int = 1) -> Answer: ...
    def recognize_all(self, sketches: Iterable[_SketchLike]) -> Answers: ...

def load(
    path: _Path,
    *,
    all_attempts: bool = False,
    world: bool = False,
    columns: list[str] = ...,
    seconds_per_unit: float | None = None,
    y_down: bool = False,
    plane: _Plane = "canvas",
    head: bool = False,
    trigger: bool = False,
) -> list[Sketch]: ...
def summary(sketch: Sketch, *, smooth: float | None = None) -> dict[str, Any]: ...
@overload
def features(
    stroke: Sketch,
    *,
    resample: int | None = None,
    smooth: float | None = None,
    literal_arctangent: bool = False,
) -> list[NDArray[np.void]]: ...
@overload
def features(
    stroke: ArrayLike,
    *,
    resample: int | None = None,
    smooth: float | None = None,
    literal_arctangent: bool = False,
) -> NDArray[np.void]: ...
