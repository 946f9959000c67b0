"""Copies a queue's item into plain data, without running any of the program's code."""

from collections import deque

LONGEST_TEXT = 40
LONGEST_LIST = 32
MOST_PARTS = 64
DEEPEST = 3


def fields_of(value):
    names = getattr(type(value), "__slots__", None)
    if names:
        return [getattr(value, name, None) for name in names]
    return None if callable(value) else list(getattr(value, "__dict__", {}).values()) or None


def copy_of(item):
    room = MOST_PARTS

    def copy(value, depth):
        nonlocal room
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, (int, float)):
            # JSON has no infinity, and JavaScript would round a longer number.
            if abs(value) < 1 << 53:
                return value
            return str(value) if isinstance(value, float) else f"{value:#x}"[:LONGEST_TEXT]
        if isinstance(value, (str, bytes, complex)):
            return str(value)[:LONGEST_TEXT]
        is_sequence = isinstance(value, (tuple, list, deque, set, frozenset))
        parts = value if is_sequence else fields_of(value)
        if parts is None or depth == DEEPEST or len(parts) > min(room, LONGEST_LIST):
            return f"<{type(value).__name__[:LONGEST_TEXT]}>"
        room -= len(parts)
        return [copy(part, depth + 1) for part in parts]

    return copy(item, 0)
