from support import ROOT

from hanoi.ui.widgets.toy import dashed


def test_dashes_go_on_round_a_corner():
    path = dashed([(0, 0), (7, 0), (7, 6)], 4, 2)
    assert path == "M0.0 0.0 L2.0 0.0 L4.0 0.0 M6.0 0.0 L7.0 1.0 L7.0 3.0"


def test_no_art_leaves_its_dashes_to_sdl():
    files = list((ROOT / "assets" / "art").rglob("*.svg"))
    assert files and not [file.name for file in files if "dasharray" in file.read_text("utf-8")]
