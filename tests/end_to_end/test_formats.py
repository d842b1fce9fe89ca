"""Other people's formats, read and written."""

import json
import struct
import subprocess
import zipfile
from xml.etree import ElementTree

import numpy as np
import pytest

from support import exported, parse_lines, read_lines, reference, run, write_lines

AWKWARD = ["=1+1", "'=2", ' a, "b";\nc ', "<b>&amp;", "猫~07", "7", "007"]
STROKES = [[[0.5, -1, 0, 0], [1.5, 2, 0.25, 0.016]], [[3, 4, 0, 0.5]]]
CLEAN = "label,stroke,x,y,t\ncup,0,1.5,2,0\ncup,0,3,4.25,0.02\ncup,1,5,6,0.04\n"


def read(tmp_path, text, *options, name="in.csv"):
    (tmp_path / name).write_bytes(text.encode())
    return exported(tmp_path / name, *options)


def refusal(tmp_path, text, name="in.csv"):
    (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return run("convert", name, "-o", "-", cwd=tmp_path, status=1).stderr


@pytest.mark.parametrize("output", ["out.csv", "out.xml", "folder/"])
@pytest.mark.parametrize("numbers", [3, 4])
def test_labels_people_and_points_survive_a_round_trip(tmp_path, output, numbers):
    strokes = [[point[:numbers] for point in stroke] for stroke in STROKES]
    sketches = [
        {"label": text, "subject": text, "meta": {"speed": "fast"}, "strokes": strokes}
        for text in AWKWARD
    ]
    run("convert", write_lines(tmp_path / "in.jsonl", sketches), "-o", f"{tmp_path}/{output}")
    assert exported(tmp_path / output) == sketches


def test_svg_and_gltf_hold_the_strokes_and_labels_as_text(tmp_path):
    source = write_lines(
        tmp_path / "in.jsonl", [{"label": text, "strokes": STROKES} for text in AWKWARD]
    )
    for name in ("a.svg", "a.gltf", "a.glb"):
        run("convert", source, "-o", tmp_path / name)
    assert [e.text for e in ElementTree.parse(tmp_path / "a.svg").findall(".//{*}text")] == AWKWARD

    assert [
        node["name"] for node in json.loads((tmp_path / "a.gltf").read_text())["nodes"]
    ] == AWKWARD
    binary = (tmp_path / "a.glb").read_bytes()
    magic, version, size, text_size = struct.unpack_from("<4sIII", binary)
    assert (magic, version, size) == (b"glTF", 2, len(binary))
    assert [
        p["mode"] for p in json.loads(binary[20 : 20 + text_size])["meshes"][0]["primitives"]
    ] == [3, 0]
    assert struct.unpack_from("<6f", binary, 28 + text_size) == (0.5, -1, 0, 1.5, 2, 0.25)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", "  "),
        CLEAN.replace(",", ", "),
        CLEAN.replace(",", " , "),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",,\n,,,,,,\n\n"),
        "Pilot study, 3 March\n\n" + CLEAN,
        CLEAN.replace("label,stroke,x,y,t", "Gesture,Stroke ID,Pos X,Pos Y,Time (s)"),
        CLEAN.replace(",t\n", ",time_ms\n").replace("0.02", "20").replace("0.04", "40"),
        CLEAN.replace("0.02", "20").replace("0.04", "40"),
        CLEAN.replace("4.25", '"4,25"').rstrip(),
    ],
)
def test_a_table_as_people_save_it_reads_like_a_clean_one(tmp_path, text):
    strokes = [[[1.5, 2, 0, 0], [3, 4.25, 0, 0.02]], [[5, 6, 0, 0.04]]]
    assert read(tmp_path, text) == [{"label": "cup", "strokes": strokes}]


def test_columns_can_be_given(tmp_path):
    sketches = read(
        tmp_path,
        "a b c d\n0 9 1 2\n2 9 3 4\n",
        "--columns",
        "t,-,x,y",
        "--y-down",
        "--time-unit",
        "s",
    )
    assert sketches == [{"label": "in", "strokes": [[[1, -2, 0, 0], [3, -4, 0, 2]]]}]


