"""Plots the speed along each sketch of a session: plot_features.py SESSION PICTURE.png"""

import sys

import airglyph
import matplotlib.pyplot as plt  # type: ignore

sketches = airglyph.load(sys.argv[1])[:12]
answers = airglyph.Recognizer().recognize_all(sketches)

figure, plots = plt.subplots(2, len(sketches), figsize=(3 * len(sketches), 5), squeeze=False)
for sketch, answer, (shape, speed) in zip(sketches, answers.labels, plots.T):
    shape.set(title=f"{sketch.label or 'sketch'}, read as {answer}", aspect="equal")
    speed.set(xlabel="seconds", ylabel="speed (m/s)")
    for stroke, features in zip(sketch.strokes, airglyph.features(sketch)):
        shape.plot(stroke[:, 0], stroke[:, 1])
        speed.plot(stroke[:, 3], features["velocity"])
figure.tight_layout()
figure.savefig(sys.argv[2])
