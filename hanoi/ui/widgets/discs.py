"""How each disc looks and sounds."""

from hanoi.ui.stage.sound import Tune

_PENTATONIC = (0, 2, 4, 7, 9)


def disc_tune(disc: int, *, lifted: bool = False) -> Tune:
    """Larger discs sound lower, on a scale in which any two notes agree."""
    octave, degree = divmod(11 - min(disc, 16), len(_PENTATONIC))
    return (12 * octave + _PENTATONIC[degree] - 14,), 0.04 if lifted else 0.14
