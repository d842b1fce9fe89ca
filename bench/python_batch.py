"""A batch through Python beside the C++ alone: python_batch.py AIRGLYPH TEMPLATES QUERIES"""

import functools
import json
import subprocess
import sys
import timeit

import airglyph

program, templates, queries = sys.argv[1:]
sketches = airglyph.load(queries)
arrays = [sketch.strokes for sketch in sketches]
for name in ("field", "n-protractor"):
    command = [program, "recognize", "--timing", "--format", "jsonl", "--recognizer", name]
    runs = (
        subprocess.check_output([*command, "--templates", templates, queries]) for _ in range(5)
    )
    native = min(sum(json.loads(line)["microseconds"] for line in run.splitlines()) for run in runs)
    recognizer = airglyph.Recognizer(templates, name="field" if name == "field" else "n-protractor")
    for kind, batch in (("sketches", sketches), ("arrays", arrays)):
        seconds = min(timeit.repeat(functools.partial(recognizer.recognize_all, batch), number=1))
        print(f"{name}, from {kind}: {1e6 * seconds / native:.2f} times the C++ time on one thread")
