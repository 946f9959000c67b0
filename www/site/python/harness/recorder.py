"""Writes down the pushes and takes of a program that rewriter.py has rewritten.

Each step is sent at once, so that it outlives the run. It names the kind of its queue, and
recording.js chooses the kind that is the search.
"""

import builtins
import itertools
import json
import os
import sys
import types
from collections import Counter, deque, namedtuple
from queue import Queue
from queue import _PySimpleQueue as SimpleQueue

from .items import copy_of

NAME = "__recorder__"
STEPS = 3
"""The descriptor that takes the steps."""

PUSHES = {"append", "appendleft", "extend", "extendleft", "insert", "add", "put", "put_nowait"}
TAKES = {"pop", "popleft", "get", "get_nowait"}
HEAP = {"heappush", "heappop", "heappushpop", "heapreplace"}
WATCHED = PUSHES | TAKES | HEAP
FUNCTIONS = (types.BuiltinFunctionType, types.MethodDescriptorType, types.MethodType)

Site = namedtuple("Site", "line name filled becomes")
"""A place in the program: the container's variable, the last line before it that filled the
variable, and the variables that it is assigned to, as one level's list is to the next."""

dumps, write = json.JSONEncoder().encode, os.write
room = Counter()
"""By kind of queue, how many more steps may be sent."""
numbers = itertools.count()
tracks = {}
"""By id, each container with its track. Holding the container keeps its id from being reused."""
last_taken = {}
"""By variable, the track that was last taken from through it."""
recursions = {}
"""By function, the track of its latest outermost call."""
depths = {}
"""By the id of its frame, how many calls of the same function a call is inside."""


class Track:
    """One search's queue, which may be several containers in turn."""

    def __init__(self, kind):
        self.kind, self.number = kind, next(numbers)
        self.takes = 0
        # The places that pushed before the first take.
        self.seeds = set()
        self.waiting = Counter()

    def note(self, step, item, line, depth=-1):
        self.takes += step == "take"
        if room[self.kind] > 0:
            room[self.kind] -= 1
            text = dumps(copy_of(item))
            self.waiting[text] += -1 if step == "take" else 1
            write(STEPS, f'["{self.kind}",{self.number},"{step}",{line},{text},{depth}]'.encode())

    def take(self, item, site):
        last_taken[site.name] = self
        self.note("take", item, site.line)

    def goes_on_in(self, container):
        """Whether it holds just what is waiting, as after `level = sorted(next_level)`."""
        texts = {dumps(copy_of(item)) for item in contents(container)}
        return texts and texts == set(+self.waiting)


def contents(container):
    if isinstance(container, (Queue, SimpleQueue)):
        return container.queue if isinstance(container, Queue) else container._queue
    return container


def begin(container, track, line):
    tracks[id(container)] = container, track
    for item in contents(container):
        track.note("push", item, line)
    return track


def track_of(container, site, kind):
    """None past the cap, or with no kind, as for a push onto a list that may well be no queue."""
    if id(container) in tracks:
        track = tracks[id(container)][1]
        return track if room[track.kind] else None
    for track in map(last_taken.get, site.becomes):
        if track and room[track.kind]:
            return begin(container, track, site.filled)
    if not room[kind]:
        return None
    track = last_taken.get(site.name)
    if track and track.goes_on_in(container):
        tracks[id(container)] = container, track
        return track
    return begin(container, Track(kind), site.filled)


def pushing(container, site, kind):
    """The track for a push. A used queue that is seeded again holds a new search."""
    track = track_of(container, site, kind)
    if track:
        caller = sys._getframe(2).f_back
        place = site.line, caller and caller.f_lineno
        if track.takes and place in track.seeds and not contents(container):
            track = begin(container, Track(track.kind), site.line)
        if not track.takes:
            track.seeds.add(place)
    return track


