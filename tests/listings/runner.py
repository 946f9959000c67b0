"""Runs the main.py in each folder given on 0.in, 1.in and so on, writing 0.out and 1.out."""

import runpy
import sys
import threading
from pathlib import Path

set_stack_size = threading.stack_size
recursion_limit = sys.getrecursionlimit()


def set_stack_size_as_windows_does(size):
    if size >= 256 << 20:
        raise ValueError(f"Windows refuses a thread stack of {size} bytes")
    return set_stack_size(size)


threading.stack_size = set_stack_size_as_windows_does

for folder in map(Path, sys.argv[1:]):
    for path in folder.glob("*.in"):
        sys.setrecursionlimit(recursion_limit)
        set_stack_size(0)
        with open(path) as sys.stdin, open(path.with_suffix(".out"), "w") as sys.stdout:
            try:
                runpy.run_path(str(folder / "main.py"), run_name="__main__")
            except SystemExit as ending:
                if ending.code:
                    raise
        sys.stdout = sys.__stdout__
