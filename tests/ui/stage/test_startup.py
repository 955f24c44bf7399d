import os
import subprocess
import sys

FIRST_FRAME = """
import sys, hanoi.cli, hanoi.ui.stage.platform.startup
hanoi.ui.stage.platform.startup.import_pygame()
from hanoi.ui.stage import loop
loop.run = lambda app: print(app.step([], 0), *sys.modules)
hanoi.cli.main(["--windowed"])
"""


def test_the_first_frame_loads_only_what_it_needs(tmp_path):
    env = os.environ | {"HANOI_HOME": str(tmp_path), "SDL_VIDEODRIVER": "dummy"}
    output = subprocess.check_output([sys.executable, "-c", FIRST_FRAME], env=env, text=True)
    drew, *loaded = output.split()
    assert drew == "True"
    assert not set(loaded) & {
        "filelock",
        "chardet",
        "openpyxl",
        "hanoi.ui.play.turn",
        "pkg_resources",
        "pygame.mixer",
        "pygame.sysfont",
    }
