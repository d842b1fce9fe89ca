"""The Windows zip, unpacked and run under Wine."""

import contextlib
import random
import re
import shutil
import signal
import subprocess
import time
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from ports import RECOGNIZERS, Port, near
from recorded_input import record
from support import (
    PROJECT,
    TEN,
    environment,
    exported,
    logged,
    outline,
    parse_lines,
    run,
    wait_until,
)
from window import Screen, virtual_display

pytestmark = pytest.mark.full
SUITES = ["core_tests", "c_api_tests", "app_tests"]
STUDY = ("collect", "--participant", "zoë", "--resume", "--format", "jsonl", "--out", "данные")


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    subprocess.run([PROJECT / "tools" / "build-windows", *SUITES], check=True)
    folder = tmp_path_factory.mktemp("Téléchargements et 資料")
    zipfile.ZipFile(PROJECT / "build" / "airglyph-windows.zip").extractall(folder)
    return folder / "airglyph-windows"


@pytest.fixture(scope="module")
def wine(unpacked, tmp_path_factory):
    with virtual_display() as display:
        port = Port(
            ["wine"],
            unpacked / "airglyph.exe",
            DISPLAY=display,
            LC_ALL="C.UTF-8",
            WINEDEBUG="-all",
            # No downloads, no menu entries, and no window that waits after a crash.
            WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
            WINEPREFIX=str(tmp_path_factory.mktemp("wine")),
        )
        env = environment(**port.variables)
        # Started here, Wine's own services hold no test's pipes open.
        subprocess.run(["wineserver", "--persistent"], env=env, check=True)
        subprocess.run(["wine", "wineboot"], env=env, check=True)
        yield port
        subprocess.run(["wineserver", "--kill"], env=env, check=True)


@contextlib.contextmanager
def running(wine, *arguments, program=None, **options):
    command = wine.command(*arguments, program=program)
    with subprocess.Popen(command, env=environment(**wine.variables), **options) as process:
        try:
            yield process
        finally:
            process.kill()


def test_the_zip_needs_only_what_windows_has_and_holds_the_licences(unpacked):
    system = {"advapi32", "gdi32", "kernel32", "msvcrt", "shell32", "user32", "winmm"}
    for binary in ("airglyph.exe", "sdk/airglyph.dll"):
        about = subprocess.check_output(["objdump", "-p", unpacked / binary], text=True)
        assert {"kernel32"} <= set(re.findall(r"dll name: (.*)\.dll", about.lower())) <= system
    exports = re.findall(r"^\s+\[ *\d+\] (\w+)$", about, re.MULTILINE)
    declared = re.findall(r"^\w.* (ag_\w+)\(", (unpacked / "sdk/airglyph.h").read_text(), re.M)
    assert len(declared) > 10 and sorted(exports) == sorted(declared)
    for name in ("openxr-sdk-source", "fonts-roboto-unhinted", "libcsv", "LGPL-2.1"):
        assert (unpacked / "licences" / f"{name}.txt").stat().st_size > 500


@pytest.mark.parametrize("suite", SUITES)
def test_the_unit_tests_pass(wine, suite):
    assert "SUCCESS" in wine.run(program=PROJECT / "build/windows/tests" / f"{suite}.exe").stdout


def test_the_c_example_runs_on_the_library(wine, unpacked, tmp_path):
    shutil.copy(unpacked / "sdk" / "airglyph.dll", tmp_path)
    compiler = ["x86_64-w64-mingw32-gcc-posix", "-Isdk", "-o", tmp_path / "example.exe"]
    subprocess.check_call([*compiler, "examples/c/recognize.c", "sdk/airglyph.lib"], cwd=unpacked)
    assert wine.run(program=tmp_path / "example.exe").stdout.startswith("tent ")


@pytest.mark.parametrize("recognizer", RECOGNIZERS)
def test_answers_equal_those_on_linux(wine, recognizer):
    wine.check_answers(recognizer)


def test_features_equal_those_on_linux(wine):
    wine.check_features()


