"""A translation prints what the real program does, or else says that it cannot."""

import json
import random
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from hanoi.homework.assignment import Assignment
from hanoi.homework.run.answer import try_program
from hanoi.homework.run.program import Program
from hanoi.homework.run.rewrite import rewritten
from hanoi.homework.run.sandbox import WORKERS, Plan
from hanoi.homework.sources import LONGEST_PROGRAM
from hanoi.homework.translate import syntax
from hanoi.homework.translate.translation import Unsupported, translate
from hanoi.homework.verdict import Cause

CRASHED, UNSUPPORTED = "crashed", "unsupported"
SUFFIXES = {"java": "java", "c": "c", "c++": "cpp", "javascript": "js"}
_HEADERS = "iostream", "iomanip", "map", "stack", "string", "vector", "cmath", "cstdio"
HEADS = {
    "java": "import java.util.*;\n",
    "c": "#include <stdio.h>\n#include <stdlib.h>\n",
    "c++": "".join(f"#include <{name}>\n" for name in _HEADERS) + "using namespace std;\n",
    "javascript": "",
}
# `definitions @ main => what is printed`. test_compilers.py holds these against the real tools.
_TABLES = {
    "java": r"""
say(7 / -2 + " " + -7 % 3 + " " + 7 / 2.0 + " " + ('A' + 1) + (char) ('A' + 1)); => -3 -1 3.5 66B
char c = 'A'; c += 1; c++; int i = 7; i /= 2.0; say(c + "" + i + i++ + ++i); => C335
int[] a = {0, 0}; int i = 0; a[i++] += 5; a[i] = i = 0; say(a[0] + " " + a[1]); => 5 0
for (int i = 0; i < 4; i++) { switch (i) { case 0: continue; default: say("d");
  case 2: say("t"); break; } say(i); } => dt1t2dt3
int i = 0; do { if (++i < 3) continue; say(i); } while (i < 2); say("."); => .
static int print = 1, None = 2, _marker = 3; @ int len = 4; say(print + None + _marker + len); => 10
List<Integer> a = new ArrayList<>(List.of(1, 0)); a.remove(Integer.valueOf(0)); say(a);
  => unsupported
List<Integer> a = new ArrayList<>(); say(a.add(4)); say(a.set(0, 5)); say(a); => true4[5]
Map<String, Integer> m = new HashMap<>(); say(m.put("a", 1)); say(m.put("a", 2)); => null1
List<Integer> a = Arrays.asList(3, 2); a.remove(0); => crashed
System.out.print(new char[] {'A', 'C'}); => unsupported
say("" + new int[] {1, 3}); => unsupported
System.out.printf("%i", 1); => crashed
System.out.printf("%ld", 1L); => crashed
System.out.printf("%03d|%-3s|%2c|%,d", -1, "a", 'b', 15); => -01|a  | b|15
System.out.printf("%+d", 1); => unsupported
say(Math.pow(2, 24)); => unsupported
say("-".repeat(-1)); => unsupported
static void f(int a) { say("i"); } static void f(long a) { say("l"); } @ f(1); => unsupported
static void f(int a) {} static void f(int... a) { say("v"); } @ f(1, 2); => unsupported
static class T { T() { say("new"); } static void f() { say("f"); } } @ new T().f(); => newf
static int a = f(); static int b; static int f() { return b + 1; } @ say(a); => unsupported
String s = null; s += 1; say(s); => unsupported
String a = "A", b = a + ""; say(a == b); => unsupported
String a = "A", b = null; say(a != "B"); say(a == b); => truefalse
int x = 1 << 30; x += x; say(x); => unsupported
int x = 1 << 30; say(-x - x - x); => unsupported
List<Integer> a = new ArrayList<>(List.of(1, 2, 3)); for (int i : a) a.remove(0); => unsupported
Object o = 1; o = 'c'; say(o); => c
static class T { void f() { say("f"); } } @ T t = null; t.f(); => crashed
for (int i = 0; i < 2; i++) try { continue; } finally { say(i); } => unsupported
new java.io.PrintWriter(System.out).print("lost"); => unsupported
""",
    "c": r"""
const char *s = "ab"; int i = 0; while (s[i]) i++; printf("%d", i); => 2
int n = 3; printf("%d", (n) - 1 + (n) * 2); => 8
int n = 3; printf("%d", (n) - (1)); => 2
int f() { static int n = 5; return n++; } @ f(); int n = f(); { int n = 0; } printf("%d", n); => 6
void f(int a[], int b[]) { a = b; a[0] = 9; } @ int x[] = {1}, y[] = {2}; f(x, y);
  printf("%d%d", x[0], y[0]); => 19
typedef struct { int d[2]; } T; void f(T t, T *p) { t.d[0] = 1; p->d[1] = 2; }
  @ T t = {{0}}; f(t, &t); printf("%d%d", t.d[0], t.d[1]); => 02
int a[2][2] = {0}; struct T *p = NULL; printf("%d", a[1][1]); => 0
for (unsigned i = 1; i >= 0; i--) if (i > 9) break; => unsupported
unsigned a = 0; printf("%d", (a - 1) % 3); => unsupported
printf("%u", -1); => unsupported
printf("%.2d", 1); => unsupported
enum peg { a, b } p = b; printf("%d", p); => unsupported
void f() {} void g() { puts("g"); }¶#define f g¶ @ f(); => unsupported
#define N 010¶ @ printf("%d", N); => unsupported
#define N 1¶int f() { return N; }¶#undef N¶#define N 2¶ @ printf("%d", f()); => unsupported
""",
    "c++": r"""
vector<int> v; vector<int>& get() { return v; } @ get().push_back(1); cout << v.size(); => 1
vector<int> v; const vector<int>& r = v; v.push_back(1); cout << r.size(); => 1
int a = 1; const int& r = a; a = 2; cout << r; => unsupported
struct T { vector<int>& v; }; @ vector<int> v; T t = {v}; t.v.push_back(1); => unsupported
int a = 1; pair<int*, int> p = make_pair(&a, 1); *p.first = 2; cout << a; => unsupported
void f(stack<int> a, stack<int>& b, int& n) { a.pop(); b.push(n++); }
  @ stack<int> s; s.push(1); int n = 4; f(s, s, n); cout << s.size() << s.top() << n; => 245
void f(int n) { static int first = n; cout << first; } @ f(1); f(2); => unsupported
struct P { P(int n) {} }; struct G { P p; G() : p(1) {} }; @ cout << 1; => 1
struct T { int f() { return 1; } int f() const { return 2; } }; @ cout << 1; => 1
void f() { void g(); g(); } void g() { cout << 1; } @ f(); => 1
vector<int> v(1); int i = -1; cout << (i < v.size()); => unsupported
vector<pair<char, char>> v; v.push_back({'A' + 1, 67}); v.push_back(make_pair(65, 66));
  v.emplace_back(68, 69); for (auto p : v) cout << p.first << p.second; => BCABDE
struct T { int n = 4; T() {} T(const T& o) { n = 0; } }; @ T a, b = a; cout << b.n; => unsupported
enum class P { A, B }; enum class Q { B, A }; @ cout << (int) P::A; => unsupported
enum P : char { A = 'A' }; @ cout << A; => unsupported
int a = 1; auto p = a ? &a : nullptr; *p = 5; cout << a; => 5
cout << to_string(pow(2, 2)) << setw(3) << 'A' + 1 << (1 < 2) << 1 / 2.0; => 4.000000 6610.5
""",
    "javascript": r"""
say(1 + "2", "3" - 1, 7 / 2, null == undefined, [1, [2]] + "", 0 || "x"); => 12 2 3.5 true 1,2 x
function f(peg) { return peg == 1; } say(f("1"), f("A"), f(null)); => true false false
const n = 0; n++; => crashed
for (const [a, b] of [[1, 2]]) { const {c} = {c: 3}; say(a, b, c); } => 1 2 3
for (const i = 0; i < 2; i++) say(i); => crashed
let n = 1; let n = 2; => crashed
"use strict"; n = 1; => crashed
var n; if (n === undefined) n = 1; say(n); => 1
{ function f() { say(1); } } f(); => unsupported
const all = []; for (let i = 0; i < 2; i++) all.push(() => i); say(all[0]()); => unsupported
const all = []; for (const i of [0, 1]) { const f = () => i; all.push(f); } => unsupported
for (const i of [1, 2]) [3].forEach(n => say(n * i)); => 36
function f(a, b = "B") { say(a, b); } f(1, undefined); => 1 B
say(parseInt("11", 2)); => unsupported
say(2.5 * 800000); => 2000000
say("%d %s", "A", "B"); => NaN B
say("%cA", "color: red"); => unsupported
function f() { try { g(); } catch { say(1); } } f(); const g = 1; => unsupported
say(isFinite(1)); => unsupported
const a = [1]; a.forEach(n => { if (n < 3) a.push(n + 1); }); say(a.unshift(0)); => 3
""",
}
CASES = [
    (language, *map(str.strip, row.replace("\n  ", " ").replace("¶", "\n").rsplit(" => ", 1)))
    for language, table in _TABLES.items()
    for row in re.split(r"\n(?! )", table.strip())
]
_HANOI = """void hanoi(int n, char a, char b, char c) {
    if (n == 0) return;
    hanoi(n - 1, a, c, b);
    %s;
    hanoi(n - 1, c, b, a);
}"""
_CALL = " @ hanoi(3, 'A', 'C', 'B');"
RIGHT = {
    "java": "static " + _HANOI % 'System.out.println(a + " -> " + b)' + _CALL,
    "c": _HANOI % r'printf("%c -> %c\n", a, b)' + _CALL,
    "c++": _HANOI % 'cout << a << " -> " << b << endl' + _CALL,
    "javascript": re.sub("int |char ", "", _HANOI % 'console.log(a, "->", b)' + _CALL).replace(
        "void", "function"
    ),
}


