#!/usr/bin/python3
"""How well `airglyph recognize`, with no threshold given, refuses what it was not taught.

Each person teaches half of the classes, with three examples each; the rest of their drawings are
queries. The last line has the worst share of taught shapes that are accepted under the right name,
and of untaught shapes that are refused.
"""

from statistics import fmean

from trials import Json, Program, argument_parser, grouped, load, sittings


def shares(program: Program, samples: list[Json]) -> tuple[float, float]:
    labels = [s["label"] for s in samples]
    accepted, refused = [], []
    for number, sitting in enumerate(sittings(samples)):
        templates = [i for group in grouped(sitting, labels)[number % 2 :: 2] for i in group[:3]]
        taught = {labels[i] for i in templates}
        queries = [i for i in sitting if i not in templates]
        for query, answer in program.answer(samples, (templates, queries)):
            if query["label"] in taught:
                accepted.append(answer["accepted"] and answer["label"] == query["label"])
            else:
                refused.append(not answer["accepted"])
    return 100 * fmean(accepted), 100 * fmean(refused)


def main() -> None:
    arguments = argument_parser(__doc__).parse_args()
    rows = []
    for name in "mmg", "unistroke", "nicicon", "madlab-digits":
        rows.append(shares(Program(arguments.program), load(arguments.data / f"{name}.jsonl")))
        print(f"{name:15}accepted {rows[-1][0]:5.1f}%   refused {rows[-1][1]:5.1f}%", flush=True)
    print("worst: accepted {:.1f} refused {:.1f}".format(*map(min, zip(*rows))))


if __name__ == "__main__":
    main()
