import pytest

from hanoi.formats import json_text


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a": 1, "b": ', "}")])
def test_32_levels_are_read_and_33_are_not(opening, closing):
    assert json_text.loads(f"{opening * 32}0{closing * 32}")
    with pytest.raises(json_text.TooDeepError):
        json_text.loads(f"{opening * 33}0{closing * 33}")
