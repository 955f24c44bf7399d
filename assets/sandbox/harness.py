"""Runs in the sandbox, before the pupil's program as hanoi/homework/run/rewrite.py leaves it.

It watches one call of one function, and stands in for the keyboard and the screen.
"""

# The pupil may use these names for something else.
_len, _list, _str, _range, _id, _type, _repr = len, list, str, range, id, type, repr


class _Marker:
    def __init__(self):
        self.plan = None
        self.line = self.steps = self.characters = self.questions = 0
        self.stopped = None  # why the statement at the top level must end
        self.error = None  # the first at the top level
        self.printed = []
        self.guessing = False  # the call that follows the program has begun
        self.inside = False
        self.stack = []  # the numbers of the functions that have yet to return
        self.again = set()  # those that were called while they ran
        self.watched = None
        self.same_pegs = None  # the line of a call that gives two pegs one name
        self.moved = []
        self.events = []  # of a traced program
        self.counted = self.written = 0  # the texts printed up to the last event, and their length
        self.plain = lambda value: value  # runtime.py has its own, for another language's values
        self.own_errors = None  # there, the only ones that are the pupil's

    def start(self, plan):
        self.plan = plan
        _sys.argv = ["hanoi.py", _str(plan["discs"])]
        return plan["discs"]

    def begin(self, defines):
        self.steps = self.characters = 0
        self.stopped = None
        return defines or self.plan["main"]

    def at(self, line):
        self.steps += 1
        if self.stopped or self.steps > self.plan["steps"]:
            self.stop("too_long")
        self.line = line

    def stop(self, why):
        """Every later step raises it again, so that a bare `except` cannot go on."""
        self.stopped = self.stopped or why
        raise KeyboardInterrupt()

    def described(self, error):
        name = _type(error).__name__
        name = "NotImplementedError" if name not in (self.own_errors or [name]) else name
        return [self.stopped or name, _str(error), self.line]

    def fail(self, error):
        if not self.error:
            self.error = [*self.described(error), _len(self.printed)]

    def call(self, index, body, values, size, pegs):
        line, wanted = self.line, index == self.plan["function"]
        if index in self.stack and (self.inside or self.plan["function"] is None):
            self.again.add(index)
        self.stack.append(index)
        try:
            if _len(self.stack) > self.plan["depth"]:
                raise RecursionError("maximum recursion depth exceeded")
            if wanted and not self.inside:
                result = self.watch(body, values, size, [self.plain(values[n]) for n in pegs])
            else:
                result = body(*values)
        finally:
            self.stack.pop()
        self.line = line
        return result

    def watch(self, body, values, size, pegs):
        names = [peg for peg in pegs if _type(peg) in (_str, _type(0))]
        repeated = _len({*names}) < _len(names)
        # Pegs that were asked for have all been given the same answer.
        if repeated and not (self.questions or self.guessing):
            self.same_pegs = self.same_pegs or self.line
        if self.watched or self.guessing != self.plan["guess"] or repeated:
            self.stop("over")
        own = None if size is None else values[size]
        self.watched = watched = {"line": self.line, "from": _len(self.printed), "size": own}
        watched["names"] = [_str(name) for name in names] if _len(names) == _len(pegs) else []
        watched["lists"] = [_id(peg) for peg in pegs if _type(peg) is _list]
        if size is not None and self.plan["forced"] is not None:
            values[size] = self.plan["forced"]
        self.inside, self.steps, self.characters = True, 0, 0
        try:
            watched["result"] = body(*values)
        except BaseException as error:
            watched["error"] = self.described(error)
            raise
        finally:
            self.inside, watched["to"] = False, _len(self.printed)
        return watched["result"]

    def reach(self, line):
        """A traced program calls this for `at`, and `follow` for `call`."""
        self.at(line)
        self.record("line", line)

    def follow(self, index, body, values, size, pegs):
        def followed(*given):
            self.record("call", [index, [self.shown(self.plain(value)) for value in given]])
            result = body(*given)
            plain = self.plain(result)
            has_moves = _type(plain) in (_str, _list, _type(()))
            self.record("return", "\n".join(self.lines(plain)) if has_moves else "")
            return result

        return self.call(index, followed, values, size, pegs)

    def record(self, kind, what):
        if self.inside or self.plan["function"] is None:
            self.written += _len("".join(self.printed[self.counted :]))
            self.counted = _len(self.printed)
            self.events.append([kind, what, self.written, _len(self.moved)])

    def shown(self, value):
        """With the id of a list. An object is not asked for its text, which would run its code."""
        simple = _str, _type(0), _type(0.0), _type(True), _type(None)
        if _type(value) in simple:
            return [_str(value)[:40], 0]
        if _type(value).__name__ not in ("list", "deque"):
            return ["…", 0]
        is_short = _len(value) < 9 and not [item for item in value if _type(item) is not _type(0)]
        return [_str(_list(value)) if is_short else "[…]", _id(value)]

    def size_or(self, index, number):
        return self.plan["discs"] if index == self.plan["number"] else number

    def tower(self, discs):
        if not self.plan["towers"]:
            return discs
        tower = _list(_range(1, self.plan["discs"] + 1))
        return tower if discs[0] == 1 else tower[::-1]

    def note(self, stack, *put):
        if self.inside and _type(stack).__name__ in ("list", "deque"):
            self.moved.append([_id(stack), *[_str(self.plain(value)) for value in put]])

    def put(self, stack, *values):
        self.note(stack, *values)
        return stack.append(*values)

    def put_at(self, stack, *values):
        self.note(stack, *values[1:])
        return stack.insert(*values)

    def take(self, stack, *values):
        self.note(stack)
        return stack.pop(*values)

    def take_out(self, stack, *values):
        self.note(stack)
        return stack.remove(*values)

    def write(self, text):
        self.printed.append(text[: self.plan["characters"]])
        self.characters += _len(text)
        if self.characters > self.plan["characters"]:
            self.stop("too_long")

    def readline(self, prompt=""):
        self.questions += 1
        if self.questions > 20 + 2 ** self.plan["discs"]:
            self.stop("over")
        return _str(self.plan["discs"])

    def flush(self):
        pass

    def lines(self, value):
        """One for each move of a list."""
        if _type(value) not in (_list, _type(())):
            return [] if value is None else [_str(value)]
        inner = [item for item in value if _type(item) in (_list, _type(()))]
        if not inner and _len(value) < 4 and _type(value) is not _list:
            return [_repr(value)]
        return [line for item in value for line in self.lines(self.as_move(item))]

    def as_move(self, item):
        is_move = _type(item) is _list and _len(item) < 4 and _list not in [_type(i) for i in item]
        return (*item,) if is_move else item

    def report(self):
        watched = self.watched or {}
        end = self.error[3] if self.error and not watched else None
        start, to = watched.get("from", 0), watched.get("to", end)
        own = watched.get("size")
        return {
            "printed": "".join(self.printed[start:to]),
            "returned": "\n".join(self.lines(self.plain(watched.get("result")))),
            "afterwards": "".join(self.printed[to:]) if watched else "",
            "moved": self.moved,
            "events": self.events,
            "called_at": watched.get("line"),
            "own_size": own if _type(own) is _type(0) else None,
            "names": watched.get("names", []),
            "lists": watched.get("lists", []),
            "again": _list(self.again),
            "same_pegs": self.same_pegs,
            "questions": self.questions,
            "error": watched.get("error") if watched else self.error,
            "outer_error": self.error,
        }


class _Unbound:
    """A static method or a class method."""

    def __init__(self, function, *first):
        self.function, self.first = function, first

    def __call__(self, *values, **named):
        return self.function(*self.first, *values, **named)


def print(*values, sep=None, end=None, file=None, flush=False):
    text = (" " if sep is None else sep).join([_str(value) for value in values])
    _marker.write(text + ("\n" if end is None else end))


def exit(code=0):
    _marker.stop("over")


def _ignore(*values, **named):
    return 0


class _Module:
    pass


_marker = _Marker()
input, quit, display = _marker.readline, exit, print
_sys, _os, _colorama = _Module(), _Module(), _Module()
_sys.stdin = _sys.stdout = _sys.stderr = _marker
_sys.exit, _sys.maxsize = exit, 2**63 - 1
_sys.setrecursionlimit = _os.system = _colorama.init = _ignore
_colorama.Fore = _colorama.Back = _colorama.Style = None
_os.name = "posix"
