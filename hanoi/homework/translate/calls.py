"""Calls, and new values: objects, arrays and lists."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache, partial

from tree_sitter import Node

from hanoi.homework.translate.declarations import Declared, Record, Routine
from hanoi.homework.translate.expressions import MEMBERS, Expressions, codes
from hanoi.homework.translate.operators import converted, number
from hanoi.homework.translate.syntax import Unsupported, maybe, only, part, parts, text, within
from hanoi.homework.translate.tongue import ANY, CHAR, FOREIGN, INT, STR, Type
from hanoi.homework.translate.writer import Value, Variable, from_source

FUNCTIONS = "arrow_function", "function_expression", "function_declaration"
_BRACES = "initializer_list", "array_initializer", "array"
_BLANKS = {"int": "0", "uint": "0", "float": "0.0", "char": "b'\\0'", "bool": "False"}
_EMPTY = {"map": "{}", "builder": "_builder()", "pair": "[0, 0]", "str": "''"}
_WIDER = {"char": ("int", "float"), "int": ("float", "uint"), "uint": ("int", "float")}


class Calls(Expressions, ABC):
    @abstractmethod
    def closure(self, node: Node, variable: Variable | None = None) -> Value:
        """Writes a JavaScript function, and returns its name."""

    @abstractmethod
    def initial(self, declared: Declared) -> Value: ...

    def call(self, node: Node) -> Value:
        callee, given = part(node, "function", "name"), part(node, "arguments")
        if given.type == "template_string" or maybe(node, "optional_chain"):
            raise Unsupported(node)
        arguments = parts(given)
        if maybe(node, "object"):
            return self._method(node, callee, arguments)
        if callee.type in (*MEMBERS, "qualified_identifier"):
            return self._method(callee, part(callee, "field", "property", "name"), arguments)
        if self.tongue.typed or (callee.type == "identifier" and not self.variable(text(callee))):
            return self._function(callee, arguments)
        function, values = self.value(callee), [*map(self._spread, arguments)]
        return Value(f"{function.code}({codes(values)})")

    def _function(self, callee: Node, arguments: list[Node]) -> Value:
        name, record = text(callee), self.record if self.tongue.typed else None
        while record and not record.methods.get(name):
            record = record.outer
        if record:
            this = Value("_this") if self.has_this and record is self.record else None
            return self.routine(callee, record.methods[name], arguments, this)
        if name in self.functions:
            is_later = self.functions[name][0].node.start_byte > callee.start_byte
            if self.tongue.name == "c++" and is_later and name not in self.doubtful:
                self.refused(callee, f"{name} is used before it is declared")
            return self.routine(callee, self.functions[name], arguments)
        if self.tongue.copies and (special := self._of_c(callee, arguments)):
            return special
        if known := self._library("-", callee, arguments):
            return known
        # C's library is too large to list, so there only a misspelling is known to be an error.
        if self.tongue.copies and not (
            name[4:] and get_close_matches(name, self.functions, 1, 0.8)
        ):
            raise Unsupported(callee)
        return Value(f"{self.undeclared(callee).code}({codes([*map(self.value, arguments)])})")

    def _of_c(self, callee: Node, arguments: list[Node]) -> Value | None:
        """What takes a type, or the place of a variable."""
        name = text(callee)
        if name in ("scanf", "scanf_s") and arguments[1:]:
            places = (
                only(a) if a.type == "pointer_expression" and text(a)[0] == "&" else a
                for a in arguments[1:]
            )
            bare = [self.value(each).type for each in arguments[1:] if text(each)[0] != "&"]
            if any(kind.is_number for kind in bare):
                return self.refused(callee, "scanf needs & before the variable")
            if any(kind.name != "array" for kind in bare):
                raise Unsupported(callee)
            return Value(f"_last({', '.join(map(self.asked, places))}, {len(arguments) - 1})", INT)
        if name == "getline" and len(arguments) == 2:
            return Value(
                f"_last({self.value(arguments[0]).code}, {self.asked(arguments[1])}, True)"
            )
        if (
            name == "swap"
            and len(arguments) == 2
            and all(a.type == "identifier" for a in arguments)
        ):
            (one, other), kept = map(self.place, arguments), self.fresh("kept")
            first, second = (self.stored(each, ANY) for each in arguments)
            steps = self.assign(callee, one, second), self.assign(callee, other, Value(kept))
            return Value(f"_last(({kept} := {first.code}), {codes(steps)})")
        if name in ("malloc", "calloc"):
            return self._allocated(callee, arguments)
        kind = self.type_of(only(parts(callee)[-1]) if name.startswith("static_cast") else callee)
        return None if kind.name == FOREIGN.name else self.constructed(callee, kind, arguments)

    def _allocated(self, callee: Node, factors: list[Node]) -> Value:
        if len(factors) == 1 and text(maybe(factors[0], "operator")) == "*":
            factors = parts(factors[0])
        sizes = [each for each in factors if each.type == "sizeof_expression"]
        if len(sizes) != 1 or len(factors) > 2:
            raise Unsupported(callee)
        inner = only(sizes[0])
        inner = only(inner) if inner.type == "parenthesized_expression" else inner
        kind = self.value(inner).type if inner.type == "pointer_expression" else self.type_of(inner)
        count = next((self.value(each).code for each in factors if each not in sizes), "1")
        return Value(f"_array({count}, lambda: {self.blank(callee, kind)})", Type("ptr", kind))

    def _method(self, node: Node, member: Node, arguments: list[Node]) -> Value:
        owner, name = maybe(node, "object", "argument", "scope"), text(member)
        if (record := self.class_named(owner)) and name in record.methods:
            this = Value("_this") if self.has_this and self.tongue.copies else None
            return self.routine(member, record.methods[name], arguments, this)
        if self.prefix(owner) == "-":
            return self._function(member, arguments)
        if known := self._library(self.prefix(owner), member, arguments):
            return known
        own = self.receiver(node)
        if not self.tongue.typed:
            return self._any_method(own, member, arguments)
        if (record := self.record_of(own.type)) and name in record.methods:
            methods = record.methods[name]
            if own.code != "_this" and not self.tongue.copies and all(m.has_this for m in methods):
                own = own._replace(code=f"_there({own.code})")
            return self.routine(member, methods, arguments, own)
        if known := self._library(own.type.name, member, arguments, own):
            return known
        raise Unsupported(node)

    def _any_method(self, own: Value, member: Node, arguments: list[Node]) -> Value:
        """Which it is shows only at run time, so no two classes may have one of that name."""
        named = [
            m for record in self.records.values() for m in record.methods.get(text(member), [])
        ]
        if not named and (known := self._library("any", member, arguments, own)):
            return known
        if len(named) != 1 or not named[0].has_this:
            raise Unsupported(member)
        kept = Value(self.fresh("kept"))
        if own.code == "_this" or not (known := self._library("any", member, arguments, kept)):
            return self.routine(member, named, arguments, own)
        theirs = self.routine(member, named, arguments, kept)
        return Value(
            f"({theirs.code} if type({kept.code} := {own.code}) is dict else {known.code})"
        )

    def _library(
        self, receiver: str, member: Node, arguments: list[Node], own: Value | None = None
    ) -> Value | None:
        name = f"{text(member)}/{len(arguments)}"
        name = name if (receiver, name) in self.library else f"{text(member)}/*"
        if (receiver, name) not in self.library:
            return None
        value_of = cache(self._spread)
        own = own or Value("", value_of(arguments[0]).type if arguments else ANY)

        def code_of(node: Node) -> str:
            if value_of(node).type.name == "array" and not (
                self.tongue.copies or receiver == "Arrays"
            ):
                raise Unsupported(node)  # Java would print its address
            return value_of(node).code

        def index() -> str:
            if (value := self.value(arguments[0])).type != INT:
                raise Unsupported(arguments[0])
            return value.code

        return self.from_library(
            receiver,
            name,
            own,
            **{str(n): partial(code_of, each) for n, each in enumerate(arguments, 1)},
            all=lambda: ", ".join(map(code_of, arguments)),
            item=lambda: self.stored(arguments[-1], own.type.held).code,
            made=lambda: self.constructed(member, own.type.held, arguments).code,
            index=index,
        )

    def routine(
        self, name: Node, overloads: list[Routine], arguments: list[Node], this: Value | None = None
    ) -> Value:
        """A call of one of the pupil's own."""
        fitting = [
            each for each in overloads if each.takes(len(arguments)) or not self.tongue.typed
        ]
        # C++ gives a class constructors of its own, and its members theirs only later.
        is_unsure = self.tongue.copies and (self.tongue.name == "c" or overloads[0].is_constructor)
        if not fitting and (is_unsure or self.is_open or overloads[0].name in self.doubtful):
            raise Unsupported(name)
        if not fitting:
            return self.refused(
                name, f"{overloads[0].name} does not take {len(arguments)} arguments"
            )
        routine = self._overload(name, fitting, arguments) if fitting[1:] else fitting[0]
        if routine.has_this and not this and routine.record is self.record:
            return self.refused(name, f"{routine.name} is not static")
        if (
            not routine.body
            or (routine.has_this and not this)
            or arguments[len(routine.parameters) :]
        ):
            raise Unsupported(name)
        values = [this] if this and routine.has_this else []
        for index, parameter in enumerate(routine.parameters):
            node = arguments[index] if index < len(arguments) else parameter.value
            if node is None or (node is parameter.value and not self.tongue.typed):
                break
            if self.is_boxed(parameter, routine):
                values.append(self.address(node))
                continue
            value = self.value(node, parameter.type)
            if {value.type, parameter.type} == {STR, CHAR}:
                return self.refused(node, f"{text(node)} is not of the type of {parameter.name}")
            # A copy is made by the routine itself, so that its calls look like the pupil's.
            values.append(converted(node, value, parameter.type))
        code = f"{from_source(name, routine.code)}({codes(values)})"
        is_made = this and not routine.has_this and "(" in this.code  # `new Game().staticMethod()`
        return Value(f"_last({this.code}, {code})" if this and is_made else code, routine.result)

    def _overload(self, name: Node, fitting: list[Routine], arguments: list[Node]) -> Routine:
        kinds = [self.value(each).type.name for each in arguments]
        for wider in ({}, _WIDER):
            same = [
                routine
                for routine in fitting
                if all(
                    p.type.name in (kind, *wider.get(kind, ())) and kind
                    for p, kind in zip(routine.parameters, kinds, strict=False)
                )
            ]
            if len(same) == 1:
                return same[0]
        raise Unsupported(name)

    def made(self, node: Node, kind: Type) -> Value:
        match node.type:
            case name if name in FUNCTIONS:
                # Each turn of a loop has variables of its own, which Python's would share.
                call = node.parent and node.parent.parent
                if self.loops and not re.search(
                    r"\.(forEach|map)$", text(call and maybe(call, "function"))
                ):
                    raise Unsupported(node)
                return self.closure(node)
            case name if name in _BRACES:
                return self._braced(node, kind)
            case "object":
                return Value(f"{{{', '.join(map(self._pair, parts(node)))}}}")
            case "array_creation_expression":
                return self._array(node)
            case "object_creation_expression" | "new_expression" if not any(
                within(node, "class_body")
            ):
                named = part(node, "type", "constructor")
                kind = self.type_of(named)
                if size := maybe(node, "declarator"):
                    count = self.value(only(size)).code
                    return Value(
                        f"_array({count}, lambda: {self.blank(node, kind)})", Type("ptr", kind)
                    )
                new = self.constructed(node, kind, parts(maybe(node, "arguments")))
                return Value(f"[{new.code}]", Type("ptr", kind)) if self.tongue.copies else new
            case "delete_expression":
                return Value(self.value(only(node)).code)
        raise Unsupported(node)

    def constructed(self, node: Node, kind: Type, arguments: list[Node]) -> Value:
        if record := self.record_of(kind):
            return self._object(node, record, arguments)
        if kind.name == "pair":
            return Value(f"[{codes([self.stored(each, kind.held) for each in arguments])}]", kind)
        values = [*map(self.value, arguments)]
        kinds = [value.type.name for value in values]
        if not arguments and (kind.is_whole or kind == STR):
            return Value(_EMPTY.get(kind.name, "[]"), kind)
        if kind == STR and kinds[1:] == ["char"]:
            return Value(f"(_text({values[1].code}) * {number(values[0])})", STR)
        if kind.name == "builder" and kinds == ["str"]:
            return Value(f"_put(_builder(), {values[0].code})", kind)
        if (
            kind.name == "list"
            and self.tongue.copies
            and values[0].type.is_number
            and not values[2:]
        ):
            item = (
                self.stored(arguments[1], kind.held).code
                if values[1:]
                else self.blank(node, kind.held)
            )
            return Value(f"_array({values[0].code}, lambda: {item})", kind)
        if kind.name in ("list", "deque") and not self.tongue.copies and len(values) == 1:
            return Value(f"_items({values[0].code})", kind)
        if kinds == [kind.name] == ["screen"] and not re.search("flush|close", self.source):
            raise Unsupported(node)  # what it is given may never be printed
        if kinds == [kind.name] or ((kind.is_number or kind == CHAR) and len(values) == 1):
            return self.stored(node, kind, values[0])
        if kind.name == "screen" and kinds == ["screen", "bool"]:
            return values[0]
        raise Unsupported(node)

    def _object(self, node: Node, record: Record, arguments: list[Node]) -> Value:
        new = Value(f"{record.maker}()", Type(f"#{record.name}"))
        taken = ([p.type for p in each.parameters] for each in record.constructors)
        copies_itself = self.tongue.copies and [new.type] in taken
        if copies_itself or not record.is_plain or (arguments and not record.constructors):
            raise Unsupported(node)
        if not record.constructors:
            return new
        return Value(self.routine(node, record.constructors, arguments, new).code, new.type)

    def blank(self, node: Node, kind: Type, sizes: Sequence[Node | None] = ()) -> str:
        """What a variable holds before it is given anything."""
        if sizes and sizes[0]:
            item = self.blank(node, kind.held, sizes[1:])
            return f"_array({self.value(sizes[0]).code}, lambda: {item})"
        if self.tongue.copies and (kind.is_whole or kind == STR or kind.name == FOREIGN.name):
            return self.constructed(node, kind, []).code
        return _BLANKS.get(kind.name, "None")

    def _array(self, node: Node) -> Value:
        kind, dimensions = (
            self.type_of(part(node, "type")),
            node.children_by_field_name("dimensions"),
        )
        sizes = [only(each) for each in dimensions if each.type == "dimensions_expr"]
        for _ in range(len(sizes) + sum(text(d).count("[") for d in dimensions[len(sizes) :])):
            kind = Type("array", kind)
        given = maybe(node, "value")
        return self._braced(given, kind) if given else Value(self.blank(node, kind, sizes), kind)

    def _braced(self, node: Node, kind: Type) -> Value:
        items, record = parts(node), self.record_of(kind)
        if re.search(
            r"[\[,]\s*,", "".join(c.type if not c.is_named else "x" for c in node.children)
        ):
            raise Unsupported(node)
        if record and not record.constructors and len(items) <= len(record.fields):
            pairs = zip(record.fields.values(), items, strict=False)
            given = ((f.name, self.initial(f._replace(value=item))) for f, item in pairs)
            fields = ", ".join(f"{name!r}: {value.code}" for name, value in given)
            return Value(f"{{**{self._object(node, record, []).code}, {fields}}}", kind)
        if kind.name in ("", "array", "list", "deque", "pair"):
            held = (
                self.stored(each, kind.held) if self.tongue.typed else self._spread(each)
                for each in items
            )
            return Value(f"[{codes([*held])}]", kind)
        return self.constructed(node, kind, items)

    def _spread(self, node: Node) -> Value:
        is_spread = node.type == "spread_element"
        return Value(f"*_items({self.value(only(node)).code})") if is_spread else self.value(node)

    def _pair(self, node: Node) -> str:
        if node.type == "shorthand_property_identifier":
            return f"{text(node)!r}: {self.value(node).code}"
        key = part(node, "key")
        name = (
            repr(text(key))
            if key.type == "property_identifier"
            else f"_text({self.value(key).code})"
        )
        return f"{name}: {self.value(part(node, 'value')).code}"
