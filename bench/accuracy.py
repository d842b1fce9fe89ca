#!/usr/bin/python3
"""The error rate of `airglyph recognize` beside the best published recogniser's, on fixed trials.

  same-person  one template a class, and queries by the person who drew them
  new-person   one template a class from each of two people, and queries by everyone else

The peers' figures, in peers.json, are for the same trials. They are from their authors' code,
except the 3D forms and those marked as rewritten. The last line has the geometric mean of our
errors over the best peer's.
"""

import json
import statistics
from pathlib import Path

from trials import Program, argument_parser, load


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--only", metavar="DATASET")
    parser.add_argument("--recognizer", default="field")
    arguments = parser.parse_args()
    program = Program(arguments.program, "--recognizer", arguments.recognizer)
    datasets = json.loads(Path(__file__).with_name("peers.json").read_text())
    if arguments.only not in (None, *datasets):
        parser.error(f"the datasets are {', '.join(datasets)}")

    ratios = []
    for name in [arguments.only] if arguments.only else datasets:
        samples = load(arguments.data / f"{name}.jsonl")
        for protocol, peers in datasets[name].items():
            ours, best = program.error_percent(samples, protocol), min(peers, key=peers.get)
            ratios.append(max(ours, 0.01) / peers[best])
            print(
                f"{name:15}{protocol:13}ours {ours:5.2f}%   {best:>12} {peers[best]:5.2f}%   "
                f"ratio {ratios[-1]:.2f}",
                flush=True,
            )
    print(f"error ratio: mean {statistics.geometric_mean(ratios):.3f} worst {max(ratios):.3f}")


if __name__ == "__main__":
    main()
