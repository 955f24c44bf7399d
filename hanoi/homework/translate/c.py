"""The types and library of C and of C++, as far as pupils use them for this exercise."""

from hanoi.homework.translate.tongue import Tongue

_STANDARD = (
    "stdio stdlib math string stdbool stdint limits time ctype locale conio unistd assert "
    "iostream vector stack deque queue list map utility algorithm iomanip sstream array stdc++"
)
_HEADERS = "|".join(_STANDARD.replace("+", r"\+").split())

C = Tongue(
    "c",
    "tree_sitter_c",
    types={
        "": "void",
        "int": "int long short int32_t int64_t clock_t time_t",
        "uint": "size_t uint32_t uint64_t",
        "float": "double float",
        "char": "char",
        "bool": "bool _Bool",
    },
    library={
        "-: stdout stderr": "screen _screen",
        "-: stdin": "input True",
        "-: INT_MAX": "int 2147483647",
        "-: EXIT_SUCCESS LC_ALL LC_CTYPE": "int 0",
        "-: EOF": "int (-1)",
        "-: printf/* printf_s/*": "any _put(_screen, _format({all}))",
        "-: fprintf/*": "any _fprintf({all})",
        "-: sprintf/*": "any _sprintf({all})",
        "-: puts/1": "any _put(_screen, _string({1}), '\\n')",
        "-: putchar/1": "any _put(_screen, _char({1}))",
        "-: getchar/0 getch/0 _getch/0": "int _last(input(), 10)",
        "-: exit/1": "any exit({1})",
        "-: system/1": "int _tidy({1})",
        "-: clock/0 time/1 clrscr/0": "int 0",
        "-: fflush/1 free/1 sleep/1 usleep/1 Sleep/1 setlocale/2": "any _last({all}, None)",
        "-: atoi/1 stoi/1": "int _parsed({1})",
        "-: strlen/1": "uint len(_string({1}))",
        "-: strcpy/2": "same _fill({1}, {2})",
        "-: strcmp/2": "int _order(_string({1}), _string({2}))",
        "-: pow/2": "float _float(pow(_number({1}), _number({2})))",
        "-: abs/1": "any abs(_number({1}))",
    },
    given="errno optarg optind environ timezone daylight signgam",
    opened_by=rf"#\s*include(?!\s*<(bits/)?c?({_HEADERS})(\.h)?>)|#\s*if|\bextern\b|\bnamespace\s*\w*\s*{{",
    copies=True,
)

CPP = C._replace(
    name="c++",
    grammar="tree_sitter_cpp",
    imported="cout cin endl",
    importer=r"using\s+namespace\s+(::)?std|using\b[^;]*\b{}\b|#\s*define|iostream\.h|include\s*\"",
    types={
        **C.types,
        "": "void auto",
        "str": "string",
        "list": "vector",
        "stack": "stack",
        "deque": "deque list",
        "queue": "queue",
        "map": "map unordered_map",
        "pair": "pair tuple",
        "screen": "ostream",
        "builder": "ostringstream stringstream",
    },
    library={
        **C.library,
        "-: cout cerr clog": "screen _screen",
        "-: cin": "input True",
        "-: endl": "str '\\n'",
        "-: flush": "str ''",
        "-: setw/1": "any _width({1})",
        "-: to_string/1": "str _decimal(_number({1}))",
        "-: make_pair/2 make_tuple/*": "pair _copy([{all}])",
        "-: min/2": "same min({1}, {2})",
        "-: max/2": "same max({1}, {2})",
        "- ios ios_base: sync_with_stdio/1": "any None",
        "input screen: tie/1 ignore/0 get/0 clear/0": "any None",
        "input: fail/0": "bool False",
        "builder: str/0": "str _text({0})",
        "pair: first": "item _at({0}, 0)",
        "pair: second": "item _at({0}, 1)",
        "str: c_str/0": "str {0}",
        "list stack deque queue map str: size/0 length/0": "uint len({0})",
        "list stack deque queue map str: empty/0": "bool (len({0}) == 0)",
        "list deque map: clear/0": "any {0}.clear()",
        "list: reserve/1": "any {1}",
        "list deque str: at/1": "item _at({0}, {1})",
        "list stack deque queue: push_back/1 push/1 emplace_back/1": "any _push({0}, {item})",
        "list deque: emplace_back/2 emplace_back/3": "any _push({0}, {made})",
        "deque: push_front/1": "any _push({0}, {item}, 0)",
        "list stack deque queue: back/0 top/0": "item _end({0}, -1)",
        "list deque queue: front/0": "item _end({0}, 0)",
        "list deque: pop_back/0": "any _take({0})",
        "stack: pop/0": "any _take({0})",
        "queue deque: pop/0 pop_front/0": "any _take({0}, 0)",
    },
    given=f"{C.given} left right internal fixed scientific hex dec oct boolalpha noboolalpha ws "
    "ends showpoint noshowpoint showpos showbase uppercase unitbuf defaultfloat wcout wcin npos",
)
