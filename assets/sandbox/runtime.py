"""Runs in the sandbox after harness.py, for a program that hanoi/homework/translate has written.

A char is bytes, an object is a dict, and every array, list and stack is a list. JavaScript's
undefined is None, and its null is `_null`. Where the real language's result is not known for
certain, the run ends as unsupported.
"""

import math
import re

_missing, _null, _unknown, _screen = None, (), set(), {"_built": None}
_once = [0]  # a switch is a loop over this, so that it can be left
_FIELD = re.compile(r"%([-+ 0,]*)(\d*|\*)(?:\.(\d+))?([hlzL]*)(.?)|([^%]+)")
_speech = {"language": "", "width": 0}
_fixed = {}  # Java's lists that cannot grow or shrink, by their id


def _speak(language):
    _speech["language"] = language
    _marker.plain = _plain
    _marker.own_errors = ["AssertionError", "NameError", "RecursionError"]


def _is(*languages):
    return _speech["language"] in languages


def _unsupported(what="this value"):
    raise NotImplementedError(what)


def _crash(error):
    raise AssertionError(error)


def _fail(error):
    """Java says so. In C anything may happen, and it often does no harm."""
    return _crash(error) if _is("java") else _unsupported(error)


def _plain(value):
    """As the marker reads it. A list of chars must stay the same list."""
    if type(value) is bytes:
        return value.decode()
    if type(value) is dict and "_text" in value:
        fields = {key: _plain(item) for key, item in value.items() if key != "_text"}
        return value["_text"](value) if value["_text"] else fields
    if type(value) is list and any(type(item) in (bytes, dict, list) for item in value):
        return [_plain(item) for item in value]
    return value


def _last(*values):
    return values[-1]


def _number(value):
    if type(value) in (int, float):
        return value
    if type(value) in (bytes, bool):
        return ord(value.decode()) if type(value) is bytes else int(value)
    if _is("javascript") and type(value) is str and re.fullmatch(r"\s*-?\d+\s*", value):
        return int(value)
    if _is("javascript") and (value is None or (type(value) is str and value[:1].isalpha())):
        return math.nan
    return _fail("NullPointerException") if value is None else _unsupported()


def _int(value):
    return None if value is None else _fits(int(_number(value)))


def _float(value):
    return float(_number(value))


def _char(value):
    if value is None or type(value) is bytes:
        return value
    return chr(value).encode() if 0 <= value < 128 else _unsupported()


def _fits(number):
    return number if type(number) is float or abs(number) < 2**31 else _unsupported("overflow")


def _unsigned(number):
    return number if number >= 0 else _unsupported("an unsigned number below 0")


def _decimal(number):
    return f"{number:.6f}" if type(number) is float else str(number)


def _parsed(value):
    if type(value) is int:
        return value
    return int(_string(value)) if re.fullmatch(r"-?\d+", _string(value)) else _unsupported()


def _true(value):
    if type(value) in (list, dict):
        return True
    return (
        _unsupported()
        if value is _unknown
        else value == value and value not in (None, 0, "", b"\0", _null)
    )


def _add(left, right):
    kinds = [type(left), type(right)]
    if _is("javascript") and (list in kinds or dict in kinds):
        return _text(left) + _text(right)
    if str not in kinds:  # Java's null may be a String
        is_unsure = _is("java") and None in (left, right)
        return _unsupported("null") if is_unsure else _number(left) + _number(right)
    if _is("c") or (_is("c++") and not all(kind in (str, bytes) for kind in kinds)):
        return _unsupported("arithmetic on a pointer")
    return _text(left) + _text(right)


def _divided(left, right):
    if right == 0:
        return (
            _crash("division by zero")
            if type(left + right) is int and not _is("javascript")
            else _unsupported()
        )
    if type(left + right) is float or (_is("javascript") and left % right):
        return left / right
    return abs(left) // abs(right) * (-1 if (left < 0) != (right < 0) else 1)


def _remainder(left, right):
    return abs(left) % abs(right) * (-1 if left < 0 else 1) if right else _divided(left, right)


def _order(left, right):
    if type(left) is str and type(right) is str:
        return int(left > right) - int(left < right)
    return _number(left) - _number(right)


def _same(left, right):
    if left is _unknown or right is _unknown:
        return _unsupported()
    if type(left) in (list, dict):
        return left is right
    return left == right and (type(left) is bool) == (type(right) is bool)


def _identical(left, right):
    """Whether two of Java's strings with one text are one object depends on how each was made."""
    if type(left) is str and left == right:
        return _unsupported("== between strings")
    return _same(left, right)


def _equal(left, right):
    kinds = [type(left), type(right)]
    if left is None or right is None or tuple in kinds:
        nothing = (None, _null) if _is("javascript") else (None, 0) if _is("c", "c++") else (None,)
        return left in nothing and right in nothing
    if kinds == [list, list] and _is("c", "c++"):  # only pointers to objects are told apart
        return left[0] is right[0] if type(left[0]) is dict and len(left) == 1 else _unsupported()
    if kinds[0] is kinds[1] or list in kinds or dict in kinds or set in kinds:
        return _same(left, right) if kinds[0] is kinds[1] else _unsupported()
    return _number(left) == _number(right)


