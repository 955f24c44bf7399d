"""Operators and conversions. They are Python's own only where the types make that the same."""

import re

from tree_sitter import Node

from hanoi.homework.translate.syntax import Unsupported
from hanoi.homework.translate.tongue import ANY, BOOL, CHAR, FLOAT, INT, STR, Type
from hanoi.homework.translate.writer import ORIGIN, Value

# A JavaScript parameter. Beside a whole number it is taken for one: if it is not, Python raises.
PARAMETER = Type("", ANY)
_ORDER = "<", "<=", ">", ">="
_HELPERS = {"/": "_divided", "%": "_remainder"}


def binary(node: Node, sign: str, left: Value, right: Value) -> Value:
    if sign in ("&&", "||", "and", "or"):
        return Value(
            f"({truth(left)} {'and' if sign in ('&&', 'and') else 'or'} {truth(right)})", BOOL
        )
    if left.type == PARAMETER and right.type == INT and sign != "+":
        left = left._replace(type=FLOAT)
    if sign in ("==", "!=", "===", "!==", *_ORDER):
        return _comparison(sign, left, right)
    kinds = {left.type.name, right.type.name}
    if "array" in kinds:  # Java would print its address
        raise Unsupported(node)
    if sign == "+" and not kinds <= {"int", "uint", "float", "char", "bool"}:
        return Value(f"_add({left.code}, {right.code})", STR if "str" in kinds else ANY)
    if sign not in ("+", "-", "*", "**", "<<", ">>", "&", "|", "^", *_HELPERS):
        raise Unsupported(node)
    if kinds == {"bool"} and sign in "&|^":
        return Value(f"({left.code} {sign} {right.code})", BOOL)
    a, b = number(left), number(right)
    if "uint" in kinds and sign in (*_HELPERS, ">>"):
        a, b = f"_unsigned({a})", f"_unsigned({b})"
    code = f"{_HELPERS[sign]}({a}, {b})" if sign in _HELPERS else f"({a} {sign} {b})"
    # A step such as `n - 1` stays as the marker knows it.
    is_step = re.fullmatch(r"\(\w+ [-+] \d\)", ORIGIN.sub("", code))
    code = f"_fits{code}" if sign in ("+", "-", "*", "<<") and not is_step else code
    widest = next((name for name in ("", "float", "uint") if name in kinds), "int")
    return Value(code, Type(widest))


def _comparison(sign: str, left: Value, right: Value) -> Value:
    kinds = {left.type.name, right.type.name}
    alike = kinds <= {"int", "uint", "float"} or kinds in ({"char"}, {"bool"}, {"str"})
    a, b = left.code, right.code
    # Below nought it would be a huge number. A base case stays as the marker knows it.
    is_base_case = re.fullmatch(r"\w+ (?!>= 0|< 0)\S+ \d", ORIGIN.sub("", f"{a} {sign} {b}"))
    if "uint" in kinds and alike and sign in _ORDER and not is_base_case:
        a, b = f"_unsigned({a})", f"_unsigned({b})"
    if alike:
        return Value(f"({a} {sign[:2]} {b})", BOOL)
    if sign in _ORDER:
        return Value(f"(_order({a}, {b}) {sign} 0)", BOOL)
    equal = f"{'_same' if sign[2:] else '_equal'}({a}, {b})"
    return Value(f"(not {equal})" if sign[0] == "!" else equal, BOOL)


def unary(node: Node, sign: str, value: Value) -> Value:
    if sign in ("!", "not"):
        return Value(f"(not {truth(value)})", BOOL)
    if sign not in ("-", "+", "~"):
        raise Unsupported(node)
    return Value(f"({sign}{number(value)})", value.type if value.type.is_number else ANY)


def number(value: Value) -> str:
    return value.code if value.type.is_number else f"_number({value.code})"


def truth(value: Value) -> str:
    return value.code if value.type == BOOL else f"_true({value.code})"


def converted(node: Node, value: Value, kind: Type) -> Value:
    """As it is once it is stored in a variable of that type."""
    wanted, given = kind.name, value.type.name
    if (kind, value.type) in ((STR, CHAR), (CHAR, STR)) or (kind == STR and value.type.is_number):
        raise Unsupported(node)
    if wanted == given == "pair" and kind.held != value.type.held and kind.held in (INT, CHAR):
        return Value(f"[_{kind.held.name}(_one) for _one in {value.code}]", kind)
    if wanted == given or {wanted, given} == {"int", "uint"} or not wanted:
        return Value(value.code, kind if wanted else value.type)
    helper = {"uint": "_int", "bool": "_true", "str": "_string"}.get(wanted, f"_{wanted}")
    changes = kind.is_number or kind in (CHAR, BOOL) or (kind == STR and given == "array")
    return Value(f"{helper}({value.code})" if changes else value.code, kind)
