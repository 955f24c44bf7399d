"""JavaScript's library, as far as pupils use it for this exercise. Any value may be a receiver."""

from hanoi.homework.translate.tongue import Tongue

JAVASCRIPT = Tongue(
    "javascript",
    "tree_sitter_javascript",
    types={},
    library={
        "console: log/* info/* error/* warn/*": "any _log({all})",
        "- window: alert/1": "any _log({1})",
        "process.stdout: write/1": "any _put(_screen, {1})",
        "document: write/*": "any _page({all})",
        "document: writeln/*": "any _page({all}, '\\n')",
        "- window: prompt/*": "str _last({all}, input())",
        "-: parseInt/1": "any _int(_number({1}))",
        "-: parseInt/2": "any (_int(_number({1})) if {2} == 10 else _unsupported())",
        "-: Number/1": "any _number({1})",
        "-: String/1": "str _text({1})",
        "-: Infinity": "any float('inf')",
        "JSON: stringify/1": "str _json({1})",
        "Math: pow/2": "any pow(_number({1}), _number({2}))",
        "Math: floor/1": "any int(_number({1}) // 1)",
        "Math: abs/1": "any abs(_number({1}))",
        "any: push/*": "any _push_all({0}, {all})",
        "any: unshift/1": "any _unshift({0}, {1})",
        "any: pop/0": "any _or_none(_take, {0}, None)",
        "any: shift/0": "any _or_none(_take, {0}, 0)",
        "any: splice/2": "any _splice({0}, {1}, {2})",
        "any: concat/*": "any _concat({0}, {all})",
        "any: slice/*": "any _slice({0}, {all})",
        "any: reverse/0": "any _reversed({0})",
        "any: join/*": "str _joined({0}, {all})",
        "any: forEach/1": "any _last(_map({0}, {1}), None)",
        "any: map/1": "any _map({0}, {1})",
        "any: repeat/1": "str (_string({0}) * _unsigned({1}))",
        "any: toString/0": "str _text({0})",
    },
    given="console process module exports require arguments global globalThis performance isNaN "
    "parseFloat setTimeout setInterval clearTimeout clearInterval readline print fetch confirm "
    "describe test it expect assert eval structuredClone parseInt alert prompt isFinite self "
    "setImmediate queueMicrotask requestAnimationFrame localStorage location navigator",
    opened_by=r"\b(document|window|import|eval|with|setup|draw)\b|\$[(.]",
    unclear=r"\b(console|Math|prototype)\.\w+\s*=[^=]",  # the library is changed
    typed=False,
)