def whole(language, code):
    definitions, _, main = code.rpartition("@")
    if language == "java":
        main = f"public static void main(String[] args) {{\n{main}\n}}"
        body = f"class Main {{\n{definitions}\n{main}\n}}\n".replace("say(", "System.out.print(")
    elif language == "javascript":
        body = f"{definitions}\n{main}\n".replace("say(", "console.log(")
    else:
        body = f"{definitions}\nint main() {{\n{main}\nreturn 0;\n}}\n"
    return HEADS[language] + body


def printed(box, source, language):
    """By the whole program, which is answered 4 whatever it asks."""
    try:
        translation = translate(source, language)
    except Unsupported:
        return UNSUPPORTED
    outcome = box.run(rewritten(Program(translation.python))[0], Plan(4), main=True)
    if translation.errors or outcome.fault:
        is_gap = not translation.errors and outcome.fault.cause == Cause.UNSUPPORTED
        return UNSUPPORTED if is_gap else CRASHED
    return outcome.outputs[0]


@pytest.mark.parametrize(("language", "code", "expected"), CASES)
def test_what_is_printed(box, language, code, expected):
    assert printed(box, whole(language, code), language).replace("\n", "") == expected


@pytest.mark.parametrize("test", ["n == 1", "n <= 1"])
@pytest.mark.parametrize("language", RIGHT)
def test_a_base_case_is_still_known_for_one(box, language, test):
    code = RIGHT[language].replace("n == 0", test)
    code = code.replace("int n", "unsigned n") if language == "c" else code
    found = try_program(whole(language, code), Assignment(), box, language)
    assert (found.verdict.cause, found.mended) == (
        Cause.BASE_CASE_EARLY,
        f"if ({test[:-1]}0) return;",
    )


