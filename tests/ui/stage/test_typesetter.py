import pygame
import pytest

from hanoi.ui.stage.draw.typesetter import Typesetter, _shortened

NAME = "María de los Ángeles Fernández García"


@pytest.fixture
def font():
    pygame.font.init()
    return Typesetter().font(16, 0)


@pytest.mark.parametrize("text", [f"{NAME} (2)", f"Next: {NAME} (2)", f"{NAME} (2) wins!"])
def test_a_shortened_name_keeps_its_number(font, text):
    short = _shortened(text, font, 150)
    assert short.startswith(text[:8]) and short.endswith("… (2)")
    assert font.size(short)[0] <= 150


def test_a_number_that_survives_anyway_or_has_no_room_changes_nothing(font):
    assert _shortened(f"Ana (2) and {NAME}", font, 150).count("(2)") == 1
    assert font.size(_shortened(f"{NAME} (2)", font, 30))[0] <= 30
