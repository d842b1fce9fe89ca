"""Works the real desktop window with a real pointer, on a display of its own."""

import contextlib
import io
import os
import signal
import subprocess

import numpy as np
from PIL import Image

from support import AIRGLYPH, environment, wait_until


@contextlib.contextmanager
def virtual_display():
    read_end, write_end = os.pipe()
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", str(write_end), "-screen", "0", "1280x720x24", "-noreset"],
        pass_fds=[write_end],
        stderr=subprocess.DEVNULL,
    )
    os.close(write_end)
    try:
        with os.fdopen(read_end) as pipe:
            yield ":" + pipe.readline().strip()
    finally:
        server.terminate()
        server.wait()


class Screen:
    """The pointer, keyboard and pixels of the display that `env` names."""

    def __init__(self, env):
        self.env = env

    def do(self, *commands):
        subprocess.run(["xdotool", *map(str, commands)], env=self.env, check=True, timeout=60)

    def click(self, x, y):
        self.do("mousemove", x, y, "click", 1, "sleep", 0.3)

    def draw(self, sketch):
        for stroke in sketch["strokes"]:
            points = np.array([(640 + 320 * p[0], 490 - 320 * p[1]) for p in stroke])
            commands = ["mousemove", *points[0].round().astype(int), "mousedown", 1]
            for start, end in zip(points, points[1:]):
                for point in np.linspace(start, end, 2 + int(np.linalg.norm(end - start) / 12))[1:]:
                    commands += ["mousemove", *point.round().astype(int), "sleep", 0.012]
            self.do(*commands, "mouseup", 1)

    def screenshot(self):
        image = subprocess.check_output(
            "xwd -root -silent | xwdtopnm -quiet", shell=True, env=self.env
        )
        return Image.open(io.BytesIO(image))


class Window(Screen):
    """The program, running in `folder` and filling the display."""

    def __init__(self, display, folder, *arguments, **options):
        layers = "VK_LAYER_KHRONOS_validation"
        super().__init__(
            environment(DISPLAY=display, VK_INSTANCE_LAYERS=layers, TMPDIR=str(folder))
        )
        self.out, self.err = folder / "out.txt", folder / "err.txt"
        with self.out.open("w") as out, self.err.open("w") as err:
            self.program = subprocess.Popen(
                [AIRGLYPH, *map(str, arguments)],
                cwd=folder,
                env=self.env,
                stdout=out,
                stderr=err,
                **options,
            )

    def __enter__(self):
        try:
            wait_until(lambda: "ready" in self.err.read_text() or self.program.poll() is not None)
            assert self.program.poll() is None, self.err.read_text()
            self.do("mousemove", 640, 700)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.program.kill()
        self.program.wait()

    def stop(self, request=signal.SIGINT):
        self.do("sleep", 0.5)
        self.program.send_signal(request)
        status = self.program.wait(30)
        assert "Validation Error" not in self.out.read_text()
        return status