def kind_of(container, name, values):
    if name in HEAP or isinstance(container, (deque, Queue, SimpleQueue)):
        return "queue"
    if name == "pop" and isinstance(container, list):
        return "list" if values == [0] else "stack"
    return None


def call(function, site):
    """The function itself, or one that also records it, if it works on a queue."""
    if type(function) not in FUNCTIONS or not room["queue"]:
        return function
    if getattr(function, "__name__", "") not in WATCHED:
        return function
    name, owner = function.__name__, getattr(function, "__self__", None)
    is_bound = owner is not None and name not in HEAP
    is_own = type(function) is types.MethodType and function.__module__ != "queue"
    if is_own or is_bound and not isinstance(owner, (list, set, deque, Queue, SimpleQueue)):
        return function
    site = Site(*site)

    def recorded(*values, **options):
        bound = (owner,) if is_bound else ()
        if len(bound + values) < (1 if name in TAKES or name == "heappop" else 2):
            return function(*values, **options)
        container, *rest = bound + values
        kind = kind_of(container, name, rest)
        takes = name in TAKES or name in HEAP and name != "heappush"
        track = track_of(container, site, kind) if takes else pushing(container, site, kind)
        if not track:
            return function(*values, **options)
        pushed = [] if name in TAKES else rest[:1]
        if name.startswith("extend"):
            pushed = list(rest[0])
            values = (*values[:-1], pushed)
        elif name == "insert":
            pushed = rest[1:]
        elif name == "add" and rest[0] in container:
            pushed = []
        result = function(*values, **options)
        in_front = name.endswith("left") or name == "insert" and rest[0] == 0
        for item in pushed:
            track.note("push-front" if in_front else "push", item, site.line)
        if takes:
            track.take(result, site)
        return result

    return recorded


def extend(container, items, site):
    if isinstance(container, (list, deque)):
        site = Site(*site)
        if track := pushing(container, site, kind_of(container, "extend", [])):
            items = list(items)
            for item in items:
                track.note("push", item, site.line)
    return items


def take_at(container, index, site):
    if isinstance(container, (list, deque)) and 0 <= index < len(container):
        site = Site(*site)
        if track := track_of(container, site, kind_of(container, "pop", [0])):
            track.take(container[index], site)
    return container


def delete(container, site):
    return take_at(container, 0, site)


def shift(container, site):
    """All but the first item, as a new container that goes on with the same track."""
    rest = take_at(container, 0, site)[1:]
    if id(container) in tracks:
        tracks[id(rest)] = rest, tracks.pop(id(container))[1]
    return (rest,)


def read(container, head, site):
    """The item at the head is taken once, however often it is read."""
    _, track = tracks.get(id(container), (None, None))
    is_new = isinstance(head, int) and head >= (track.takes if track else 0)
    return take_at(container, head, site) if is_new else container


def each(level, site):
    if not isinstance(level, (list, set, deque)):
        return level
    site = Site(*site)
    track = track_of(level, site, "list")
    return (track.take(item, site) or item for item in level) if track else level


def enter(item, site):
    """A call of a recursive function is pushed by its caller, and taken at once."""
    if room["calls"] > 0:
        frame = sys._getframe(1)
        caller = frame.f_back
        while caller.f_back and caller.f_code.co_filename != frame.f_code.co_filename:
            caller = caller.f_back
        above = caller.f_back if caller.f_code.co_name == "<genexpr>" else caller
        is_inner = above.f_code is frame.f_code and id(above) in depths
        depth = depths[id(frame)] = depths[id(above)] + 1 if is_inner else 0
        if not is_inner:
            recursions[frame.f_code] = Track("calls")
        track = recursions[frame.f_code]
        track.note("push", item, caller.f_lineno, depth)
        track.note("take", item, Site(*site).line)


def install(most_steps):
    """One step more than the cap is sent, which tells that the run was cut."""
    room.update(dict.fromkeys(("queue", "list", "calls", "stack"), most_steps + 1))
    setattr(builtins, NAME, sys.modules[__name__])
