"""What a program declares: its types, classes and functions, and the shape of each variable."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from tree_sitter import Node

from hanoi.homework.translate.syntax import Unsupported, has_word, maybe, part, parts, text, within
from hanoi.homework.translate.tongue import ANY, CHAR, FOREIGN, INT, STR, Tongue, Type
from hanoi.homework.translate.writer import Variable, Writer

CLASSES = "class_declaration", "class_specifier", "struct_specifier"
METHODS = "method_declaration", "constructor_declaration", "method_definition"
_NAMES = (
    "identifier",
    "field_identifier",
    "type_identifier",
    "qualified_identifier",
    "property_identifier",
    "primitive_type",
    "destructor_name",
    "operator_name",
)
_BASES = "superclass", "base_class_clause", "class_heritage"


class Declared(NamedTuple):
    node: Node
    name: str
    type: Type
    value: Node | None = None
    sizes: tuple[Node | None, ...] = ()  # of an array, from the outside in
    is_reference: bool = False
    parameters: Node | None = None  # of a function

    def is_fixed_in(self, statement: Node) -> bool:
        is_const = self.type.is_number and has_word(statement, "const")
        return self.value is not None and (is_const or has_word(statement, "final"))


@dataclass(eq=False)
class Routine:
    name: str
    code: str
    node: Node
    parameters: list[Declared]
    result: Type
    record: "Record | None"
    has_this: bool
    lends: bool  # its result is a reference
    body: Node | None = None

    @property
    def is_constructor(self) -> bool:
        return self.record is not None and self in self.record.constructors

    def takes(self, count: int) -> bool:
        return sum(not each.value for each in self.parameters) <= count <= len(self.parameters)


@dataclass(eq=False)
class Record:
    """A class or a struct. An object is a dict, and a method a function that is given it."""

    name: str
    node: Node
    outer: "Record | None"
    fields: dict[str, Declared] = field(default_factory=dict)
    statics: dict[str, Variable] = field(default_factory=dict)
    methods: dict[str, list[Routine]] = field(default_factory=dict)
    constructors: list[Routine] = field(default_factory=list)
    is_plain: bool = True  # or else no object of it can be made

    @property
    def maker(self) -> str:
        return f"_new_{self.node.start_byte}"


class Declarations(Writer):
    def __init__(self, tongue: Tongue, root: Node) -> None:
        super().__init__(tongue, root)
        self.records: dict[str, Record] = {}
        self.functions: dict[str, list[Routine]] = {}
        self.aliases: dict[str, Type] = {}
        self.record: Record | None = None  # whose code is being read
        self.has_this = False
        for node in within(root, *CLASSES):
            if maybe(node, "body"):
                self.records[_record_name(node)] = Record(_record_name(node), node, None)
        for node in within(root, "type_parameter", "type_parameter_declaration"):
            self.aliases[text(parts(node)[0])] = ANY

    def record_of(self, kind: Type) -> Record | None:
        return self.records.get(kind.name[1:]) if kind.name.startswith("#") else None

    def type_of(self, node: Node | None) -> Type:
        if node is None:
            return ANY
        words = text(node).split()
        match node.type:
            case "type_descriptor":
                kind = self.type_of(part(node, "type"))
                inner = maybe(node, "declarator")
                return self.declared(kind, inner).type if inner else kind
            case "array_type":
                return _array(self.type_of(part(node, "element")), part(node, "dimensions"))
            case "generic_type" | "template_type" | "template_function":
                base, held = self.type_of(parts(node)[0]), parts(parts(node)[-1])
                if base.name == "pair" and re.search("[*&]", text(node)):
                    raise Unsupported(node)  # its copy would not point at the same thing
                is_plain = len({*map(text, held[base.name == "map" :])}) == 1
                return Type(base.name, self.type_of(held[-1]) if is_plain else None)
            case "qualified_identifier" | "scoped_type_identifier":
                return self.type_of(parts(node)[-1])
            case "sized_type_specifier":
                last = self.type_of(maybe(node, "type")) if maybe(node, "type") else INT
                return Type("uint") if "unsigned" in words and last == INT else last
            case "struct_specifier" | "class_specifier":
                return self._type_named(_record_name(node))
            case "enum_specifier":
                return INT
        return self._type_named(text(node))

    def _type_named(self, name: str) -> Type:
        if name in self.aliases:
            return self.aliases[name]
        if name in self.records:
            return Type(f"#{name}")
        known = self.tongue.type_named(name)
        # An Integer is told from an int by its item, since a list removes the one by value.
        return FOREIGN if known is None else Type(known, INT if name == "Integer" else None)

    def declared(self, kind: Type, node: Node) -> Declared:
        """C wraps a name in its stars and brackets, and so they are read from the outside in."""
        found = Declared(node, "", kind, maybe(node, "value", "default_value", "right"))
        inner: Node | None = node
        while inner and inner.type not in _NAMES:
            shape = inner.type.removeprefix("abstract_")
            if shape == "pointer_declarator":
                found = found._replace(type=STR if found.type == CHAR else Type("ptr", found.type))
            elif shape == "array_declarator":
                sizes = maybe(inner, "size"), *found.sizes
                found = found._replace(type=Type("array", found.type), sizes=sizes)
            elif shape == "function_declarator":
                found = found._replace(parameters=part(inner, "parameters"))
            elif shape == "reference_declarator":
                found, inner = found._replace(is_reference=True), next(iter(parts(inner)), None)
                continue
            elif dimensions := maybe(inner, "dimensions"):
                found = found._replace(type=_array(found.type, dimensions))
            elif not maybe(inner, "declarator", "name", "left", "property", "type"):
                raise Unsupported(node)
            inner = maybe(inner, "declarator", "name", "left", "property")
        return found._replace(name=text(inner))

    def all_declared(self, node: Node) -> list[Declared]:
        """By one statement, or one member of a class."""
        kind = self.type_of(maybe(node, "type"))
        declarators = node.children_by_field_name("declarator")
        if node.type in ("resource", "field_definition"):
            declarators = [node]
        found = [self.declared(kind, each) for each in declarators]
        values = node.children_by_field_name("default_value")
        for value in values:  # C++ puts a field's value beside its name, not inside it
            index = sum(each.end_byte <= value.start_byte for each in declarators) - 1
            found[index] = found[index]._replace(value=value)
        return found

    def parameters_in(self, node: Node) -> list[Declared]:
        found = []
        for each in parts(node) if node.type != "identifier" else [node]:
            if each.type in ("spread_parameter", "variadic_parameter"):
                raise Unsupported(each)
            one = self.declared(self.type_of(maybe(each, "type")), each)
            kind = STR if one.type == Type("array", CHAR) and self.tongue.copies else one.type
            if text(each) != "void":
                found.append(one._replace(type=kind, sizes=()))
        return found

    def is_boxed(self, parameter: Declared, routine: Routine) -> bool:
        """Whether it is a reference that is passed as an address. Text that is only read is not."""
        if (
            not parameter.is_reference
            or parameter.type.is_whole
            or has_word(parameter.node, "const")
        ):
            return False
        written = rf"\b{re.escape(parameter.name)}\s*(\+?=[^=]|\+\+)"
        return parameter.type not in (STR, CHAR) or bool(re.search(written, text(routine.body)))

    def add_routine(self, node: Node, declared: Declared, record: Record | None) -> None:
        """A prototype and its definition are one routine. The first has the default values."""
        assert declared.parameters
        *owner, name = declared.name.split("::")
        record = self.records.get(owner[-1].strip()) if owner else record
        if (owner and not record) or name.startswith("operator"):
            raise Unsupported(node)
        parameters = self.parameters_in(declared.parameters)
        known = (record.methods if record else self.functions).setdefault(name.strip(), [])
        if record and name in (record.name, "constructor") and not maybe(node, "type"):
            known = record.constructors
        types = [each.type for each in parameters]
        same = (
            r for r in known if [p.type for p in r.parameters] == types or self.tongue.name == "c"
        )
        routine, body = next(same, None), maybe(node, "body")
        if routine and routine.body and body:
            written = [[text(p.node) for p in each] for each in (routine.parameters, parameters)]
            is_clear = written[0] == written[1] and not (self.is_open or "const" in text(node))
            if self.tongue.typed and is_clear:
                self.refused(node, f"{name} is defined twice")
            else:  # such as `int` and `long`, which are one type here: a call will be a gap
                routine = None
        if not routine:
            has_this = record is not None and not has_word(node, "static")
            code, result, lends = self.fresh(name), declared.type, declared.is_reference
            routine = Routine(name, code, node, parameters, result, record, has_this, lends)
            known.append(routine)
        if body:
            values = [each.value for each in routine.parameters] + [None] * len(parameters)
            routine.parameters = [
                p._replace(value=v) for p, v in zip(parameters, values, strict=False)
            ]
            routine.body = body

    def has_base(self, node: Node) -> bool:
        """Only a library's class, such as a window, may be extended."""
        bases = " ".join(text(child) for child in parts(node) if child.type in _BASES)
        return any(word in self.records for word in re.findall(r"\w+", bases))


def _record_name(node: Node) -> str:
    return text(maybe(node, "name")) or str(node.start_byte)


def _array(kind: Type, dimensions: Node) -> Type:
    for _ in range(text(dimensions).count("[")):
        kind = Type("array", kind)
    return kind
