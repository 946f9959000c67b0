"""Rewrites a program so that it tells recorder.py what it does. Every line keeps its number.

    q.pop(0)              call(q.pop, site)(0)
    q += items            q += extend(q, items, site)
    q = q[1:]             q = shift(q, site)[0]
    del q[0]              del delete(q, site)[0]
    for x in level:       for x in each(level, site):         also in a comprehension
    q[head]               read(q, head, site)[head]     inside `while head < len(q)`
    def dfs(x): ...       def dfs(x): enter(x); ...     if it calls itself
"""

import ast

from .recorder import NAME, PUSHES, Site


def names_in(node):
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def name_of(node):
    return node.id if isinstance(node, ast.Name) else None


def fills_in(tree):
    """Yields the name and line of each push onto a variable."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(ast.Name(name), method)) if method in PUSHES:
                yield name, node.lineno
            case ast.AugAssign(ast.Name(name)):
                yield name, node.lineno


def assignments_in(tree):
    """Yields the name, value and line of each assignment to a variable."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
            for target in getattr(node, "targets", None) or [node.target]:
                pairs = [(target, node.value)]
                if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                    pairs = zip(target.elts, node.value.elts)
                yield from ((one.id, value, node.lineno) for one, value in pairs if name_of(one))


def copied_name(value):
    """The variable that an expression is, or is a copy of."""
    match value:
        case (
            ast.Name(name)
            | ast.Subscript(ast.Name(name), ast.Slice(None, None, None))
            | ast.Call(ast.Attribute(ast.Name(name), "copy"), [])
            | ast.Call(_, [ast.Name(name)])
        ):
            return name


def changing_parameters(function):
    """Those that a recursive function passes new values for, which make its state."""
    names = [each.arg for each in function.args.posonlyargs + function.args.args]
    changing = set()
    for node in ast.walk(function):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(ast.Name("self"), name), values, keywords):
                if name == function.name:
                    own = names[1:] if isinstance(node.func, ast.Attribute) else names
                    given = [*zip(own, values), *((each.arg, each.value) for each in keywords)]
                    changing |= {key for key, value in given if name_of(value) != key}
                    if any(isinstance(value, ast.Starred) for value in values):
                        changing |= set(own)
    if changing:
        changing |= {name for name, _, _ in assignments_in(function)}
    return [name for name in names if name in changing]


class Rewriter(ast.NodeTransformer):
    def __init__(self, tree):
        assignments = list(assignments_in(tree))
        self.fills = [*fills_in(tree), *((name, line) for name, _, line in assignments)]
        # `level = next_level` is ("next_level", "level").
        self.handovers = {(copied_name(value), name) for name, value, _ in assignments}
        self.heads = []

    def tell(self, method, node, holder, *values, renews=False):
        """A call of the recorder, about what `node` does to the container `holder`.

        If it `renews` the container, each one in that variable is the next level of one search.
        """
        name, line = name_of(holder), node.lineno
        filled = max((at for each, at in self.fills if each == name and at <= line), default=line)
        becomes = tuple(to for source, to in self.handovers if name and source == name != to)
        site = ast.Constant(tuple(Site(line, name, filled, (name,) if renews else becomes)))
        function = ast.Attribute(ast.Name(NAME, ast.Load()), method, ast.Load())
        return ast.copy_location(ast.Call(function, [*values, site], []), node)

    def visit_Call(self, node):
        holder = node.func.value if isinstance(node.func, ast.Attribute) else None
        if name_of(holder) in (None, "heapq") and node.args:
            holder = node.args[0]
        self.generic_visit(node)
        node.func = self.tell("call", node, holder, node.func)
        return node

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        if isinstance(node.op, ast.Add) and name_of(node.target):
            holder = ast.Name(node.target.id, ast.Load())
            node.value = self.tell("extend", node, holder, holder, node.value)
        return node

    def visit_For(self, node):
        level = name_of(node.iter)
        filled = {name for name, _ in fills_in(node)}
        self.generic_visit(node)
        if level and any(name == level or (name, level) in self.handovers for name in filled):
            node.iter = self.tell("each", node, node.iter, node.iter)
        return node

    def visit_Assign(self, node):
        self.generic_visit(node)
        target = name_of(node.targets[0])
        pairs = [(node.targets[0], node.value)]
        if isinstance(node.targets[0], ast.Tuple) and isinstance(node.value, ast.Tuple):
            pairs = zip(node.targets[0].elts, node.value.elts)
        for one, value in pairs:
            match value:
                case ast.Subscript(ast.Name(name) as holder, ast.Slice(ast.Constant(1), None, None)):
                    if name == name_of(one):
                        value.value = self.tell("shift", node, holder, holder)
                        value.slice = ast.Constant(0)
        for part in ast.walk(node.value):
            match getattr(part, "generators", None):
                case [ast.comprehension(iter=ast.Name(level)) as first, _, *_]:
                    if target == level or (target, level) in self.handovers:
                        first.iter = self.tell("each", node, first.iter, first.iter, renews=True)
        return node

    def visit_While(self, node):
        outer = self.heads
        if isinstance(node.test, ast.Compare) and "len" in names_in(node.test):
            self.heads = [*outer, names_in(node.test)]
        self.generic_visit(node)
        self.heads = outer
        return node

    def visit_Subscript(self, node):
        self.generic_visit(node)
        match node:
            case ast.Subscript(holder, ast.Constant(0), ast.Del()):
                node.value = self.tell("delete", node, holder, holder)
            case ast.Subscript(ast.Name(name) as holder, ast.Name(head), ast.Load()):
                if {name, head, "len"} in self.heads:
                    node.value = self.tell("read", node, holder, holder, node.slice)
        return node

    def visit_FunctionDef(self, node):
        state = [ast.Name(name, ast.Load()) for name in changing_parameters(node)]
        self.generic_visit(node)
        if state:
            item = state[0] if len(state) == 1 else ast.Tuple(state, ast.Load())
            entering = ast.copy_location(ast.Expr(self.tell("enter", node, None, item)), node)
            node.body.insert(1 if ast.get_docstring(node) else 0, entering)
        return node


def rewrite(tree):
    return ast.fix_missing_locations(Rewriter(tree).visit(tree))
