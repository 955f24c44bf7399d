"""Statements: variables, branches, loops and switches."""

import re
from abc import ABC
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import pairwise

from tree_sitter import Node

from hanoi.homework.translate.calls import FUNCTIONS, Calls
from hanoi.homework.translate.declarations import CLASSES, Declared
from hanoi.homework.translate.operators import binary, truth
from hanoi.homework.translate.syntax import (
    Unsupported,
    has_word,
    maybe,
    only,
    part,
    parts,
    text,
    within,
)
from hanoi.homework.translate.tongue import ANY, FOREIGN, STR
from hanoi.homework.translate.writer import Loop, Value, Variable

BLOCKS = "block", "compound_statement", "statement_block", "constructor_body"
_TYPED = "local_variable_declaration", "declaration", "resource"
_UNTYPED = "lexical_declaration", "variable_declaration"
_EACH = "enhanced_for_statement", "for_range_loop", "for_in_statement"
_JUMPS = "return_statement", "break_statement", "continue_statement", "throw_statement"
_NOTHING = "empty_statement", "using_declaration", "hash_bang_line", ";"
_BOUND = "identifier", "shorthand_property_identifier_pattern"
_MOST_REPEATED = 2_000_000  # characters


class Statements(Calls, ABC):
    def block(self, nodes: Sequence[Node]) -> None:
        if not self.tongue.typed:
            self._hoist(nodes)
        for before, node in pairwise(nodes):
            if self.tongue.name == "java" and before.type in _JUMPS:
                self.refused(node, "unreachable statement")
        for node in nodes:
            with self.or_a_gap(node):
                self._statement(node)

    def _body(self, node: Node) -> None:
        with self.scope():
            self.block(parts(node) if node.type in (*BLOCKS, "else_clause") else [node])

    def _statement(self, node: Node) -> None:
        match node.type:
            case name if name in BLOCKS:
                self._body(node)
            case name if name in _TYPED:
                for declared in self.all_declared(node):
                    self._local(node, declared)
            case name if name in _UNTYPED:
                for each in parts(node):
                    self._bind(part(each, "name"), maybe(each, "value"), is_var=name == _UNTYPED[1])
            case "expression_statement":
                for inner in parts(node):
                    self.effect(inner)
            case "return_statement":
                give = self.value if self.frame.lends else self.stored
                value = give(only(node), self.frame.result).code if parts(node) else ""
                if self.frame is self.top:
                    raise Unsupported(node)
                if self.frame.result.name and not value and self.tongue.name != "c":
                    self.refused(node, "missing return value")
                self.write(f"return {value or self.frame.returns}", node)
            case "if_statement":
                with self.indented(f"if {self._test(node)}", node):
                    self._body(part(node, "consequence"))
                if other := maybe(node, "alternative"):
                    with self.indented("else", other):
                        self._body(other)
            case "while_statement" | "for_statement" | "do_statement":
                with self.scope():
                    self._loop(node)
            case name if name in _EACH:
                with self.scope():
                    self._each(node)
            case "switch_statement" | "switch_expression":
                with self.scope():
                    self._switch(node)
            case "break_statement" if self.loops and not parts(node):
                self.write("break", node)
            case "continue_statement" if not parts(node):
                self._again(node, len(self.loops))
            case "try_statement" | "try_with_resources_statement":
                self._try(node)
            case "throw_statement":
                self.write(f"_crash({' '.join(text(only(node)).split())[:100]!r})", node)
            case "export_statement":
                for inner in node.children_by_field_name("declaration"):
                    self._statement(inner)
            case name if name not in (*_NOTHING, "function_declaration") and not self._is_known(
                node
            ):
                raise Unsupported(node)

    def _is_known(self, node: Node) -> bool:
        """A JavaScript class, which has been read already."""
        return node.type in CLASSES and self.frame is self.top

    def _test(self, node: Node) -> str:
        test = maybe(node, "condition")
        return truth(self.value(test)) if test and test.type != "empty_statement" else "True"

    def initial(self, declared: Declared) -> Value:
        node, _, kind, given, sizes, is_reference, parameters = declared
        if parameters:  # `Tower tower(n)` is parsed as a function
            return self.constructed(node, kind, [*map(only, parts(parameters))])
        is_fixed = (sizes and sizes[0]) or (self.tongue.name == "c" and self.record_of(kind))
        if given is None or (is_fixed and re.fullmatch(r"{\s*0\s*}", text(given))):
            return Value(self.blank(node, kind, sizes), kind)
        if given.type == "argument_list":
            return self.constructed(node, kind, parts(given))
        if is_reference and (value := self.value(given, kind)).type.is_whole:
            return value
        if is_reference and (
            given.type == "identifier" or not has_word(node.parent or node, "const")
        ):
            raise Unsupported(node)
        if sizes and given.type == "string_literal":
            return self.value(given)
        value = self.stored(given, kind)
        if sizes and sizes[0]:
            return Value(f"_over({self.blank(node, kind, sizes)}, {value.code})", kind)
        return value

    def _local(self, statement: Node, declared: Declared) -> None:
        names = [text(each) for each in parts(declared.parameters)]
        if declared.parameters and not (names and all(map(self.variable, names))):
            self.doubtful.add(declared.name)  # a prototype
            return
        is_static, count = has_word(statement, "static"), len(self.lines)
        used = {*map(text, within(declared.node, "identifier"))} if is_static else set()
        if any(used & scope.keys() for scope in self.scopes[1:]):
            raise Unsupported(statement)  # it is set before there are any locals
        if declared.name in self.scopes[-1]:
            self.refused(declared.node, f"{declared.name} is declared twice")
        is_unset = not (
            declared.value or declared.type.is_whole or declared.type == STR or is_static
        )
        value = (
            Value("None", declared.type)
            if is_unset and declared.type.name != FOREIGN.name
            else self.initial(declared)
        )
        frame, is_constant = self.top if is_static else None, declared.is_fixed_in(statement)
        variable = self.declare(declared.name, value.type, frame, is_constant=is_constant)
        self.set(variable, value, declared.node)
        if is_static:
            self.statics += [line._replace(depth=0) for line in self.lines[count:]]
            del self.lines[count:]

    def set(self, variable: Variable, value: Value, node: Node) -> None:
        self.write(f"{variable.code} = {f'[{value.code}]' if variable.boxed else value.code}", node)

    def _hoist(self, nodes: Sequence[Node]) -> None:
        """JavaScript knows a block's names, and has its functions, before it runs any of it."""
        inner = [maybe(n, "declaration") or n if n.type == "export_statement" else n for n in nodes]
        lexical = (each for node in inner if node.type == _UNTYPED[0] for each in parts(node))
        functions = [node for node in inner if node.type == "function_declaration"]
        for node in (*lexical, *functions):
            for name in bound(part(node, "name")):
                if name in self.scopes[-1] and node.type != "function_declaration":
                    self.refused(node, f"{name} is declared twice")
                self._let(name, node.parent or node)
        for node in functions:
            with self.or_a_gap(node):
                self.closure(node, self.scopes[-1][text(part(node, "name"))])

    def _let(self, name: str, statement: Node) -> None:
        self.declare(name, ANY, is_constant=text(maybe(statement, "kind")) == "const")

    def _bind(self, pattern: Node, given: Node | None, *, is_var: bool = False) -> None:
        if pattern.type != "identifier":
            for step in self.unpacked(
                pattern, self.value(given) if given else Value("None"), declares=True
            ):
                self.write(step.code, pattern)
        elif (
            (variable := self.place(pattern).variable)
            and given
            and given.type in FUNCTIONS
            and not self.loops
        ):
            self.closure(given, variable)
        elif variable and (given or not is_var):
            code = self.value(given).code if given else "None"
            self.write(f"{self.assigned(variable)} = {code}", pattern)

    @contextmanager
    def _looping(self, head: str, node: Node, loop: Loop) -> Iterator[None]:
        with self.indented(head, node):
            self.loops.append(loop)
            yield
            self.loops.pop()
            loop.before_again()

    def _loop(self, node: Node) -> None:
        for start in node.children_by_field_name("init") + node.children_by_field_name(
            "initializer"
        ):
            if start.type.endswith("expression"):
                self.effect(start)
            else:
                self.block([start])
        steps = node.children_by_field_name("update") + node.children_by_field_name("increment")
        count, test = len(self.lines), self._test(node)
        for step in steps:
            self.effect(step)
        if is_do := node.type == "do_statement":
            with self.indented(f"if not {test}", part(node, "condition")):
                self.write("break", part(node, "condition"))
        # Written once, among the names of the loop's head, and repeated before each `continue`.
        tail, depth = self.lines[count:], self.depth
        if any(line.code.startswith("def ") for line in tail):
            raise Unsupported(node)
        del self.lines[count:]

        def before_again() -> None:
            if tail and len(self.lines) * max(len(line.code) for line in tail) > _MOST_REPEATED:
                raise Unsupported(node)
            self.lines += [line._replace(depth=line.depth - depth + self.depth) for line in tail]

        with self._looping(f"while {'True' if is_do else test}", node, Loop(before_again)):
            self._body(part(node, "body"))

    def _each(self, node: Node) -> None:
        whole, item = self.value(part(node, "value", "right")), self.fresh("item")
        name = part(node, "name", "declarator", "left")
        if text(maybe(node, "operator")) == "in":
            whole = Value(f"_keys({whole.code})")
        items, count = self.fresh("items"), self.fresh("count")
        self.write(f"{count} = len({items} := _each({whole.code}))", node)
        loop = Loop(partial(self.write, f"_unchanged({items}, {count})", node))
        with self._looping(f"for {item} in {items}", node, loop):
            if self.tongue.typed:
                kind = self.type_of(part(node, "type"))
                declared = self.declared(kind if kind != ANY else whole.type.held, name)
                value = Value(item, whole.type.held)
                value = value if declared.is_reference else self.stored(node, declared.type, value)
                self.set(variable := self.declare(declared.name, value.type), value, name)
                if declared.is_reference and not value.type.is_whole:
                    self.scopes[-1][declared.name] = variable._replace(frame=None)
            else:
                for each in bound(name) if text(maybe(node, "kind")) in ("let", "const") else ():
                    self._let(each, node)
                for step in self.unpacked(name, Value(item), declares=True):
                    self.write(step.code, name)
            self._body(part(node, "body"))

    def _again(self, node: Node, count: int) -> None:
        if not count:
            raise Unsupported(node)
        before_again, flag = self.loops[count - 1]
        before_again()
        self.write(f"{flag} = True; break" if flag else "continue", node)

    def _switch(self, node: Node) -> None:
        """It finds the number of the first case to run, and runs on from there."""
        given, cases = self.value(part(node, "condition", "value")), parts(part(node, "body"))
        value, start, flag = (
            Value(self.fresh("value"), given.type),
            self.fresh("start"),
            self.fresh("again"),
        )
        labels, bodies = zip(*map(_case, cases), strict=True) if cases else ((), ())
        choice = str(next((n for n, own in enumerate(labels) if not own), len(cases)))
        equal = partial(binary, node, "==" if self.tongue.typed else "===", value)
        for number, own in reversed(list(enumerate(labels))):
            for label in own:
                choice = f"{number} if {equal(self.value(label)).code} else {choice}"
        self.write(f"{value.code}, {flag} = {given.code}, False", node)
        self.write(f"{start} = {choice}", node)
        with self._looping("for _ in _once", node, Loop(lambda: None, flag)):
            for number, (case, body) in enumerate(zip(cases, bodies, strict=True)):
                with self.indented(f"if {start} <= {number}", case):
                    self.block(body)
                    if case.type == "switch_rule":
                        self.write("break", case)
        if self.loops and any(within(node, "continue_statement")):
            with self.indented(f"if {flag}", node):
                self._again(node, len(self.loops))

    def _try(self, node: Node) -> None:
        """No handler is translated, so an error that one might catch is a gap."""
        last = parts(node)[-1]
        closing = parts(last) if last.type == "finally_clause" else []
        if closing and any(within(node, "continue_statement")):
            raise Unsupported(node)  # the loop's step would come first
        with self.scope():
            with self.indented("try", node):
                self.block(parts(maybe(node, "resources")))
                self._body(part(node, "body"))
            for handler in (each for each in parts(node) if each.type == "catch_clause"):
                with self.indented("except (AssertionError, NameError)", handler):
                    self.write("_unsupported('catch')", handler)
            if last.type != "catch_clause":
                with self.indented("finally", last):
                    self.block(closing)


def bound(pattern: Node) -> list[str]:
    return [
        text(each) for each in ([pattern] if pattern.type in _BOUND else within(pattern, *_BOUND))
    ]


def _case(node: Node) -> tuple[list[Node], list[Node]]:
    """Its labels, of which the default has none, and its statements."""
    if not re.match("switch_|case_", node.type):
        raise Unsupported(node)
    labels = [each for each in parts(node) if each.type == "switch_label"]
    values = node.children_by_field_name("value")
    if labels[1:] and not all(map(parts, labels)):
        raise Unsupported(node)
    body = [each for each in parts(node) if each not in labels + values]
    return values + [value for label in labels for value in parts(label)], body