@pytest.fixture
def data(tmp_path):
    """Sketches of three people, under names that no one code page can hold."""
    (tmp_path / "Zoë 猫").mkdir()
    for person in ("α", "ж", "🙂"):
        text = TEN.read_text().replace('{"label":"cat"', '{"label":"猫"')
        text = text.replace('{"label"', f'{{"subject":"{person}","label"')
        (tmp_path / "Zoë 猫" / f"{person}.jsonl").write_text(text)
    return tmp_path


@pytest.mark.parametrize("name", ["ü猫.jsonl", "ü猫.csv", "ü猫.xml", "ü猫.svg", "ü猫.glb"])
def test_exports_equal_those_on_linux(wine, data, name):
    run("convert", "Zoë 猫", "-o", name, cwd=data)
    native = (data / name).read_bytes()
    (data / name).write_text("to be replaced")
    wine.run("convert", "Zoë 猫\\*.jsonl", "-o", name, cwd=data)
    assert (data / name).read_bytes() == native


def test_the_data_subcommands_take_and_print_any_letters(wine, data):
    (data / "папка").mkdir()
    wine.run("convert", "Zoë 猫", "-o", "папка\\", cwd=data)
    answers = wine.run("recognize", "--templates", "папка", "Zoë 猫/🙂.jsonl", cwd=data).stdout
    assert answers.count("猫") == 2 and "\r" not in answers

    wine.run("inspect", "Zoë 猫", "--report", "отчёт.html", cwd=data)
    assert "🙂" in (data / "отчёт.html").read_text()
    evaluate = ("evaluate", "Zoë 猫", "--protocol", "new-person", "--format", "jsonl")
    ours, native = (
        [line["accuracy"] for line in parse_lines(each(*evaluate, cwd=data).stdout)]
        for each in (wine.run, run)
    )
    assert native and ours == native
    assert "нет.csv: no such file" in wine.run("features", "нет.csv", cwd=data, status=1).stderr


def test_an_input_is_never_replaced_even_through_standard_input(wine, data):
    path = data / "Zoë 猫" / "α.jsonl"
    shell = {"program": "cmd", "env": {"WINEPATH": str(wine.program.parent)}}
    for source in (["."], ["-", "<", path.name]):
        command = ("/c", "airglyph", "convert", "-o", path.name, *source)
        assert "one of the inputs" in wine.run(*command, **shell, cwd=path.parent, status=1).stderr
    assert len(parse_lines(wine.run("convert", "-", input=path.read_bytes()).stdout)) == 10


def test_a_study_that_is_killed_again_and_again_ends_as_on_linux(wine, tmp_path):
    record(tmp_path / "ввод", [outline("cup")] * 100)
    chance, shown = random.Random(1), []
    for _ in range(8):
        options = {"cwd": tmp_path, "stdout": subprocess.PIPE}
        with running(wine, *STUDY, "--replay", "ввод", **options) as program:
            text = program.stdout.readline()
            time.sleep(chance.random() * 0.01)
            program.kill()
            assert program.wait() == -9
            shown += [line["step"] for line in parse_lines((text + program.stdout.read()).decode())]
        [log] = tmp_path.glob("данные/zoë/*/session.jsonl")
        with log.open("a") as file:
            file.write('{"record":"attempt","sta')  # As a power cut leaves it.
    assert len(shown) >= 8 and shown == sorted(set(shown))
    wine.run(*STUDY, "--replay", "ввод", cwd=tmp_path)

    run(*STUDY[:-1], "native", "--replay", "ввод", cwd=tmp_path)
    ours, native = (
        [(s["meta"]["trial"], s["label"], s["meta"]["guess"], s["strokes"]) for s in exported(each)]
        for each in (tmp_path / "данные", tmp_path / "native")
    )
    assert len(native) == 100 and [list(s) for s in ours] == near([list(s) for s in native], 1e-5)


