"""Folders depend on each other one way, and the build holds them to it."""

import subprocess

import pytest

from support import BUILD, PROJECT


def build_layers(folder, low_includes):
    (folder / "CMakeLists.txt").write_text(
        f"""cmake_minimum_required(VERSION 3.25)
        project(layers CXX)
        set(AIRGLYPH_OTHER_PLATFORM windows)
        include({PROJECT}/cmake/Layers.cmake)
        airglyph_layer(low)
        airglyph_layer(high USES low)"""
    )
    for name, included in ("low", low_includes), ("high", "low/low.h"):
        (folder / name).mkdir()
        (folder / name / f"{name}.h").touch()
        (folder / name / f"{name}.cpp").write_text(f'#include "{included}"\n')
    command = "cmake -B build -G Ninja && ninja -C build"
    return subprocess.run(command, shell=True, cwd=folder, capture_output=True, text=True)


def test_an_include_that_points_down_builds(tmp_path):
    assert build_layers(tmp_path, "low/low.h").returncode == 0


@pytest.mark.parametrize("spelling", ["high/high.h", "../high/high.h", "low/../high/high.h"])
def test_an_include_that_points_up_is_refused(tmp_path, spelling):
    result = build_layers(tmp_path, spelling)
    assert result.returncode != 0
    assert "is not from this layer" in " ".join(result.stdout.split())


@pytest.mark.parametrize("layer", ["base", "sketch", "features", "recognizers"])
def test_computation_needs_no_files_threads_or_openmp(layer):
    command = ["nm", "--undefined-only", "--demangle", BUILD / "core" / f"libairglyph_{layer}.a"]
    needed = subprocess.check_output(command, text=True)
    assert "operator new" in needed
    for word in "GOMP_", "omp_", "filesystem", "fstream", "fopen", "std::thread", "platform::":
        assert word not in needed