def _string(value):
    """Of text, which C may keep in an array."""
    if type(value) is list and b"\0" in value:
        return "".join([_char(each).decode() for each in value[: value.index(b"\0")]])
    return value if type(value) is str else _unsupported()


def _fill(array, text):
    text = _string(text)
    if len(text) >= len(array):
        _unsupported("text that does not fit")
    array[: len(text) + 1] = [each.encode() for each in text] + [b"\0"]
    return array


def _text(value):
    kind = type(value)
    if kind in (str, int):
        return str(value)
    if kind is bytes:
        return value.decode()
    if kind is bool:
        return str(int(value)) if _is("c", "c++") else str(value).lower()
    if kind is float:
        if _is("c++") or value != value:
            return f"{value:g}" if _is("c++") else "NaN"
        if value and not 0.001 <= abs(value) < (1e15 if _is("javascript") else 1e7):
            _unsupported("an exponent")
        return str(int(value) if value % 1 == 0 and _is("javascript") else value)
    if kind is dict and value.get("_built") is not None:
        return value["_built"]
    if kind is dict and value.get("_text"):
        return value["_text"](value)
    if _is("c", "c++"):
        return _string(value)
    if kind is list:
        return _joined(value) if _is("javascript") else f"[{_joined(value, ', ', True)}]"
    if value is None or kind is tuple:
        return "undefined" if value is None and _is("javascript") else "null"
    return "[object Object]" if kind is dict and _is("javascript") else _unsupported()


def _joined(values, between=",", all_shown=False):
    texts = [_text(v) if all_shown or v not in (None, _null) else "" for v in _list_only(values)]
    return between.join(texts)


def _format(pattern, *values):
    pieces, left, wholes = [], list(values), (int,) if _is("java") else (int, bytes, bool)
    for flags, width, places, size, kind, plain in _FIELD.findall(_string(pattern)):
        if plain or kind == "%" or (kind == "n" and _is("java")):
            pieces.append(plain or kind.replace("n", "\n"))
            continue
        if _is("java") and (size or kind in ("i", "u")):
            _crash(f"UnknownFormatConversionException: %{size or kind}")
        width = left.pop(0) if width == "*" else int(width or 0)
        value = left.pop(0) if left else _fail("MissingFormatArgumentException")
        if kind == "s":
            text = (_text(value) if _is("java") else _string(value))[
                : int(places) if places else None
            ]
        elif kind == "c":
            text = _char(value).decode()
        elif kind == "f" and type(value) is float:
            text = f"{value:.{places or 6}f}"
        elif kind in ("d", "i", "u") and type(value) in wholes:
            text = str(_unsigned(_number(value)) if kind == "u" else _number(value))
        else:
            text = (
                _fail(f"IllegalFormatConversionException: %{kind}")
                if kind in ("d", "f")
                else _unsupported(f"%{kind}")
            )
        is_signed = "+" in flags or " " in flags or ("," in flags and len(text) > 3)
        if is_signed or width < 0 or (places and kind not in "sf"):
            _unsupported(f"%{flags}{kind}")
        padded = text.zfill(width) if "0" in flags else text.rjust(width)
        pieces.append(text.ljust(width) if "-" in flags else padded)
    return "".join(pieces)


def _builder():
    return {"_built": ""}


def _width(count):
    _speech["width"] = count


def _put(stream, *values):
    if values == (None,) and _speech["width"]:  # which `_width` gave
        return stream
    text = "".join([_text(value) for value in values]).rjust(_speech["width"])
    _speech["width"] = 0
    if stream["_built"] is None:
        _marker.write(text)
    else:
        stream["_built"] += text
    return stream


def _fprintf(stream, *values):
    _put(stream, _format(*values))


def _sprintf(array, *values):
    _fill(array, _format(*values))


def _tidy(command):
    return (
        0
        if re.match(r"(?i)(cls|clear|pause|color|title|chcp)\b", command)
        else _unsupported(command)
    )


def _page(*values):
    text = re.sub(r"(?i)<br\s*/?>|</(p|li|div|h\d)>", "\n", _joined(list(values), "", True))
    _put(_screen, re.sub(r"</?[a-zA-Z][^<>]*>", "", text))


def _log(*values):
    left, pieces = list(values), []
    if left[1:] and type(left[0]) is str:
        pieces.append("")
        for each in re.findall(r"%[sdifjoOc%]|[^%]+|%", left.pop(0)):
            if each in ("%s", "%d", "%i") and left:
                each = _text(left.pop(0) if each == "%s" else _number(left.pop(0)))
            elif each[0] == "%" and each[1:]:
                _unsupported(each)
            pieces[0] += each
    pieces += [value if type(value) is str else _inspected(value, "'") for value in left]
    _put(_screen, " ".join(pieces), "\n")


def _json(value):
    return _inspected(value, '"')


