#!/usr/bin/python3
"""The time of one recognition beside plain C++ $N-Protractor's, on MMG with nine templates a class.

Each query is new to the program, and the best of five rounds counts. It builds the yardstick in
the program's own build folder, which `tools/test` must have made.
"""

import json
import statistics
import subprocess
import tempfile
from pathlib import Path

from trials import Program, argument_parser, load


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--first", type=int, default=160, help="the templates' first line of 160")
    arguments = parser.parse_args()
    build = arguments.program.parent
    subprocess.run(["ninja", "--quiet", "-C", build, "baseline_bench"], check=True)
    samples = load(arguments.data / "mmg.jsonl")
    sitting = samples[arguments.first : arguments.first + 160]
    templates = [s for i, s in enumerate(sitting) if i % 10 < 9 and len(s["strokes"]) <= 4]
    queries = [s for s in samples[::3] if s not in sitting]

    def ours(name: str) -> float:
        program = Program(arguments.program, "--timing", "--recognizer", name)
        return statistics.fmean(a["microseconds"] for a in program.recognize(templates, queries))

    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, name) for name in ("templates.jsonl", "queries.jsonl")]
        for path, sketches in zip(paths, (templates, queries)):
            path.write_text("".join(json.dumps(sketch) + "\n" for sketch in sketches))
        baseline = [build / "bench" / "baseline_bench", *paths]
        rounds = [
            (float(subprocess.check_output(baseline)), ours("n-protractor"), ours("field"))
            for _ in range(5)
        ]
    plain, protractor, field = (float(min(times)) for times in zip(*rounds))
    for name, time in ("baseline", plain), ("n-protractor", protractor), ("field", field):
        print(f"{name:14}{time:8.2f} µs")
    print(f"speed-up: n-protractor {plain / protractor:.1f} field {plain / field:.1f}")


if __name__ == "__main__":
    main()
