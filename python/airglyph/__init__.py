"""Load, measure and recognise sketches that were drawn in the air."""

from ._core import (
    FEATURE_NAMES,
    Answer,
    Answers,
    Error,
    Guess,
    Recognizer,
    Sketch,
    __version__,
    features,
    load,
    summary,
)

__all__ = [
    "FEATURE_NAMES",
    "Answer",
    "Answers",
    "Error",
    "Guess",
    "Recognizer",
    "Sketch",
    "__version__",
    "features",
    "load",
    "summary",
]
