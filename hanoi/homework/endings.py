"""The endings of the files that pupils hand in. The first screen needs these and nothing more."""

LANGUAGES = {
    f".{suffix}": language
    for language, suffixes in {
        "python": "py pyw ipynb",
        "java": "java",
        "c": "c",
        "c++": "cpp cc cxx c++",
        "javascript": "js mjs",
    }.items()
    for suffix in suffixes.split()
}
PROGRAMS = tuple(LANGUAGES)
HOMEWORK = (
    ".zip",
    ".gz",
    ".tgz",
    ".tar",
    ".rar",
    ".7z",
    *PROGRAMS,
    *(f"{p}.txt" for p in PROGRAMS),
)


def patterns(endings: tuple[str, ...]) -> str:
    """For a file dialog."""
    return " ".join(f"*{ending}" for ending in endings)