def test_a_running_session_can_be_read_but_not_resumed_and_ends_on_ctrl_c(wine, tmp_path):
    record(tmp_path / "input", [])
    messages = tmp_path / "messages"
    with (
        messages.open("w") as file,
        running(wine, *STUDY, "--desktop", cwd=tmp_path, stderr=file) as program,
    ):
        wait_until(lambda: "ready; logging to данные" in messages.read_text())
        assert "in use" in wine.run(*STUDY, "--replay", "input", cwd=tmp_path, status=1).stderr
        assert "zoë" in wine.run("inspect", "данные", cwd=tmp_path).stdout
        program.send_signal(signal.SIGINT)
        assert program.wait(30) == 0 and "cut short" not in messages.read_text()


def test_a_study_finds_files_of_any_name(wine, data):
    record(data / "input", [outline("cup")])
    Image.new("RGB", (8, 8)).save(data / "Zoë 猫" / "ёж.png")
    (data / "Zoë 猫" / "étude.toml").write_text(
        '[prompts]\nsketches = "ж.jsonl"\npictures = "ёж.png"'
    )
    options = ("--study", "Zoë 猫/étude.toml", "--replay", "input", "--record", "запись")
    wine.run(*STUDY, *options, cwd=data)
    [header] = logged(data / "данные" / "zoë", "session")
    assert {"ёж", "猫"} <= {step["text"] for step in header["enrolment"]["plan"]}
    assert (data / "запись").exists()
    assert "cannot create запись" in wine.run(*STUDY, *options, cwd=data, status=1).stderr


def test_the_demo_looks_and_answers_as_on_linux(wine, tmp_path):
    answers, pictures = [], []
    for each in (wine.run, run):
        rows = each("demo", "-o", "démo.png", cwd=tmp_path).stdout.splitlines()
        answers.append([row.split()[:4] for row in rows])
        pictures.append(np.array(Image.open(tmp_path / "démo.png"), dtype=float))
    assert len(answers[0]) == 11 and answers[0] == answers[1]
    assert np.abs(pictures[0] - pictures[1]).mean() < 0.2  # The panels show times.


def test_doctor_finds_the_gpu_and_says_that_no_runtime_is_there(wine):
    findings = wine.run("doctor", status=1).stdout
    assert re.search("GPU +ok", findings) and "no OpenXR runtime is running" in findings


@pytest.fixture
def home(wine):
    users = Path(wine.variables["WINEPREFIX"], "drive_c", "users")
    [folder] = (each for each in users.iterdir() if each.name != "Public")
    yield folder
    subprocess.run(["rm", "-rf", folder / "airglyph"], check=True)


def double_click(wine, folder):
    """`start` gives the program a console of its own, as Explorer does."""
    return running(wine, "/wait", "/unix", wine.program, program="start", cwd=folder)


def test_a_double_click_draws_and_keeps_the_data_in_the_users_folder(wine, home, tmp_path):
    screen = Screen(environment(**wine.variables))
    with double_click(wine, tmp_path) as program:
        wait_until(lambda: list(home.glob("airglyph/sessions/*/session.jsonl")))
        screen.do("search", "--sync", "--name", "^airglyph$", "windowraise", "windowfocus")
        screen.do("mousemove", 640, 600, "sleep", 2)
        screen.draw(outline("fish"))
        screen.screenshot().save(tmp_path / "window.png")
        screen.do("key", "Return")
        wait_until(lambda: logged(home / "airglyph", "attempt"))
        screen.do("key", "alt+F4")
        assert program.wait(30) == 0
    assert exported(home / "airglyph")[0]["meta"]["guess"] == "fish"
    assert not list(wine.program.parent.glob("sessions")) and not list(tmp_path.glob("sessions"))


def test_after_a_double_click_a_failure_waits_in_a_window(wine, home, tmp_path):
    (home / "airglyph").write_text("a file, where the folder should be")
    screen = Screen(environment(**wine.variables))
    with double_click(wine, tmp_path) as program:
        screen.do("search", "--sync", "--name", "^airglyph$", "windowraise", "windowfocus")
        screen.do("sleep", 2)
        screen.screenshot().save(tmp_path / "failure.png")
        assert program.poll() is None
        screen.do("key", "Return")
        assert program.wait(30) == 1
