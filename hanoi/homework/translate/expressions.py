"""Literals, names, operators and assignments."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tree_sitter import Node

from hanoi.homework.translate.declarations import Declarations, Record
from hanoi.homework.translate.operators import PARAMETER, binary, converted, truth, unary
from hanoi.homework.translate.syntax import (
    Unsupported,
    line_of,
    maybe,
    only,
    part,
    parts,
    text,
    unescaped,
)
from hanoi.homework.translate.tongue import ANY, BOOL, CHAR, FLOAT, FOREIGN, INT, STR, Type
from hanoi.homework.translate.writer import Value, Variable, from_source

MEMBERS = "field_access", "field_expression", "member_expression"
_ELEMENTS = "array_access", "subscript_expression"
_ASSIGNMENTS = "assignment_expression", "augmented_assignment_expression", "update_expression"
_SHORTHAND = "shorthand_property_identifier", "shorthand_property_identifier_pattern"
_NAMES = "identifier", "type_identifier", *_SHORTHAND
_CONSTANTS = {
    "true": Value("True", BOOL),
    "false": Value("False", BOOL),
    "undefined": Value("None"),
}
_WHOLE = re.compile(r"(-?(?:0|[1-9]\d{0,18}|0x[\da-f]{1,8}))[ul]*")
_FRACTION = re.compile(r"(-?(?:\d+\.\d*|\.\d+|\d+(?=[efd]))(?:e-?\d\d?)?)[fdl]?")
_ASKED = {"int": "int(input())", "uint": "int(input())", "char": "_char(input()[0].encode())"}


class Place(NamedTuple):
    """What can be assigned: a variable, or a key of a list or an object."""

    type: Type
    variable: Variable | None = None
    holder: str = ""
    key: str = ""


class Expressions(Declarations, ABC):
    @abstractmethod
    def call(self, node: Node) -> Value: ...

    @abstractmethod
    def made(self, node: Node, kind: Type) -> Value:
        """A new value, or a function."""

    def value(self, node: Node, kind: Type = ANY) -> Value:
        """The `kind` that is wanted matters only to a list in braces."""
        self.clock.check(node)
        match node.type:
            case "parenthesized_expression" | "condition_clause" | "expression_statement":
                return self.value(only(node))
            case "true" | "false" | "undefined":
                return _CONSTANTS[node.type]
            case "null" | "null_literal":
                return Value("None" if self.tongue.typed else "_null")
            case "string_literal" | "string" | "character_literal" | "char_literal":
                return _quoted(node)
            case "concatenated_string" | "template_string":
                return self._pieces(node)
            case name if name == "number" or name.endswith("_literal"):
                return _number(node)
            case "this" if self.has_this and self.record:
                this = Value("_this", Type(f"#{self.record.name}"))
                return Value("[_this]", Type("ptr", this.type)) if self.tongue.copies else this
            case "binary_expression":
                return self._binary(node)
            case "unary_expression":
                inner = self.value(part(node, "operand", "argument"))
                return unary(node, text(part(node, "operator")), inner)
            case "pointer_expression" if text(part(node, "operator")) == "&":
                return self.address(part(node, "argument"))
            case "ternary_expression" | "conditional_expression":
                return self._choice(node)
            case "cast_expression":
                kind = self.type_of(part(node, "type"))
                if kind != FOREIGN:  # which may be no type at all: `(n) - 1`
                    return converted(node, self.value(part(node, "value")), kind)
            case "comma_expression" | "sequence_expression":
                values = [*map(self.value, parts(node))]
                return Value(f"_last({codes(values)})", values[-1].type)
            case name if name in _ASSIGNMENTS:
                return self._assignment(node)
            case "call_expression" | "method_invocation":
                return self.call(node)
            case name if name in (
                *_NAMES,
                *MEMBERS,
                *_ELEMENTS,
                "pointer_expression",
                "qualified_identifier",
            ):
                found = self._located(node)
                return found if isinstance(found, Value) else self.read(found, node)
        return self.made(node, kind)

    def stored(self, node: Node, kind: Type, value: Value | None = None) -> Value:
        """As a variable of that type would hold it: in C and C++, a copy."""
        value = converted(node, value or self.value(node, kind), kind)
        if not (self.tongue.copies and value.type.name != "array"):
            return value
        if value.type.is_whole and self._holds_a_pointer(value.type, 8):
            raise Unsupported(node)
        is_copied = value.type.is_whole or value.type == ANY
        return Value(f"_copy({value.code})", value.type) if is_copied else value

    def effect(self, node: Node) -> None:
        """As a statement, in which a plain assignment looks as it does in Python."""
        code = self.value(node).code
        plain = re.fullmatch(r"(?s)\((\w+) := (.*)\)", code) if node.type in _ASSIGNMENTS else None
        self.write(f"{plain[1]} = {plain[2]}" if plain else code, node)

    def variable(self, name: str) -> Variable | Place | None:
        """A local, then a member of the class or of one round it, then a global."""
        if found := next((s[name] for s in reversed(self.scopes[1:]) if name in s), None):
            return found
        record = self.record if self.tongue.typed else None
        if record and name in record.fields and self.has_this:
            return Place(record.fields[name].type, holder="_this", key=repr(name))
        while record and name not in record.statics:
            record = record.outer
        return record.statics[name] if record else self.scopes[0].get(name)

    def class_named(self, node: Node | None) -> Record | None:
        return None if self.variable(text(node)) else self.records.get(text(node))

    def prefix(self, node: Node | None) -> str:
        """Such as `Math`, or `-` for none, if no variable has that name."""
        words = re.sub(r"\s|std(::|$)", "", text(node)) or "-"
        return "" if self.variable(words.partition(".")[0]) else words

    def from_library(
        self, receiver: str, name: str, own: Value, **fields: Callable[[], str]
    ) -> Value | None:
        if not (entry := self.library.get((receiver, name))):
            return None
        result, template = entry
        code = re.sub(r"\{(\w+)\}", lambda m: fields[m[1]]() if m[1] != "0" else own.code, template)
        kinds = {"item": own.type.held, "same": own.type, "any": ANY, "Integer": Type("int", INT)}
        return Value(code.replace("(, ", "("), kinds.get(result, Type(result)))

    def place(self, node: Node) -> Place:
        found = self._located(node)
        if isinstance(found, Value) or (found.variable and not found.variable.frame):
            raise Unsupported(node)
        return found

    def read(self, place: Place, node: Node) -> Value:
        if place.variable:
            return Value(from_source(node, place.variable.code), place.type)
        return Value(f"_at({place.holder}, {place.key})", place.type)

    def assign(self, node: Node, place: Place, value: Value) -> Value:
        if place.variable and place.variable.is_constant:
            return Value("_crash('a constant cannot be assigned')")
        # Others may refer to it. An array that is assigned is a parameter, and so a pointer.
        if self.tongue.copies and place.type.is_whole and place.type.name != "array":
            return Value(f"_become({self.read(place, node).code}, {value.code})", place.type)
        if place.variable:
            return Value(f"({self.assigned(place.variable)} := {value.code})", place.type)
        return Value(f"_store({place.holder}, {place.key}, {value.code})", place.type)

    def asked(self, node: Node) -> str:
        """Whatever is read from the keyboard into that place."""
        place = self.place(node)
        if place.type.name == "array":
            return f"_fill({self.read(place, node).code}, input())"
        answer = "input()" if place.type == STR else _ASKED.get(place.type.name, "float(input())")
        return self.assign(node, place, Value(answer)).code

    def address(self, node: Node) -> Value:
        """A pointer is a list, and points at its first item."""
        place = self.place(node)
        if place.type.is_whole:
            return Value(f"[{self.read(place, node).code}]", Type("ptr", place.type))
        if place.variable or place.key != "0":
            raise Unsupported(node)
        return Value(place.holder, Type("ptr", place.type))

    def receiver(self, node: Node) -> Value:
        """What stands before the dot, or the arrow."""
        own = self.value(part(node, "object", "argument"))
        if maybe(node, "optional_chain"):
            raise Unsupported(node)
        if text(maybe(node, "operator")) == "->":
            return Value("_this" if own.code == "[_this]" else f"_at({own.code}, 0)", own.type.held)
        return own

    def _located(self, node: Node) -> Place | Value:
        if node.type == "parenthesized_expression":
            return self._located(only(node))
        if node.type in _NAMES:
            return self._named(node, self.variable(text(node)))
        if node.type in (*MEMBERS, "qualified_identifier"):
            return self._member(node)
        if node.type not in (*_ELEMENTS, "pointer_expression"):
            raise Unsupported(node)
        holder, index = (
            self.value(part(node, "array", "argument", "object")),
            maybe(node, "index", "indices"),
        )
        index = only(index) if index and index.type == "subscript_argument_list" else index
        kind = holder.type.held if self.tongue.typed else ANY
        return Place(kind, holder=holder.code, key=self.value(index).code if index else "0")

    def _named(self, node: Node, found: Variable | Place | None) -> Place | Value:
        if isinstance(found, Variable):
            return (
                Place(found.type, holder=found.code, key="0")
                if found.boxed
                else Place(found.type, found)
            )
        return found or self.from_library("-", text(node), Value("")) or self.undeclared(node)

    def undeclared(self, node: Node) -> Value:
        """A name that Python will not find either, unless something unseen may declare it."""
        name = text(node)
        if self.tongue.typed and self.record and name in self.record.fields:
            return self.refused(node, f"{name} is not static")
        known = (n for r in self.records.values() for n in (*r.fields, *r.statics, *r.methods))
        if (
            self.is_open
            or not name[0].islower()
            or name in (*self.doubtful, *self.functions, *known)
        ):
            raise Unsupported(node)
        self.errors.append((line_of(node), f"NameError: name '{name}' is not defined"))
        return Value(from_source(node, self.fresh(name)))

    def _member(self, node: Node) -> Place | Value:
        owner, member = (
            maybe(node, "object", "argument", "scope"),
            part(node, "field", "property", "name"),
        )
        name = text(member)
        if record := self.class_named(owner):
            if name not in record.statics:
                raise Unsupported(node)
            return self._named(member, record.statics[name])
        if known := self.from_library(self.prefix(owner), name, Value("")):
            return known
        if text(owner) in self.aliases and name in self.scopes[0]:  # of an enum
            return self._named(member, self.scopes[0][name])
        own = self.receiver(node)
        if not self.tongue.typed:
            return Place(ANY, holder=own.code, key=repr(name))
        if (record := self.record_of(own.type)) and name in record.fields:
            return Place(record.fields[name].type, holder=own.code, key=repr(name))
        if known := self.from_library(own.type.name, name, own):
            return known
        raise Unsupported(node)

    def _binary(self, node: Node) -> Value:
        sign, (first, second) = (
            text(part(node, "operator")),
            (part(node, "left"), part(node, "right")),
        )
        left = self.value(first)
        if sign == ">>" and left.type.name == "input":
            return Value(f"_last({left.code}, {self.asked(second)}, True)", left.type)
        right = self.value(second)
        if sign == "<<" and left.type.name in ("screen", "builder"):
            return Value(f"_put({left.code}, {right.code})", left.type)
        if sign in ("&&", "||") and not self.tongue.typed and not left.type == right.type == BOOL:
            kept = self.fresh("kept")
            test = f"{'not ' * (sign == '&&')}_true({kept} := {left.code})"
            return Value(f"({kept} if {test} else {right.code})")
        if sign in ("==", "!=") and self.tongue.name == "java" and left.type == right.type == STR:
            return Value(f"({'not ' * (sign == '!=')}_identical({codes([left, right])}))", BOOL)
        is_loose = sign in ("==", "!=") and left.type == PARAMETER
        if is_loose and not re.search(rf"\b{re.escape(text(first))}\s*-\s*[-1]", self.source):
            left = Value(left.code)  # it is no size, so it may be a peg such as "1"
        if self.tongue.copies and first.type == "string_literal" and right.type != STR:
            raise Unsupported(node)  # which is arithmetic on a pointer
        return binary(node, sign, left, right)

    def _choice(self, node: Node) -> Value:
        test, yes, no = (
            self.value(part(node, n)) for n in ("condition", "consequence", "alternative")
        )
        yes = yes._replace(type=no.type) if yes.code == "None" and no.type.name == "ptr" else yes
        no = no._replace(type=yes.type) if no.code == "None" and yes.type.name == "ptr" else no
        kinds = {yes.type.name, no.type.name}
        if self.tongue.typed and len(kinds) > 1 and kinds & {"float", "char"}:
            raise Unsupported(node)  # one of them would be converted
        return Value(
            f"({yes.code} if {truth(test)} else {no.code})", yes.type if len(kinds) == 1 else ANY
        )

    def _assignment(self, node: Node) -> Value:
        signs = [child.type for child in node.children if not child.is_named]
        target, sign = maybe(node, "left", "argument") or only(node), signs[0]
        if target.type == "array_pattern":
            return Value(f"_last({codes(self.unpacked(target, self.value(part(node, 'right'))))})")
        if isinstance(found := self._located(target), Value) and target.type == "identifier":
            return found if self.errors else Value(f"_unsupported({text(node)!r})")
        place = self.place(target)
        if sign == "=":
            return self.assign(node, place, self.stored(part(node, "right"), place.type))
        once = place
        if not place.variable:  # its holder and its key are worked out only once
            holder, key = self.fresh("holder"), self.fresh("key")
            once = place._replace(
                holder=f"({holder} := {place.holder})", key=f"({key} := {place.key})"
            )
            place = place._replace(holder=holder, key=key)
        is_step, old = sign in ("++", "--"), self.read(place, target)
        other = Value("1", INT) if is_step else self.value(part(node, "right"))
        old = unary(node, "+", old) if is_step and not old.type.is_number else old
        new = converted(
            node, binary(node, sign[0] if is_step else sign[:-1], old, other), place.type
        )
        done = self.assign(node, once, new)
        is_alone = node.parent and node.parent.type in ("expression_statement", "for_statement")
        if not is_step or node.children[0].type == sign or (is_alone and _is_unused(node)):
            return done
        return converted(node, binary(node, "-" if sign == "++" else "+", done, other), place.type)

    def unpacked(self, pattern: Node, whole: Value, *, declares: bool = False) -> list[Value]:
        """The assignments that `a = …`, `[a, b] = …` or `{a, b} = …` stands for."""
        if pattern.type not in ("array_pattern", "object_pattern"):
            place = self.place(pattern)
            if place.variable and declares:
                place = place._replace(variable=place.variable._replace(is_constant=False))
            return [self.assign(pattern, place, whole)]
        name = self.fresh("whole")
        steps = [Value(f"({name} := {whole.code})")]
        if re.search(r"[\[,]\s*,", text(pattern)):
            raise Unsupported(pattern)
        for index, each in enumerate(parts(pattern)):
            key = repr(text(each)) if pattern.type == "object_pattern" else str(index)
            steps += self.unpacked(each, Value(f"_at({name}, {key})"), declares=declares)
        return steps

    def _pieces(self, node: Node) -> Value:
        pieces = [
            self.value(only(each) if each.type == "template_substitution" else each)
            if each.type in ("template_substitution", "string_literal", "identifier")
            else Value(repr(unescaped(text(each))))
            for each in parts(node)
        ]
        return Value(f"_joined([{codes(pieces)}], '', True)", STR)

    def _holds_a_pointer(self, kind: Type, depth: int) -> bool:
        record = self.record_of(kind)
        inner = (
            [each.type for each in record.fields.values()] if record else filter(None, [kind.item])
        )
        return kind.name == "ptr" or (
            depth > 0 and any(self._holds_a_pointer(t, depth - 1) for t in inner)
        )


def codes(values: Sequence[Value]) -> str:
    return ", ".join(value.code for value in values)


def _is_unused(node: Node) -> bool:
    assert node.parent
    return node != maybe(node.parent, "condition") and node.parent != maybe(
        node.parent.parent or node, "condition"
    )


def _quoted(node: Node) -> Value:
    quoted = text(node)
    if quoted[0] not in "'\"" or quoted.startswith('"""'):
        raise Unsupported(node)
    meant = unescaped(quoted[1:-1])
    if "char" not in node.type:
        return Value(repr(meant), STR)
    if len(meant) != 1:
        raise Unsupported(node)
    return Value(repr(meant.encode()), CHAR)


def _number(node: Node) -> Value:
    digits = text(node).lower().replace("_", "")
    if found := _WHOLE.fullmatch(digits):
        return Value(from_source(node, str(int(found[1], 0))), INT)
    if found := _FRACTION.fullmatch(digits):
        return Value(repr(float(found[1])), FLOAT)
    raise Unsupported(node)
