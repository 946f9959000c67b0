"""Stand-ins for what programs use and Python in a browser lacks: threads, and a deep C stack."""

import _functools
import functools
import importlib
import queue
import threading
import time


def start(thread):
    """Runs the thread to its end. Its crash is the program's."""
    try:
        thread.run()
    except SystemExit:
        pass


def sleep(seconds):
    """A loop, so that the time limit can end it."""
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        pass


def install(on_deadlock):
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = start
    threading.Thread.join = lambda thread, timeout=None: None
    time.sleep = sleep

    # With one thread, nothing can end a wait, such as that of get() on an empty Queue.
    threading.Condition.wait = lambda _, timeout=None: (
        on_deadlock() if timeout is None else sleep(timeout)
    )
    queue.SimpleQueue = queue._PySimpleQueue

    # Recursion through the C version of lru_cache would overflow the browser's stack.
    del _functools._lru_cache_wrapper
    importlib.reload(functools)
