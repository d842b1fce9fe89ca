"""Has CMake build the Python package's extension."""

import os
import subprocess
import sys
from pathlib import Path

import pybind11
from setuptools import Extension, setup  # type: ignore
from setuptools.command.build_ext import build_ext  # type: ignore


class BuildWithCMake(build_ext):  # type: ignore
    def build_extension(self, extension: Extension) -> None:
        folder = Path(self.get_ext_fullpath(extension.name)).parent.resolve()
        settings = {
            "AIRGLYPH_VR": "OFF",
            "AIRGLYPH_PYTHON": "ON",
            "Python_EXECUTABLE": sys.executable,
            "pybind11_DIR": pybind11.get_cmake_dir(),
            "CMAKE_LIBRARY_OUTPUT_DIRECTORY": folder,
        }
        options = [f"-D{name}={value}" for name, value in settings.items()]
        subprocess.check_call(["cmake", "-S", ".", "-B", self.build_temp, *options])
        jobs = str(os.cpu_count() or 1)
        subprocess.check_call(["cmake", "--build", self.build_temp, "-t", "_core", "-j", jobs])


setup(ext_modules=[Extension("airglyph._core", [])], cmdclass={"build_ext": BuildWithCMake})