@pytest.mark.parametrize(
    "text, cause",
    [
        ("x,y\n1,2\n3,oops\n", 'in.csv:3: y is "oops"'),
        ("x,y\n1,5,2,5\n", "decimal commas"),
        ('x,y\n"1,234",2\n', "not plainly a number"),
        ("x;y\n1.234,5;2\n", "not plainly a number"),
        ('x,y,label\n1,2,"cup\n3,4,cup\n', "in.csv:2: a quote"),
        ("x,y,t\n0,0,0\n1,1,1\n", "--time-unit"),
        ("x;y\n1.234;2\n1,5;2\n", "among decimal commas"),
        (CLEAN + "Total,,9.5,12.25,\n", "in.csv:5: this row belongs to no stroke"),
        ("x,y,x\n1,2,3\n", "two columns"),
        ("age,height\n31,170\n", "--columns"),
        ("sketch,x,y\n0,1,1\n1,1,1\n0,2,2\n", "not together"),
        ("x,y\n1,2\n".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_table_in_doubt_gets_a_message_that_names_the_cause(tmp_path, text, cause):
    assert cause in refusal(tmp_path, text)


def test_any_text_format_can_come_through_a_pipe():
    for text in (
        '<Gesture Name="v01"><Point X="1" Y="-2"/></Gesture>',
        "label,x,y\nv,1,2\n",
        '{"word":"v","drawing":[[[1],[-2]]]}',
    ):
        assert parse_lines(run("convert", "-", "-o", "-", input=text).stdout) == [
            {"label": "v", "strokes": [[[1, 2, 0]]]}
        ]


def test_side_files_are_counted_and_damaged_ones_named(tmp_path):
    files = {
        "a.csv": CLEAN,
        "people.csv": "id,age\n1,31\n",
        "notes.txt": "Hello",
        "b.xml": "<Settings/>",
        "c.pdf": "",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert "side files passed over: 4" in run("convert", tmp_path, "-o", "-").stderr
    (tmp_path / "d.xml").write_text('<Gesture Name="a">\n<Point X="1" Y=')
    assert "d.xml:2: " in run("convert", tmp_path, "-o", "-", status=1).stderr


def tilt_bytes(tmp_path, strokes):
    data = struct.pack("<IiiIi", 0xC576A5CD, 5, 0, 0, len(strokes))
    for stroke in strokes:
        data += struct.pack("<i5fIIIi", 0, 1, 1, 1, 1, 1, 1, 3, 0, len(stroke))
        data += b"".join(struct.pack("<8fI", x, y, z, 0, 0, 0, 1, 1, ms) for x, y, z, ms in stroke)
    with zipfile.ZipFile(tmp_path / "z", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("data.sketch", data)
    return struct.pack("<4sHH8x", b"tilT", 16, 1) + (tmp_path / "z").read_bytes()


def test_a_tilt_file_arrives_right_handed_in_metres_and_unmirrored(tmp_path):
    whole = tilt_bytes(tmp_path, [[(0, 20, 10, 1000), (0, 10, 10, 1500), (10, 10, 10, 2000)]])
    (tmp_path / "ell.tilt").write_bytes(whole)
    [world] = exported(tmp_path / "ell.tilt", "--plane", "world")
    assert world["label"] == "ell" and world["strokes"] == [
        [[0, 2, -1, 0], [0, 1, -1, 0.5], [1, 1, -1, 1]]
    ]
    [canvas] = exported(tmp_path / "ell.tilt")
    assert np.diff(canvas["strokes"][0], axis=0)[:, :3] == pytest.approx(
        np.array([[0, -1, 0], [1, 0, 0]])
    )
    for size in range(0, len(whole), 7):
        assert "cut.tilt" in refusal(tmp_path, whole[:size], "cut.tilt")


def unpacked(tmp_path, name):
    subprocess.check_call(["tar", "-xf", reference(f"data/original/{name}.tar.xz")], cwd=tmp_path)
    return exported(tmp_path)


@pytest.mark.parametrize(
    "name, count, classes", [("mmg", 9598, 16), ("unistroke", 5280, 16), ("3dtcgs", 320, 26)]
)
def test_the_original_datasets_agree_with_their_twins(tmp_path, name, count, classes):
    ours = unpacked(tmp_path, name)
    assert (len(ours), len({sketch["label"] for sketch in ours})) == (count, classes)

    def key(sketch):
        sizes = tuple(map(len, sketch["strokes"]))
        return (
            sketch["label"],
            int(sketch["subject"].lstrip("su")),
            tuple(sorted(sketch.get("meta", {}).items())),
            sizes,
        )

    candidates = {}
    for sketch in ours:
        candidates.setdefault(key(sketch), []).append(np.concatenate(sketch["strokes"]))
    for twin in read_lines(reference(f"data/{name}.jsonl")):
        points = np.concatenate(twin["strokes"])
        assert any(np.allclose(points, own, rtol=1e-5, atol=1e-6) for own in candidates[key(twin)])


def test_the_original_doodles_and_tilt_files_read_whole(tmp_path):
    assert sorted(len(sketch["strokes"]) for sketch in unpacked(tmp_path, "tilt")) == [1, 5, 67, 67]
    doodles = exported(reference("data/original/quickdraw-raw.ndjson"))
    assert len(doodles) == 24 and all(len(d["strokes"][0][0]) == 4 and d["label"] for d in doodles)