def test_a_mend_is_not_shown_at_the_wrong_columns(box):
    source = whole("c", RIGHT["c"]).replace("void ", "").replace("c, b, a", "c, a, b")
    found = try_program(source, Assignment(), box, "c")
    assert found.verdict.cause == Cause.SECOND_CALL
    assert found.mended in ("", "hanoi(n - 1, c, b, a);")


def broken(seed):
    chance = random.Random(seed)
    language = chance.choice([*RIGHT])

    def tokens(language):
        rows = [code for own, code, _ in CASES if own == language]
        code = chance.choice([RIGHT[language], chance.choice(rows), chance.choice(rows)])
        return re.findall(r"\s*(?:\w+|\S)", whole(language, code))

    words = tokens(language)
    for _ in range(chance.choice([1, 1, 2, 4])):
        a, b = (chance.randrange(len(words) // 3, len(words)) for _ in "ab")
        other = tokens(chance.choice([language, *RIGHT]))
        start = chance.randrange(len(other))
        words[a], words[b] = chance.choice(
            [
                ("", words[b]),
                (words[b], words[a]),
                (words[a], words[a]),
                (words[a] * 2, words[b]),
                (words[a] * 300, words[b]),
                (other[start], words[b]),
                ("".join(other[start : start + 12]), words[b]),
                (words[a] + chance.choice("\0\ud800\r\ufeffñ²\\$"), words[b]),
            ]
        )
    return "".join(words), language


def test_broken_source_is_translated_or_refused(box):
    for seed in range(600):
        with suppress(SyntaxError, Unsupported):
            translate(*broken(seed))
        if seed % 10 == 0:
            source, language = broken(seed)
            try_program(source, Assignment(), box, language)


def _filled(piece):
    return piece * ((LONGEST_PROGRAM - 400) // len(piece))


HUGE = {
    "brackets": "x = " + "(" * 200 + "1" + ")" * 200 + ";",
    "blocks": "{;" * 5000 + "}" * 200 + ";}" * 4800,
    "sum": "x = " + "1+" * 500 + "1;",
    "else": "if (1); else " * 500 + "{}",
}


@pytest.mark.parametrize("language", RIGHT)
@pytest.mark.parametrize("kind", HUGE)
def test_deep_source_is_refused_by_its_limit(box, monkeypatch, language, kind):
    monkeypatch.setattr(syntax, "SECONDS", 20)  # so that it is not the first to be reached
    found = try_program(whole(language, HUGE[kind]), Assignment(), box, language)
    assert found.verdict.cause == Cause.UNSUPPORTED
    assert f"{syntax.DEEPEST} levels" in found.error


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("c", "abs(" * 40 + "1" + ")" * 40 + ";"),
        ("c++", "int f(int a) {} int f(char a) {} @" + "f(" * 40 + "1" + ")" * 40 + ";"),
        ("javascript", "let a = [0];" + "a[0]++;" * 1500),
        ("javascript", f"for (;; f({'1,' * 1000}1)) {{ {'continue;' * 500} }}"),
        ("javascript", "f(" + "x => " * 110 + "1)"),
        ("c++", _filled("a<")),
        ("java", _filled("a<")),
        ("java", _filled("a =:")),
        *(("java", " " * shift + _filled("a =&")) for shift in range(4)),
        ("c++", _filled("&]")),
        ("c", _filled("/*")),
        ("c++", _filled('R"(')),
        ("javascript", _filled("`${")),
    ],
    ids=lambda value: value[:12],
)
def test_tangled_source_takes_no_longer_than_its_limit(monkeypatch, language, code):
    monkeypatch.setattr(syntax, "SECONDS", 0.25)
    started = time.thread_time()
    with suppress(SyntaxError, Unsupported):
        assert len(translate(whole(language, code), language).python) < 3_000_000
    assert time.thread_time() - started < 1.5


def test_signs_count_against_their_limit_only_in_code():
    banner = f'/*{"*" * 1200}*/ //{"=" * 1200}\nputs("{"-" * 1200}");'
    assert not translate(whole("c", banner), "c").gaps
    with pytest.raises(Unsupported, match="1000 signs"):
        translate(whole("c", "1+" * 1200 + "1;"), "c")


@pytest.mark.parametrize("language", RIGHT)
def test_long_source_is_refused_by_its_limit(run, language):
    path = Path(f"long.{SUFFIXES[language]}")
    path.write_text(whole(language, RIGHT[language]) + "// and so on\n" * 4000, encoding="utf-8")
    _, said, err = run("check", "--run", path.name)
    assert re.search("50.?000", said + err)


def test_two_threads_translate_as_one_does():
    def python(seed):
        try:
            return translate(*broken(seed)).python
        except (SyntaxError, Unsupported) as refusal:
            return str(refusal)

    with ThreadPoolExecutor(WORKERS) as threads:
        assert [*threads.map(python, range(100))] == [*map(python, range(100))]


@pytest.mark.parametrize(("name", "loaded"), [("a.py", []), ("a.c", ["", "_c"])])
def test_a_grammar_is_loaded_only_for_its_language(tmp_path, name, loaded):
    source = whole("c", RIGHT["c"]) if loaded else "print('A -> C')"
    (tmp_path / name).write_text(source, encoding="utf-8")
    script = (
        "import json, pathlib, sys; from hanoi.homework.job import MarkingJob;"
        "from hanoi.homework.assignment import Assignment;"
        "MarkingJob([pathlib.Path(sys.argv[1])], Assignment()).mark();"
        "print(json.dumps([m for m in sys.modules if 'tree_sitter' in m and '.' not in m]))"
    )
    said = subprocess.check_output([sys.executable, "-c", script, tmp_path / name])
    assert sorted(json.loads(said)) == [f"tree_sitter{each}" for each in loaded]
