"""A whole program: its functions, then its globals, and then the call of `main`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from tree_sitter import Node

from hanoi.homework.translate.calls import FUNCTIONS
from hanoi.homework.translate.declarations import CLASSES, METHODS, Declared, Record, Routine
from hanoi.homework.translate.operators import PARAMETER
from hanoi.homework.translate.statements import Statements, bound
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
from hanoi.homework.translate.tongue import ANY, CHAR, FOREIGN, INT, STR, Tongue, Type
from hanoi.homework.translate.writer import Frame, Line, Value, Variable

_MEMBERS = "declaration", "field_declaration", "field_definition", "constant_declaration"
_IGNORED = (
    "preproc_include",
    "using_declaration",
    "import_declaration",
    "package_declaration",
    "access_specifier",
    "friend_declaration",
    "expression_statement",
    "preproc_call",
)
_LITERAL = re.compile(r"\(?(0|[1-9]\d{0,9}|'\w'|\"[^\"\\]*\")\)?\s*(//.*|/\*.*\*/)?\s*")
_KEYWORD = re.compile(
    "if|else|for|while|do|return|break|continue|switch|case|int|char|void|true|false"
)
_CONSTANT = "string", "number"
_CALLS_OUT = re.compile("cout|printf|puts")


class Whole(Statements):
    """Raises Unsupported."""

    def __init__(self, tongue: Tongue, root: Node) -> None:
        super().__init__(tongue, root)
        self._starts: list[tuple[Record | None, Variable | None, Declared]] = []  # in their order
        self.write(f"_speak({tongue.name!r})", root)
        if tongue.typed:
            self._members(parts(root), None)
            self._typed(root)
        else:
            self._untyped(root)

    def _typed(self, root: Node) -> None:
        addressed = self._addressed(root)
        for scope in (self.scopes[0], *(record.statics for record in self.records.values())):
            for name in addressed & scope.keys():
                scope[name] = scope[name]._replace(
                    boxed=bool(scope[name].frame) and not scope[name].type.is_whole
                )
        self._definitions()
        self._globals()
        self.lines += self.statics
        routines = self._routines()
        for main in [each for each in routines if each.name == "main" and not each.has_this][:1]:
            given = "len(_sys.argv), _sys.argv" if self.tongue.copies else "_sys.argv[1:]"
            used = {*map(text, within(main.body, "identifier"))}
            if not any(each.name in used for each in main.parameters):  # so it asks for nothing
                given = ", ".join("0" * len(main.parameters))
            self.write(f"{main.code}({given})", main.node)

    def _untyped(self, root: Node) -> None:
        self._vars(root)
        declarators = [*within(root, "variable_declarator")]
        self.doubtful.update(name for each in declarators for name in bound(part(each, "name")))
        # A name that is assigned with no declaration is a global, but not in strict mode.
        targets = (
            part(n, "left") for n in within(root, "assignment_expression", "for_in_statement")
        )
        own = [each for each in declarators if each.parent and _is_outermost(each.parent)]
        own += within(root, "function_declaration")
        names = {text(each) for each in targets if each.type == "identifier"} - {*self.scopes[0]}
        names -= {name for each in own for name in bound(part(each, "name"))}
        for name in sorted(names) if "use strict" not in self.source else ():
            self.declare(name, ANY)
        self._members([*within(root, *CLASSES, stop=FUNCTIONS)], None)
        count = len(self.lines)
        self.block(parts(root))
        rest, self.lines = self.lines[count:], self.lines[:count]
        self._definitions()
        self._globals()
        self.lines += rest

    def _routines(self) -> list[Routine]:
        tables = self.functions, *(record.methods for record in self.records.values())
        named = [each for table in tables for overloads in table.values() for each in overloads]
        makers = [each for record in self.records.values() for each in record.constructors]
        return [each for each in named + makers if each.body]

    def _members(self, nodes: Sequence[Node], record: Record | None) -> None:
        """Of a class, or of the file. A function that is not understood is left undefined."""
        for node in nodes:
            try:
                self._member_of(node, record)
            except Unsupported as gap:
                if node.type not in (*METHODS, "function_definition", *_MEMBERS):
                    raise
                self.gaps.append(gap)
                self.doubtful.update(map(text, within(node, "identifier", "field_identifier")))
                if record and node.type != "method_declaration":
                    record.is_plain = False

    def _member_of(self, node: Node, record: Record | None) -> None:
        inner = maybe(node, "type")
        if inner and inner.type in (*CLASSES, "enum_specifier"):
            self._member_of(inner, record)
        match node.type:
            case name if name in CLASSES:
                if own := next((r for r in self.records.values() if r.node == node), None):
                    own.outer, own.is_plain = record, not self.has_base(node)
                    self._members(parts(part(node, "body")), own)
                elif maybe(node, "body"):
                    raise Unsupported(node)  # another has its name
            case name if name in METHODS:
                if any(child.type in ("get", "set", "async", "*") for child in node.children):
                    raise Unsupported(node)
                kind, taken = self.type_of(inner), part(node, "parameters")
                self.add_routine(
                    node, Declared(node, text(part(node, "name")), kind, parameters=taken), record
                )
            case name if name in (*_MEMBERS, "function_definition"):
                for declared in self.all_declared(node):
                    self._declared_in(node, declared, record)
            case "type_definition":
                for declared in self.all_declared(node):
                    self.aliases[declared.name] = FOREIGN if declared.sizes else declared.type
            case "alias_declaration":
                self.aliases[text(part(node, "name"))] = self.type_of(inner)
            case "enum_specifier" | "enum_declaration":
                self._enum(node)
            case "preproc_def" | "preproc_function_def":
                self._macro(node)
            case "template_declaration":
                self._members(parts(node)[1:], record)
            case "namespace_definition":
                self._members(parts(part(node, "body")), record)
            case "preproc_ifdef" if re.match(r"#ifndef\s+(\w+)\s+#define\s+\1\s", text(node)):
                self._members(parts(node)[1:], record)
            case "static_initializer":
                self._starts.append((record, None, Declared(only(node), "", ANY)))
            case "interface_declaration" | "record_declaration":
                self.aliases[text(part(node, "name"))] = FOREIGN
            case name if name.startswith("preproc_if") and not any(
                within(node, *_MEMBERS, "function_definition")
            ):
                self.doubtful.update(map(text, within(node, "identifier")))
            case name if name not in _IGNORED or (name == "expression_statement" and parts(node)):
                raise Unsupported(node)

    def _declared_in(self, node: Node, declared: Declared, record: Record | None) -> None:
        *owner, name = declared.name.split("::")
        if "~" in name:  # a destructor that only frees memory cannot matter
            if _CALLS_OUT.search(text(node)):
                raise Unsupported(node)
        elif declared.parameters and not all(
            map(self.variable, [text(p) for p in parts(declared.parameters)] or [""])
        ):
            self.add_routine(node, declared, record)
        elif record and not has_word(node, "static"):
            if declared.is_reference:
                raise Unsupported(node)
            record.fields[name] = declared
        else:
            record = self.records.get(owner[-1]) if owner else record
            scope = record.statics if record else self.scopes[0]
            is_text = declared.sizes and declared.value and declared.value.type == "string_literal"
            if name not in scope:
                kind, is_constant = STR if is_text else declared.type, declared.is_fixed_in(node)
                scope[name] = Variable(self.fresh(name), kind, self.top, is_constant=is_constant)
            self._starts.append((record, scope[name], declared._replace(name=name)))

    def _enum(self, node: Node) -> None:
        """Java's constants are their names, and C's are numbers."""
        count, members = 0, parts(maybe(node, "body"))
        for each in members:
            given = text(maybe(each, "value"))
            is_plain = re.fullmatch(r"0|[1-9][0-9]{0,8}|'\w'|", given) and not maybe(node, "base")
            if not is_plain or parts(each)[1 + bool(given) :]:
                self.is_open = True
                return
            count = int(given) if given.isdigit() else ord(given[1]) if given else count
            name = text(part(each, "name"))
            value = (
                Value(str(count), INT) if self.tongue.copies else Value(repr(name), Type("enum"))
            )
            constant, count = Variable(value.code, value.type, None), count + 1
            if self.scopes[0].setdefault(name, constant) != constant:
                raise Unsupported(each)
        if members and maybe(node, "name"):
            self.aliases[text(maybe(node, "name"))] = INT if self.tongue.copies else Type("enum")

    def _macro(self, node: Node) -> None:
        """Only a constant, or another name for a type."""
        name, meaning = text(part(node, "name")), text(maybe(node, "value")).strip()
        if re.fullmatch(r"(unsigned |long |int ?)*(long|int)", meaning):
            self.aliases[name] = Type("uint") if "unsigned" in meaning else INT
        elif _KEYWORD.fullmatch(name) or name in (*self.scopes[0], *self.functions):
            raise Unsupported(node)
        elif node.type == "preproc_def" and (found := _LITERAL.fullmatch(meaning)):
            kind = {"'": CHAR, '"': STR}.get(found[1][0], INT)
            variable = self.declare(name, kind)
            self.scopes[0][name] = variable._replace(frame=None)
            self.write(f"{variable.code} = {'b' * (kind == CHAR)}{found[1]}", node)
        elif name != "endl":
            self.doubtful.add(name)
            self.library = {k: v for k, v in self.library.items() if k[1].split("/")[0] != name}

    def _globals(self) -> None:
        for _, variable, declared in self._starts:  # Java may use one before it comes to it
            if variable:
                self.write(f"{variable.code} = _unknown", declared.node)
        for record, variable, declared in self._starts:
            self.record = record
            if variable is None:
                self.block([declared.node])
                continue
            scope = self.record.statics if self.record else self.scopes[0]
            with self.or_a_gap(declared.node):
                self.set(scope[declared.name], self.initial(declared), declared.node)
        self.record = None

    def _definitions(self) -> None:
        for record in self.records.values():
            self.record, self.has_this = record, True
            with self._function_of(f"{record.maker}()", record.node):
                self._fields(record)
        for routine in sorted(self._routines(), key=lambda each: each.node.start_byte):
            self.record, self.has_this = routine.record, routine.has_this
            self._define(routine)
        self.record, self.has_this = None, False

    def _fields(self, record: Record) -> None:
        shown = next((m.code for m in record.methods.get("toString", []) if m.takes(0)), None)
        self.write(f"_this = {{'_text': {shown}}}", record.node)
        for name, declared in record.fields.items():
            self.write(f"_this[{name!r}] = _unknown", declared.node)
            count, gaps = len(self.lines), len(self.gaps)
            with self.or_a_gap(declared.node):
                # A window's text area is where its moves are printed.
                value = "_screen" if declared.type.name == "screen" else self.initial(declared).code
                self.write(f"_this[{name!r}] = {value}", declared.node)
            # A library's object, such as a button, stops only the program that uses it.
            if self.gaps[gaps:] and declared.type.name == FOREIGN.name:
                del self.lines[count:]
        self.write("return _this", record.node)

    @contextmanager
    def _function_of(self, head: str, node: Node, frame: Frame | None = None) -> Iterator[None]:
        outer, loops = self.frame, self.loops
        self.frame, self.loops = frame or Frame({*outer.taken}), []
        with self.indented(f"def {head}", node):
            start = len(self.lines)
            yield
            names = self.frame.outer.items()
            self.lines[start:start] = [
                Line(self.depth, f"{word} {name}", self.lines[start - 1].source)
                for name, word in names
            ]
        self.frame, self.loops = outer, loops

    def _define(self, routine: Routine) -> None:
        assert routine.body
        head = routine.body.parent or routine.node
        frame = Frame(
            {*self.top.taken}, self._addressed(routine.body), routine.result, routine.lends
        )
        frame.returns = "_this" * routine.is_constructor
        with self.scope():
            heads, entry = self._parameters(frame, routine.parameters, routine)
            heads[:0] = (
                [f"_this: {self._guesses(routine.record)!r}"]
                if routine.record and routine.has_this
                else []
            )
            named = maybe(head, "name", "declarator") or head
            with self._function_of(f"{routine.code}({', '.join(heads)})", named, frame):
                self._enter(entry, named)
                for each in within(head, "field_initializer", stop=("compound_statement",)):
                    with self.or_a_gap(each):
                        self._initialise(each)
                self._vars(routine.body)
                self.block(parts(routine.body))
                if frame.returns:
                    self.write("return _this", routine.body.children[-1])

    def _parameters(
        self, frame: Frame, parameters: list[Declared], routine: Routine | None
    ) -> tuple[list[str], list[tuple[Variable, Declared]]]:
        """Each is annotated with its type, by which the marker can make up a call."""
        outer, self.frame, heads, entry = self.frame, frame, [], []
        for each in parameters:
            variable = self.declare(
                each.name or "unnamed", each.type if self.tongue.typed else PARAMETER
            )
            if routine and self.is_boxed(each, routine):
                self.scopes[-1][each.name] = variable._replace(boxed=True)
                heads.append(f"{variable.code}: 'box'")
                continue
            if each.is_reference and not each.type.is_whole:
                self.scopes[-1][each.name] = variable._replace(frame=None, boxed=False)
            elif not each.is_reference:
                entry.append((variable, each))
            if self.tongue.typed:
                heads.append(f"{variable.code}: {each.type.name!r}")
            else:
                given = "None" if each.value else "_missing"  # any argument may be left out
                if each.value and each.value.type in _CONSTANT:
                    given = self.value(each.value).code
                heads.append(f"{variable.code}={given}")
        self.frame = outer
        return heads + ["*_more"] * (not self.tongue.typed), entry

    def _enter(self, entry: list[tuple[Variable, Declared]], node: Node) -> None:
        for variable, declared in entry:
            with self.or_a_gap(declared.node):
                own = Value(variable.code, variable.type)
                if declared.value and not self.tongue.typed:
                    with self.indented(f"if {variable.code} is None", node):
                        self.set(variable, self.value(declared.value), node)
                elif variable.type.name == "uint":
                    self.write(f"_unsigned({variable.code})", node)
                if (
                    kept := self.stored(declared.node, variable.type, own)
                ).code != own.code or variable.boxed:
                    self.set(variable, kept, node)

    def _initialise(self, node: Node) -> None:
        """One of a C++ constructor's `: size(n)`."""
        name, given = text(parts(node)[0]), parts(node)[-1]
        if not (self.record and (declared := self.record.fields.get(name))):
            raise Unsupported(node)
        self.write(f"_this[{name!r}] = {self.initial(declared._replace(value=given)).code}", node)

    def _guesses(self, record: Record) -> str:
        """Ways to get an object: by a constructor that takes sizes, or with none run."""
        new, ways = f"{record.maker}()", []
        for each in record.constructors:
            if each.body and all(p.type.is_number or p.type == ANY for p in each.parameters):
                ways.append(f"{each.code}({', '.join([new, *['_discs'] * len(each.parameters)])})")
        words = {*re.findall(r"\w+", " ".join(text(each.body) for each in record.constructors))}
        called = (text(m.body) for name in words for m in record.methods.get(name, []))
        words |= {*re.findall(r"\w+", " ".join(called))}
        unset = [
            n
            for n, declared in record.fields.items()
            if n in words and declared.type.name != "screen"
        ]
        return (
            " | ".join([*ways[:1], f"_without({new}, {unset})"]) if record.is_plain else "_unknown"
        )

    def closure(self, node: Node, variable: Variable | None = None) -> Value:
        if node.children[0].type == "async":
            raise Unsupported(node)
        own_name = text(maybe(node, "name"))
        code = self.assigned(variable) if variable else self.fresh(own_name or "function")
        body, has_this, frame = part(node, "body"), self.has_this, Frame({*self.frame.taken})
        parameters = self.parameters_in(part(node, "parameters", "parameter"))
        with self.scope():
            if own_name and node.type == "function_expression":
                self.scopes[-1][own_name] = Variable(code, ANY, None)
            heads, entry = self._parameters(frame, parameters, None)
            self.has_this &= node.type == "arrow_function"
            try:
                with self._function_of(f"{code}({', '.join(heads)})", node, frame):
                    self._enter(entry, node)
                    self._vars(body)
                    if body.type == "statement_block":
                        self.block(parts(body))
                    else:
                        with self.or_a_gap(body):
                            self.write(f"return {self.value(body).code}", body)
            finally:
                self.has_this = has_this
        return Value(code)

    def _vars(self, body: Node) -> None:
        """JavaScript's `var` belongs to the whole function."""
        stop = *FUNCTIONS, "class_body"
        found = [
            each for node in within(body, "variable_declaration", stop=stop) for each in parts(node)
        ]
        loops = [
            n
            for n in within(body, "for_in_statement", stop=stop)
            if text(maybe(n, "kind")) == "var"
        ]
        for node in (*found, *loops):
            for name in bound(part(node, "name", "left")):
                if name not in self.scopes[-1]:
                    self.set(self.declare(name, ANY), Value("None"), node)

    def _addressed(self, body: Node) -> set[str]:
        """The names that `&` or a reference may point at. Reading into one does not count."""
        names: set[str] = set()
        by_reference = {
            (routine.name, index)
            for routine in self._routines()
            for index, each in enumerate(routine.parameters)
            if self.is_boxed(each, routine)
        }
        for node in within(body, "pointer_expression") if self.tongue.copies else ():
            call = node.parent.parent if node.parent else None
            if text(node)[0] == "&" and not text(call).startswith("scanf"):
                names.add(text(only(node)))
        for call in within(body, "call_expression") if by_reference else ():
            name = re.split(r"\W", text(part(call, "function")))[-1]
            given = enumerate(parts(maybe(call, "arguments")))
            names.update(text(each) for index, each in given if (name, index) in by_reference)
        return names


def _is_outermost(statement: Node) -> bool:
    return bool(statement.parent and statement.parent.type in ("program", "export_statement"))