def _inspected(value, quote):
    """As Node shows it, but that a long list has just one item a line."""
    if type(value) is str:
        return quote + value + quote
    if type(value) not in (list, dict):
        return _text(value)
    is_json, is_list = quote == '"', type(value) is list
    if is_list:
        items = [_inspected(item, quote) for item in value]
    else:
        name = '"{}":' if is_json else "{}: "
        items = [
            name.replace("{}", k) + _inspected(v, quote) for k, v in value.items() if k != "_text"
        ]
    inner = ",".join(items) if is_json else f" {', '.join(items)} " if items else ""
    if not is_json and len(inner) > 72:
        inner = "\n  " + ",\n  ".join(items) + "\n"
    return f"[{inner}]" if is_list else "{" + inner + "}"


def _there(holder):
    if holder is None or holder == _null:
        is_loose = _is("javascript")
        _crash("TypeError: undefined has no properties") if is_loose else _fail(
            "NullPointerException"
        )
    return holder


def _key(holder, key):
    if type(_there(holder)) is dict:
        return _text(key) if _is("javascript") else key
    index = _number(key)
    return int(index) if index % 1 == 0 else _unsupported()


def _at(holder, key):
    if key == "length" and type(holder) in (list, str):
        return len(holder)
    key = _key(holder, key)
    holder = holder + "\0" if type(holder) is str and _is("c", "c++") else holder
    if not (key in holder if type(holder) is dict else 0 <= key < len(holder)):
        return None if _is("javascript") else _fail(f"IndexOutOfBoundsException: {key}")
    value = holder[key]
    if value is _unknown:
        _unsupported(key)
    return value.encode() if type(holder) is str and not _is("javascript") else value


def _store(holder, key, value):
    key = _key(holder, key)
    if type(holder) is list and _is("javascript") and key >= len(holder):
        holder.extend([None] * (key + 1 - len(holder)))
    if type(holder) is list and not 0 <= key < len(holder):
        _fail(f"IndexOutOfBoundsException: {key}")
    holder[key] = value
    return value


def _replace(holder, key, value):
    old = holder.get(key) if type(holder) is dict else _at(holder, key)
    _store(holder, key, value)
    return old


def _list_only(values):
    return values if type(_there(values)) is list else _unsupported()


def _elastic(values):
    return _crash("UnsupportedOperationException") if id(values) in _fixed else _list_only(values)


def _unshift(values, value):
    _push(values, value, 0)
    return len(values)


def _push(values, value, index=None):
    if index is None:
        _marker.put(_elastic(values), value)
    elif 0 <= index <= len(_elastic(values)):
        _marker.put_at(values, index, value)
    else:
        _fail(f"IndexOutOfBoundsException: {index}")
    return value


def _push_all(values, *more):
    for value in more:
        _push(values, value)
    return len(values)


def _take(values, index=None):
    if not _elastic(values):
        _crash("the stack is empty")
    if index is not None:
        _at(values, index)
    return _marker.take(values, -1 if index is None else index)


def _end(values, index):
    return values[index] if _list_only(values) else _fail("the stack is empty")


def _or_none(fetch, values, index):
    return fetch(values, index) if _list_only(values) else None


def _array(count, item):
    return (
        [item() for _ in range(count)] if 0 <= count <= 20_000 else _unsupported(f"{count} items")
    )


def _over(blank, given):
    """An array that is given only its first items."""
    if type(blank) is list and type(given) is list:
        return [_over(blank[n], item) for n, item in enumerate(given)] + blank[len(given) :]
    return _unsupported() if type(blank) is list and type(given) is not str else given


def _listed(*values):
    made = _unsupported() if len(values) == 1 and type(values[0]) is list else list(values)
    _fixed[id(made)] = made
    return made


def _items(values):
    """Java's number there is only the room to keep."""
    return [] if type(values) is int and _is("java") else list(_list_only(values))


def _each(values):
    return (
        [_at(values, n) for n in range(len(values))] if type(values) is str else _list_only(values)
    )


def _unchanged(values, count):
    """Only JavaScript goes on through a list that grows or shrinks."""
    if len(values) != count and not _is("javascript"):
        _unsupported("a list that changes inside its loop")


def _keys(values):
    return [str(n) for n in range(len(values))] if type(values) is list else _unsupported("for…in")


def _copy(value):
    if type(value) is list:
        return [_copy(item) for item in value]
    return {key: _copy(item) for key, item in value.items()} if type(value) is dict else value


def _become(whole, other):
    other = other.copy()
    whole.clear()
    whole.extend(other) if type(whole) is list else whole.update(other)
    return whole


def _without(made, names):
    return {key: _unknown if key in names else value for key, value in made.items()}


def _reversed(values):
    return _become(values, _list_only(values)[::-1])


def _concat(values, *more):
    return _items(values) + [
        item for each in more for item in (each if type(each) is list else [each])
    ]


def _splice(values, start, count):
    start = start if start >= 0 else max(0, len(values) + start)
    return [_take(values, start) for _ in _list_only(values)[start : start + max(0, count)]]


def _slice(values, start=None, end=None):
    return values[start:end]


def _map(values, function):
    return [function(values[n], n, values) for n in range(len(_list_only(values)))]
