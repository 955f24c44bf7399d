"""Whose licence each native library is under, where its wheel or its Python does not say."""

import re
from typing import NamedTuple


class Notice(NamedTuple):
    terms: str  # an SPDX expression
    holders: str


_LGPL, _BSD = "LGPL-2.1-or-later", "BSD-3-Clause"
_GPL3 = "GPL-3.0-or-later"  # which the third LGPL and GCC's exception only add to
_FSF, _XIPH = "Free Software Foundation", "Xiph.Org Foundation"

# By the start of the file's name, without "lib". Some files have other libraries compiled in.
# The holders are the chief ones in Debian's record of each.
_NOTICES = {
    # Pygame's
    "base|gfxdraw": ("Zlib AND MIT", "A. Schiffler (SDL_gfx), the sse2neon authors"),
    "sdl2(_image|_ttf)?": ("Zlib", "Sam Lantinga"),
    "sdl2_mixer": ("Zlib AND Unlicense", "Sam Lantinga, Sean Barrett (stb_vorbis)"),
    "freetype|sdl2_ttf": ("FTL", "David Turner, Robert Wilhelm, Werner Lemberg"),
    "harfbuzz|sdl2_ttf": ("MIT-Modern-Variant", "Behdad Esfahbod, Google and others"),
    "asound": (_LGPL, "Jaroslav Kysela and others"),
    "attr": (_LGPL, "Silicon Graphics, Andreas Gruenbacher"),
    "brotli(common|dec)": ("MIT", "the Brotli Authors"),
    "cap": (_BSD, "Andrew G. Morgan"),
    "dbus": ("AFL-2.1", "Red Hat, CodeFactory AB and others"),
    "dw|elf": (f"LGPL-3.0-or-later AND {_GPL3}", "Red Hat and others"),
    "flac": (_BSD, f"Josh Coalson, {_XIPH}"),
    "fluidsynth": (_LGPL, "Peter Hanappe and others"),
    "gcrypt|gpg-error": (_LGPL, f"{_FSF}, g10 Code GmbH"),
    "gomp": (f"{_GPL3} WITH GCC-exception-3.1", _FSF),
    "intl": (_LGPL, _FSF),
    "jpeg": (f"IJG AND {_BSD} AND Zlib", "Thomas G. Lane, Guido Vollbeding, D. R. Commander"),
    "lz4": ("BSD-2-Clause", "Yann Collet"),
    "modplug": ("LicenseRef-scancode-public-domain", "Olivier Lapicque, Kenton Varda"),
    "mpg123": ("LGPL-2.1-only", "the mpg123 project"),
    "ogg|opusfile|vorbis(enc|file)?": (_BSD, _XIPH),
    "opus": (_BSD, f"{_XIPH}, Skype Limited, Octasic, Jean-Marc Valin and others"),
    "pcre2?": (_BSD, "University of Cambridge"),
    "png16": ("libpng-2.0", "the PNG Reference Library Authors"),
    "portmidi": ("MIT", "Ross Bencina, Phil Burk, Roger B. Dannenberg"),
    "pulse(common)?": (_LGPL, "Lennart Poettering, Pierre Ossman"),
    "sndfile": (_LGPL, "Erik de Castro Lopo"),
    "systemd": (_LGPL, "Lennart Poettering, Kay Sievers and others"),
    "tiff": ("libtiff", "Sam Leffler, Silicon Graphics"),
    "wavpack": (_BSD, "David Bryant"),
    "webp(demux)?|sharpyuv": (_BSD, "Google"),
    "xmp": ("MIT", "Claudio Matsuoka, Hipolito Carraro Jr"),
    # prismatoid's
    "blkid|mount": (_LGPL, "Karel Zak, Theodore Ts'o and others"),
    "g(lib|io|module|object|thread)": (_LGPL, "the GLib authors"),
    "g(lib|io)mm|sigc": (f"{_LGPL} AND LGPL-3.0-or-later AND {_GPL3}", "the gtkmm and sigc teams"),
    "selinux": ("libselinux-1.0", "National Security Agency"),
    # Python's
    r"python[\d.]*": ("Python-2.0.1", "Python Software Foundation"),
    r"z|zlib1?|python[\d.]*|sdl2_ttf": ("Zlib", "Jean-loup Gailly, Mark Adler"),
    "_?bz2|bzip2": ("bzip2-1.0.6", "Julian R Seward"),
    "_?lzma": ("0BSD", "Lasse Collin, Igor Pavlov"),
    "_?sqlite3": ("blessing", "D. Richard Hipp"),
    "_?zstd": (_BSD, "Meta Platforms"),
    "(py)?expat": ("MIT", "Thai Open Source Software Center, Clark Cooper, Expat maintainers"),
    "ffi|_ctypes|_cffi_backend": ("MIT", "Anthony Green, Red Hat and others"),
    "mpdec|_decimal": ("BSD-2-Clause", "Stefan Krah"),
    "(ncurses|panel)w?|tinfo": ("X11", f"Thomas E. Dickey, {_FSF}"),
    "ssl|crypto": ("Apache-2.0", "the OpenSSL Project Authors"),
    r"tcl(\d+t?)?|(tcl9)?tk(\d+t?)?": ("TCL", "Regents of the University of California and others"),
    "tommath": ("Unlicense", "Tom St Denis"),
}


def notices(file_name: str) -> list[Notice]:
    name = file_name.lower().removeprefix("lib")
    return [
        Notice(*facts)
        for pattern, facts in _NOTICES.items()
        if re.match(rf"({pattern})($|[-.])", name)
    ]
