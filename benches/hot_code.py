#!/usr/bin/env python3
"""Writes hot-code.ld: the functions that a usual game runs, for the linker to put side by side.

    cargo rustc --release --bin quatrefoil -- -C strip=none
    benches/hot_code.py target/release/quatrefoil

It needs valgrind. A stale list is harmless: it only costs some memory and start-up time.
"""

import fcntl
import os
import re
import select
import shutil
import struct
import subprocess
import sys
import tempfile
import termios
import textwrap
from pathlib import Path

HERE = Path(__file__).parent
SAVE = HERE.parent / "tests/fixtures/format-1/saves/campaign.json"
# In the order that they are laid out: what opens a game, then what plays it.
SITTINGS = [
    ("minigames", ""),
    ("campaign", ""),
    ("minigames", "2341"),
    ("campaign", "3412"),
    ("minigames", "\r2\r\rnn3fpn4\rnn"),
    ("campaign", "4\r3fp1\r2\r\rnn\r\r"),
]
HEADER = """/* Written by hot_code.py. */
SECTIONS {
  /* A panic aborts, so nothing unwinds. */
  /DISCARD/ : { *(.eh_frame) }
  .text.hot : {
    *crt*.o(.text)
"""
FOOTER = """  }
} INSERT BEFORE .text;
"""


def functions_run(binary: str, mode: str, keys: str) -> set[str]:
    with tempfile.TemporaryDirectory() as home:
        os.mkdir(f"{home}/saves")
        shutil.copy(SAVE, f"{home}/saves")
        ours, theirs = os.openpty()
        fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("HHHH", 30, 100, 0, 0))
        valgrind = ["valgrind", "--tool=callgrind", "--demangle=no", "-q", f"--callgrind-out-file={home}/calls"]
        game = [binary, "--mode", mode, "--data-dir", home]
        process = subprocess.Popen(["setsid", "--ctty", *valgrind, *game], stdin=theirs, stdout=theirs)
        select.select([ours], [], [])
        for key in keys + "\x03":
            while select.select([ours], [], [], 0.4)[0]:
                os.read(ours, 1 << 16)
            os.write(ours, key.encode())
        process.wait()
        names = re.findall(r"^c?fn=\(\d+\) (_[ZR][^'\s]+|main)", Path(f"{home}/calls").read_text(), re.M)
    return set(names)


def exact(name: str) -> str:
    """This very function, by the hash at the end of its name where it has one."""
    hashed = re.search(r"17h[0-9a-f]{16}E", name)
    return f".text*{hashed[0]}*" if hashed else f".text*.{name}"


def loose(name: str) -> str:
    """Its namesakes, for a build whose hashes differ, as with another compiler."""
    return ".text*." + re.sub(r"17h[0-9a-f]{16}E.*", "17h*", re.sub(r"Cs[0-9A-Za-z]+_", "Cs*_", name))


def main() -> None:
    sittings = [sorted(functions_run(sys.argv[1], mode, keys)) for mode, keys in SITTINGS]
    script, seen = HEADER, set()
    for pattern in (exact, loose):
        for names in sittings:
            new = sorted({pattern(name) for name in names} - seen)
            seen.update(new)
            script += "    *(\n" + textwrap.fill(" ".join(new), 2000, break_long_words=False) + "\n    )\n" if new else ""
    (HERE / "hot-code.ld").write_text(script + FOOTER)


main()
