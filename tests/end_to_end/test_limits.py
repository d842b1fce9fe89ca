"""Input past a limit is refused in little time and memory, and large input streams."""

import resource
import struct
import subprocess
import zipfile

import pytest

from support import AIRGLYPH, TEN, run

MB = 1 << 20
POINTS, STROKES = 5_000_001, 100_001


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (1500 * MB,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (20,) * 2)


def text(*parts):
    """Each part is text, or text and how often it comes."""

    def write(path):
        with path.open("w") as file:
            for part in parts:
                file.write(part if isinstance(part, str) else part[0] * part[1])

    return write


def sparse(start, size):
    def write(path):
        with path.open("wb") as file:
            file.write(start)
            file.truncate(size)

    return write


def tilt(start, zeros):
    def write(path):
        with path.open("wb") as file:
            file.write(struct.pack("<4sHH8x", b"tilT", 16, 1))
            inner = path.with_suffix(".zip")
            with zipfile.ZipFile(inner, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                with archive.open("data.sketch", "w") as entry:
                    entry.write(struct.pack("<IiiI", 0xC576A5CD, 5, 0, 0) + start)
                    for _ in range(zeros // MB + 1):
                        entry.write(bytes(MB))
            file.write(inner.read_bytes())

    return write


NESTED = (("[", 10**6), ("]", 10**6), "}\n")
TOO_MUCH = {
    "points.jsonl": (text('{"strokes":[[', ("[0,1],", POINTS), "[0,0]]]}"), "5000000 points"),
    "strokes.jsonl": (text('{"strokes":[', ("[],", STROKES), "[]]}"), "100000 strokes"),
    "keys.jsonl": (text("{", ('"a":1,', 10_001), '"strokes":[]}'), "10000 keys"),
    "nesting.jsonl": (text('{"strokes":[],"a":', *NESTED), "1024 levels"),
    "session.jsonl": (text('{"record":"session","a":', *NESTED), "1024 levels"),
    "line.jsonl": (sparse(b"{", 10_000 * MB), "256 MB"),
    "doodle.ndjson": (
        text('{"drawing":[[[', ("0,", POINTS), "0],[", ("0,", POINTS), "0]]]}"),
        "5000000 points",
    ),
    "points.csv": (text("x,y\n", ("0,1\n", POINTS)), "5000000 points"),
    "strokes.csv": (text("x,y,pen_down\n", ("0,1,1\n0,1,0\n", STROKES)), "100000 strokes"),
    "row.csv": (sparse(b"x,y\n0,1\n", 10_000 * MB), "1 MB"),
    "quote.csv": (text('x,y\n0,"1\n', ("0,1\n", MB)), "1 MB"),
    "columns.csv": (text("x,y", (",a", 10_001), "\n0,1\n"), "10000 columns"),
    "strokes.xml": (text("<Gesture>", ("<Stroke/>", STROKES), "</Gesture>"), "100000 strokes"),
    "size.xml": (sparse(b"<Gesture>", 10_000 * MB), "2 GB"),
    "strokes.tilt": (tilt(struct.pack("<I", 2**32 - 1), 40 * STROKES), "100000 strokes"),
    "points.tilt": (tilt(struct.pack("<I32xI", 1, 2**32 - 1), 28 * POINTS), "5000000 points"),
    "bomb.tilt": (tilt(b"", 1024 * MB), "1 GB"),
    "size.toml": (sparse(b"#", 10_000 * MB), "1 MB"),
    "keys.toml": (text(("a.", 400_000), "a = 1"), "10000 dots"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_past_a_limit_the_refusal_names_the_file_and_the_limit(tmp_path, name):
    write, limit = TOO_MUCH[name]
    write(tmp_path / name)
    is_study = name.endswith(".toml")
    command = ("collect", "--participant", "p1", "--study") if is_study else ("recognize",)
    message = run(*command, name, cwd=tmp_path, preexec_fn=capped, status=1).stderr
    (tmp_path / name).unlink()
    assert name in message and f"limit of {limit}" in message


def test_deep_nesting_within_the_limits_does_no_harm(tmp_path):
    text("<Gesture>", ("<a>", 10**6), ("</a>", 10**6), "</Gesture>")(tmp_path / "deep.xml")
    assert "the sketch is empty" in run("recognize", tmp_path / "deep.xml").stdout
    for name, parts in {
        "keys": (("a.", 10_000), "a = 1"),
        "lists": ("a = ", ("[", 10**5)),
    }.items():
        text(*parts)(tmp_path / name)
        options = ("--participant", "p1", "--study", name)
        assert f"{name}:1: " in run("collect", *options, cwd=tmp_path, status=1).stderr


def test_a_long_stroke_with_hardly_any_time_in_it_is_smoothed_under_the_cap(tmp_path):
    points = ",".join(f"[{i % 7},{i % 5},0,{i}e-9]" for i in range(100_000))
    (tmp_path / "s.jsonl").write_text(f'{{"strokes":[[{points}]]}}')
    options = ("--smooth", "0.03", "--per", "sketch")
    assert (
        ",100000," in run("features", "s.jsonl", *options, cwd=tmp_path, preexec_fn=capped).stdout
    )


def peak_kilobytes(*arguments):
    command = ["/usr/bin/time", "--format=%M", AIRGLYPH, *arguments]
    result = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(result.stderr.split()[-1])


@pytest.mark.parametrize("kind", ["jsonl", "csv"])
@pytest.mark.parametrize("subcommand", ["recognize", "features", "convert"])
def test_ten_times_the_input_takes_no_more_memory(tmp_path, subcommand, kind):
    peaks = []
    for copies in (150, 1500):
        (tmp_path / "ten.jsonl").write_text(TEN.read_text() * copies)
        run("convert", tmp_path / "ten.jsonl", "-o", tmp_path / f"input.{kind}")
        peaks.append(peak_kilobytes(subcommand, tmp_path / f"input.{kind}"))
    assert peaks[1] < 1.2 * peaks[0]


def test_a_table_reads_the_same_wherever_its_pieces_end(tmp_path):
    """It is read a megabyte at a time, which may part a line's end, a letter or a quoted cell."""
    row = '0,1,"é\r\n猫"\r\n'
    for shift in range(len(row.encode())):
        table = f'{"#" * shift}\r\nx,y,label\r\n' + row * 80_000 + "0,oops,é\r\n"
        (tmp_path / "t.csv").write_bytes(table.encode())
        message = run("convert", "t.csv", cwd=tmp_path, status=1).stderr
        assert 't.csv:160003: y is "oops"' in message
