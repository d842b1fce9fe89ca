"""The installed libraries, from C, C# and Python."""

import json
import os
import shlex
import subprocess

import pytest

from support import (
    BUILD,
    PROJECT,
    exported,
    parse_lines,
    read_lines,
    recognize,
    run,
    write_lines,
)

EXAMPLES = PROJECT / "examples"
SESSION = PROJECT / "tests" / "fixtures" / "session-v1"
PYTHON = "/usr/bin/python3"
# What the C and C# examples draw.
TENT = [[[0, 1.6], [-0.2, 1.3], [0.2, 1.3], [0, 1.6]], [[0, 1.6], [0.02, 1.3]]]


def sh(*command, cwd=None, **variables):
    result = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        text=True,
        capture_output=True,
        env=os.environ | {name: str(value) for name, value in variables.items()},
    )
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
    return result.stdout


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """An installation that has been moved since."""
    folder = tmp_path_factory.mktemp("installed")
    sh("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("python")
    sh(
        PYTHON,
        "-m",
        "pip",
        "install",
        "--no-build-isolation",
        "--no-deps",
        "--no-index",
        "--target",
        folder,
        PROJECT,
    )
    return folder


def python(package, script, *arguments):
    return json.loads(
        sh(PYTHON, "-c", f"import airglyph, json, sys\n{script}", *arguments, PYTHONPATH=package)
    )


def test_the_library_exports_only_its_own_names_and_needs_no_graphics(prefix):
    library = prefix / "lib" / "libairglyph.so"
    names = [line.split()[-1] for line in sh("nm", "-D", "--defined-only", library).splitlines()]
    assert "ag_recognize" in names and all(name.startswith("ag_") for name in names)
    assert not any(word in sh("ldd", library) for word in ("vulkan", "glfw", "openxr", "X11"))


def test_c_csharp_python_and_the_command_line_agree(prefix, package, tmp_path):
    [answer] = recognize(write_lines(tmp_path / "tent.jsonl", [{"strokes": TENT}]))
    libraries = {"LD_LIBRARY_PATH": prefix / "lib"}

    sh("cmake", "-S", EXAMPLES / "c", "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    sh("cmake", "--build", tmp_path)
    flags = sh(
        "pkg-config", "--cflags", "--libs", "airglyph", PKG_CONFIG_PATH=prefix / "lib" / "pkgconfig"
    )
    sh(
        "cc",
        "-std=c99",
        "-pedantic",
        "-Wall",
        "-Wextra",
        "-Werror",
        EXAMPLES / "c" / "recognize.c",
        *shlex.split(flags),
        cwd=tmp_path,
    )
    sh(
        "mcs",
        "-warnaserror",
        "-out:example.exe",
        *(EXAMPLES / "csharp").glob("*.cs"),
        cwd=tmp_path,
    )
    guesses = python(
        package,
        f"""
guesses = airglyph.Recognizer().recognize({TENT}, best=3).guesses
print(json.dumps([f"{{guess.label}} {{guess.score:.4f}}" for guess in guesses]))""",
    )

    assert guesses[0] == f"tent {answer['score']:.4f}" and len(guesses) == 3
    for command in (["./recognize"], ["./recognize_static"], ["./a.out"], ["mono", "example.exe"]):
        assert sh(*command, cwd=tmp_path, **libraries).splitlines() == guesses


@pytest.mark.parametrize("name", ["field", "n-protractor", "q"])
def test_a_python_batch_equals_the_command_line(package, tmp_path, name):
    variants = PROJECT / "assets" / "variants.jsonl"
    queries = write_lines(
        tmp_path / "q.jsonl", parse_lines(variants.read_text()) * 3 + [{"strokes": []}]
    )
    templates = PROJECT / "assets" / "ten-sketches.jsonl"
    loaded, as_arrays = python(
        package,
        """
recognizer = airglyph.Recognizer(sys.argv[1], name=sys.argv[3])
sketches = airglyph.load(sys.argv[2])
batches = [recognizer.recognize_all(each) for each in (sketches, (s.strokes for s in sketches))]
print(json.dumps([list(zip(b.labels, b.accepted.tolist(), b.scores)) for b in batches]))""",
        templates,
        queries,
        name,
    )
    expected = recognize("--templates", templates, "--recognizer", name, queries)
    assert loaded == as_arrays == [[a["label"], a["accepted"], a["score"]] for a in expected]


def test_a_process_that_forks_after_a_batch_can_run_another(package):
    status = python(
        package,
        """
import os, signal
recognizer, sketches = airglyph.Recognizer(), airglyph.load(sys.argv[1]) * 50
recognizer.recognize_all(sketches)
if os.fork() == 0:
    signal.alarm(30)
    os._exit(0 if all(recognizer.recognize_all(sketches).accepted) else 1)
print(os.wait()[1])""",
        PROJECT / "assets" / "ten-sketches.jsonl",
    )
    assert status == 0


def test_python_loads_a_session_and_gives_its_features(package):
    label, trial, lengths, errors = python(
        package,
        """
sketch = airglyph.load(sys.argv[1])[0]
errors = []
for attempt in (lambda: airglyph.load("none"), lambda: airglyph.features([1, 2]),
                lambda: airglyph.features([[0, 0]], resample=1), lambda: airglyph.Recognizer([3])):
    try:
        attempt()
    except Exception as error:
        errors.append(type(error).__name__)
lengths = [airglyph.features(sketch.strokes[0])["path_len"].tolist(),
           airglyph.features(sketch)[0]["path_len"].tolist()]
print(json.dumps([sketch.label, sketch.meta["trial"], lengths, errors]))""",
        SESSION,
    )
    assert (label, trial) == ("chair", 1)
    for ours, options in zip(lengths, (["--smooth", "0"], []), strict=True):
        rows = [row.split(",") for row in run("features", SESSION, *options).stdout.splitlines()]
        column = rows[0].index("path_len")
        assert ours == [float(row[column]) for row in rows if row[:2] == ["0", "0"]]
    assert errors == ["Error", "ValueError", "ValueError", "TypeError"]


def test_python_carries_hands_orientations_and_frames(package, tmp_path):
    session = SESSION.with_name("session-v2")
    found = python(
        package,
        """
import numpy as np
world = airglyph.load(sys.argv[1], plane="world", trigger=True)[0]
points = [np.hstack(pair) for pair in zip(world.strokes, world.orientations)]
made = airglyph.Sketch(points, "apart", hands=world.hands, placement=world.placement)
airglyph.Recognizer([made]).save(sys.argv[2])
body = made.in_plane("body")
print(json.dumps({"body": np.hstack([body.strokes[0], body.orientations[0]]).ravel().tolist(),
                  "length": airglyph.summary(made)["length"],
                  "pressure": world.channels["trigger_pressure"][0][0]}))""",
        session,
        tmp_path / "saved.jsonl",
    )
    body = exported(session, "--plane", "body")[0]
    assert found["body"] == pytest.approx(sum(body["strokes"][0], []), abs=1e-5)
    assert (found["length"], found["pressure"]) == (pytest.approx(0.6, rel=0.02), 0.9)
    [saved] = read_lines(tmp_path / "saved.jsonl")
    assert saved["hands"] == ["left", "right"] and len(saved["strokes"][0][0]) == 8
    assert "canvas" in saved["placement"] and "eyes" not in saved["placement"]


def test_the_python_example_plots_a_session(package, tmp_path):
    sh(
        PYTHON,
        EXAMPLES / "python" / "plot_features.py",
        SESSION,
        tmp_path / "plot.png",
        PYTHONPATH=package,
        MPLBACKEND="Agg",
    )
    assert (tmp_path / "plot.png").stat().st_size > 10_000
    assert (package / "airglyph" / "py.typed").exists() and (
        package / "airglyph" / "_core.pyi"
    ).exists()
