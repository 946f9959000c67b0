"""Runs a program as a judge's Python would, and reports how it ended.

Nothing here cleans up, since interpreter.js puts the memory back before each run.
"""

import ast
import atexit
import contextlib
import gc
import io
import json
import linecache
import os
import signal
import sys
import traceback
import types
from collections import deque

from . import recorder, rewriter, stand_ins

FILE = "main.py"
METHOD = types.BuiltinMethodType
REPORT = 4
"""A write to this descriptor ends the run at once, so no `except` can keep a program alive."""

# A program may replace anything in a module.
dumps, write, suppress = json.JSONEncoder().encode, os.write, contextlib.suppress

program = None
reserve = None


def set_up():
    for name in [name for name in sys.modules if name.split(".")[0] in ("js", "pyodide_js")]:
        del sys.modules[name]
    sys.meta_path[:] = [finder for finder in sys.meta_path if "Js" not in type(finder).__name__]
    sys.path[:] = filter(None, sys.path)
    sys.argv[:] = [FILE]
    atexit._clear()
    stand_ins.install(on_deadlock=interrupt)
    os._exit = lambda status: report(current_line(), exit_crash(status))
    signal.signal(signal.SIGINT, interrupt)
    gc.collect()
    gc.freeze()


def prepare(most_steps):
    """Compiles the program and loads its modules, once for all of its runs. With no steps
    allowed, it is not recorded."""
    global program
    with open(FILE, encoding="utf-8-sig") as file:
        source = file.read()
    linecache.cache[FILE] = (len(source), None, (source + "\n").splitlines(True), FILE)
    try:
        tree = ast.parse(source, FILE)
        program = compile(tree, FILE, "exec")
    except Exception as error:
        program = error
        return
    for node in ast.walk(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            with suppress(BaseException):
                exec(ast.unparse(node), {})
    if most_steps:
        recorder.install(most_steps)
        program = compile(rewriter.rewrite(tree), FILE, "exec")


def run():
    global reserve
    # Given back at the end, so that a program that took all the memory can still be reported.
    reserve = bytearray(1 << 19)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE
    if isinstance(program, Exception):
        report(getattr(program, "lineno", None), crash_of(program, [], "syntax"))
    try:
        exec(program, vars(main))
    except SystemExit as error:
        if error.code not in (None, 0):
            fail(error)
    except BaseException as error:
        fail(error)
    atexit._run_exitfuncs()
    # Such as open(1, "w"). Freeing the globals would do it too, but a long chain overflows the stack.
    held = (each.__self__ if isinstance(each, METHOD) else each for each in vars(main).values())
    flush(*(each for each in held if isinstance(each, io.IOBase)))
    report()


def flush(*files):
    for stream in (sys.stdout, sys.__stdout__, sys.stderr, *files):
        with suppress(Exception):
            stream.flush()


def wind_down():
    global reserve
    reserve = None
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.setrecursionlimit(1 << 30)
    flush()


def current_line():
    frame = sys._getframe()
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame and frame.f_lineno


def interrupt(*_):
    wind_down()
    report(current_line(), interrupted=True)


def fail(error):
    wind_down()
    # Only the innermost are kept, since a recursion may be a million calls deep.
    places = deque(maxlen=1000)
    places.extend(
        (FILE, line, frame.f_code.co_name, None)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == FILE
    )
    line = places[-1][1] if places else None
    if isinstance(error, SystemExit):
        report(line, exit_crash(error.code))
    report(line, crash_of(error, places, kind_of(error)))


def kind_of(error):
    kinds = {
        FileNotFoundError: "missingFile",
        ModuleNotFoundError: "missingModule",
        MemoryError: "memory",
        RecursionError: "recursion",
    }
    return kinds.get(type(error), "other")


def crash_of(error, places, kind):
    # Pyodide's notes tell how to install a package, which cannot be done here.
    error.__notes__ = []
    told = traceback.TracebackException.from_exception(error, limit=0, compact=True)
    last = "".join(told.format_exception_only())
    head = ["Traceback (most recent call last):\n"] if places else []
    names = {"missingFile": "filename", "missingModule": "name"}
    return {
        "kind": kind,
        "name": str(getattr(error, names.get(kind, ""), None) or ""),
        "message": last.splitlines()[-1] if kind == "syntax" else last.strip(),
        "traceback": "".join([*head, *traceback.format_list(places), last]),
    }


def exit_crash(status):
    return {"kind": "exit", "message": f"SystemExit: {status}"} if status else None


def report(line=None, crash=None, interrupted=False):
    write(REPORT, dumps({"line": line, "crash": crash, "interrupted": interrupted}).encode())
