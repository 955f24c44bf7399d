"""Finds the bundled fonts and translations."""

import os


def asset_path(*parts: str) -> str:
    """A wheel carries the assets inside the package; a checkout has them beside it."""
    package = os.path.dirname(os.path.abspath(__file__))
    folder = os.path.join(package, "_assets")
    if not os.path.isdir(folder):
        folder = os.path.join(os.path.dirname(package), "assets")
    return os.path.join(folder, *parts)
