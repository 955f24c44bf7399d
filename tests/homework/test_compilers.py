"""Translations, against what the real javac, gcc, g++ and node make of the same programs."""

import json
import random
import re
import shutil
import subprocess

import pytest
from test_translation import CASES, CRASHED, HEADS, UNSUPPORTED, printed, whole

from hanoi.homework.assignment import Assignment
from hanoi.homework.run.answer import try_program
from hanoi.homework.verdict import Cause, Score

pytestmark = pytest.mark.exhaustive

# Each has 4 discs. $a, $b and $c are the source, the target and the spare.
_KINDS = {
    "java": r"""
static void go(int n, char $a, char $b, char $c) { if ($stop) return; go($less, $first);
  System.out.println("Move disc " + n + " from " + $from + " to " + $to); go(n - 1, $second); }
@ go(4, 'A', 'C', 'B');

static int count; static void go(int n, String $a, String $b, String $c) { if (!($stop)) {
  go($less, $first); ++count; System.out.printf("%-5s %2d: %s -> %s%n", "Disc", n, $from, $to);
  go(n - 1, $second); } }
@ Scanner in = new Scanner(System.in); System.out.println("How many discs?");
  go(in.nextInt(), "A", "C", "B"); System.out.println("In all: " + count);

static void go(int n) { go(n, 0, 2, 1); } static char name(int peg) { return (char) ('A' + peg); }
static void go(int n, int $a, int $b, int $c) { if ($stop) return; go($less, $first);
  System.out.println(name($from) + " -> " + name($to)); go(n - 1, $second); }
@ Scanner in = new Scanner(System.in); boolean again = true; do { System.out.println("Choose");
  switch (in.nextInt()) { case 1: continue; case 4: go(in.nextInt()); default: again = false; }
  } while (again);

private final StringBuilder log = new StringBuilder(); private final int discs;
Main(int discs) { this.discs = discs; } void solve() { go(discs, 'A', 'C', 'B'); }
void go(int n, char $a, char $b, char $c) { if ($stop) return; go($less, $first);
  log.append($from).append(" -> ").append($to).append('\n'); this.go(n - 1, $second); }
@ Main game = new Main(4); game.solve(); System.out.print(game.log);

static class Peg { String name; Stack<Integer> discs = new Stack<>(); Peg(String s) { name = s; } }
static void go(int n, Peg $a, Peg $b, Peg $c) { if ($stop) return; go($less, $first);
  $to.discs.push($from.discs.pop()); System.out.println($from.name + " -> " + $to.name);
  go(n - 1, $second); }
@ Peg[] pegs = {new Peg("A"), new Peg("B"), new Peg("C")}; int n = 4;
  for (int i = n; i > 0; i--) pegs[0].discs.push(i); go(n, pegs[0], pegs[2], pegs[1]);

static List<String> go(int n, char $a, char $b, char $c) { List<String> all = new ArrayList<>();
  if ($stop) return all; all.addAll(go($less, $first));
  all.add(String.format("%c -> %c", $from, $to)); all.addAll(go(n - 1, $second)); return all; }
@ for (String move : go(4, 'A', 'C', 'B')) System.out.println(move);

static void go(int n, int $a, int $b, int $c) { while (!($stop)) { go($less, $first);
  System.out.println("ABC".charAt($from) + " -> " + "ABC".charAt($to)); int[] next = {$second};
  $a = next[0]; $b = next[1]; $c = next[2]; n -= 1; } }
@ go(4, 0, 2, 1);
""",
    "c": r"""
void go(int n, char $a, char $b, char $c) { if ($stop) return; go($less, $first);
  printf("Move disc %d from %c to %c\n", n, $from, $to); go(n - 1, $second); }
@ int n; printf("How many discs?\n"); scanf("%d", &n); go(n, 'A', 'C', 'B');

void go(unsigned n, const char *$a, const char *$b, const char *$c, long *count) {
  if ($stop) return; go($less, $first, count); (*count)++;
  printf("Disc %2u: %-2s -> %s\n", n, $from, $to); go(n - 1, $second, count); }
@ long count = 0; go(4, "A", "C", "B", &count); printf("In all: %ld\n", count);

enum { LEFT, MIDDLE, RIGHT }; int go(int n, int $a, int $b, int $c) { static int count = 0;
  if ($stop) return count; go($less, $first); count += 1;
  putchar('A' + $from); printf(" -> "); putchar($to + 65); puts(""); return go(n - 1, $second); }
@ int choice, n; for (;;) { puts("Choose"); scanf("%d", &choice); switch (choice) {
  case 1: continue; case 4: scanf("%d", &n); go(n, LEFT, RIGHT, MIDDLE); default: break; } break; }

#define MOST 10
typedef struct { char name; int top, discs[MOST]; } Peg;
void go(int n, Peg *$a, Peg *$b, Peg *$c) { if ($stop) return; go($less, $first);
  if ($from->top) $to->discs[$to->top++] = $from->discs[--$from->top];
  printf("%c -> %c\n", $from->name, $to->name); go(n - 1, $second); }
@ Peg x = {'A'}, y = {'B', 0, {0}}, z = {'C'}; int n = 4, i = n;
  while (i) x.discs[x.top++] = i--; go(n, &x, &z, &y);

int pegs[3][20], tops[3]; void go(int n, int $a, int $b, int $c) { if ($stop) return;
  go($less, $first); if (tops[$from] > 0) pegs[$to][tops[$to]++] = pegs[$from][--tops[$from]];
  printf("%c -> %c\n", "ABC"[$from], "ABC"[$to]); go(n - 1, $second); }
@ int n = 4; for (int i = 0; i < n; ++i) pegs[0][tops[0]++] = n - i; go(n, 0, 2, 1);

void go(int n, char $a, char $b, char $c) { for (; !($stop); n--) { go($less, $first);
  printf("%c -> %c\n", $from, $to); char next[] = {$second};
  $a = next[0], $b = next[1], $c = next[2]; } }
@ go(4, 'A', 'C', 'B');
""",
    "c++": r"""
void go(int n, char $a, char $b, char $c) { if ($stop) return; go($less, $first);
  cout << "Move disc " << n << " from " << $from << " to " << $to << endl; go(n - 1, $second); }
@ int n; cout << "How many discs?\n"; cin >> n; go(n, 'A', 'C', 'B');

void go(int n, const string& $a, const string& $b, const string& $c, int& count) {
  if ($stop) return; go($less, $first, count); count++;
  std::cout << "Disc" << setw(3) << n << ": " + $from + " -> " + $to << '\n';
  go(n - 1, $second, count); }
@ int count = 0; go(4, "A", "C", "B", count); cout << "In all: " << count << endl;

class Game { int discs; void go(int n, int $a, int $b, int $c); public: Game(int n) : discs(n) {}
  void go() { go(discs, 0, 2, 1); } };
void Game::go(int n, int $a, int $b, int $c) { if ($stop) return; go($less, $first);
  cout << char('A' + $from) << " -> " << static_cast<char>('A' + $to) << "\n"; go(n - 1, $second); }
@ int choice; do { cout << "Choose\n"; cin >> choice; switch (choice) { case 4: { int n; cin >> n;
  Game game(n); game.go(); break; } default: cout << "No\n"; } } while (choice != 4);

struct Peg { char name; stack<int> discs; };
void go(int n, Peg& $a, Peg& $b, Peg& $c) { if ($stop) return; go($less, $first);
  if (!$from.discs.empty()) { $to.discs.push($from.discs.top()); $from.discs.pop(); }
  cout << $from.name << " -> " << $to.name << endl; go(n - 1, $second); }
@ Peg x{'A'}, y{'B'}, z{'C'}; int n = 4; for (int i = n; i >= 1; --i) x.discs.push(i);
  go(n, x, z, y);

void go(int n, int $a, int $b, int $c, vector<vector<int>>$reference pegs) { if ($stop) return;
  go($less, $first, pegs); if (pegs[$from].empty()) return;
  int disc = pegs[$from].back(); pegs[$from].pop_back(); pegs[$to].push_back(disc);
  printf("Disc %d: %c -> %c\n", disc, 'A' + $from, 'A' + $to); go(n - 1, $second, pegs); }
@ vector<vector<int>> pegs(3); int n = 4; for (int i = n; i; i--) pegs[0].push_back(i);
  go(n, 0, 2, 1, pegs);

vector<pair<char, char>> go(int n, char $a, char $b, char $c) { if ($stop) return {};
  auto all = go($less, $first); all.push_back({$from, $to});
  for (const auto& move : go(n - 1, $second)) all.push_back(move); return all; }
@ for (auto move : go(4, 'A', 'C', 'B')) cout << move.first << " -> " << move.second << endl;
""",
    "javascript": r"""
function go(n, $a, $b, $c) { if ($stop) return; go($less, $first);
  console.log(`Move disc ${n} from ${$from} to ${$to}`); go(n - 1, $second); }
@ go(parseInt(prompt("How many discs?")), "A", "C", "B");

let count = 0; const go = (n, $a = "A", $b = "C", $c = "B") => { if ($stop) return;
  go($less, $first); count++; console.log("Disc %d: %s -> %s", n, $from, $to); go(n - 1, $second); }
@ go(4); console.log("In all:", count);

function solve(discs) { var all = []; go(discs, 0, 2, 1); return all;
  function go(n, $a, $b, $c) { if (!($stop)) { go($less, $first);
  all.push("ABC"[$from] + " -> " + "ABC"[$to]); go(n - 1, $second); } } }
@ var again = true; while (again) { switch (prompt("Choose")) { case 4: continue;
  case "4": solve(Number(prompt("Discs?"))).forEach(move => console.log(move));
  default: again = false; } }

class Game { constructor(n) { this.pegs = {A: [], B: [], C: []};
  for (let i = n; i > 0; i--) this.pegs.A.push(i); }
  go(n, $a, $b, $c) { if ($stop) return; this.go($less, $first);
  this.pegs[$to].push(this.pegs[$from].pop()); console.log($from, "->", $to);
  this.go(n - 1, $second); } }
@ const n = 4; new Game(n).go(n, "A", "C", "B");

const go = (n, $a, $b, $c) => $stop ? [] : [...go($less, $first), [$from, $to],
  ...go(n - 1, $second)];
@ for (const [one, other] of go(4, "A", "C", "B")) console.log(one + " -> " + other);

function go(n, $a, $b, $c) { for (; !($stop); n--) { go($less, $first);
  console.log([$from, $to].join(" -> ")); [$a, $b, $c] = [$second]; } }
@ go(4, "A", "C", "B");
""",
}
_NAMES = [("source", "target", "spare"), ("from", "to", "aux"), ("origen", "destino", "auxiliar")]
_RIGHT = {
    "stop": ["n == 0", "n < 1", "n <= 0"],
    "less": ["n - 1", "n-1"],
    "first": ["$a, $c, $b"],
    "second": ["$c, $b, $a"],
    "from": ["$a"],
    "to": ["$b"],
    "reference": ["&"],
}
_SLIPS = {
    "stop": ["n <= 1", "n == 2"],
    "less": ["n >> 1"],
    "first": ["$a, $b, $c", "$c, $a, $b"],
    "second": ["$c, $a, $b", "$a, $b, $c", "$b, $c, $a"],
    "from": ["$c"],
    "to": ["$c"],
    "reference": [""],
}
_END = "\n--end--"
_JAVA = """public class Runner { public static void main(String[] count) throws Exception {
  for (int n = 0; n < Integer.parseInt(count[0]); n++) {
    System.setIn(new java.io.ByteArrayInputStream("4\\n".repeat(9).getBytes()));
    var main = Class.forName("p" + n + ".Main").getMethod("main", String[].class);
    main.setAccessible(true);
    try { main.invoke(null, (Object) new String[0]); }
    catch (java.lang.reflect.InvocationTargetException error) { System.out.print("\\0"); }
    System.out.print("\\n--end--"); } } }"""
_NODE = """for (const source of require("./all.json")) {
  const log = (...all) => process.stdout.write(require("util").format(...all) + "\\n");
  try { require("vm").runInNewContext(source, {console: {log}, prompt: () => "4"}); }
  catch { process.stdout.write("\\0"); }
  process.stdout.write("\\n--end--"); }"""
_TOOLS = {"java": ["javac", "java"], "c": ["gcc"], "c++": ["g++"], "javascript": ["node"]}


def variations(language):
    """Of each kind two that are right, and four with a slip."""
    chance = random.Random(language)
    for kind in _KINDS[language].strip().split("\n\n"):
        slips = [name for name in _SLIPS if f"${name}" in kind]
        for slip in (None, None, slips.pop(), *chance.sample(slips, 3)):
            words = {k: chance.choice((_SLIPS if k == slip else _RIGHT)[k]) for k in _RIGHT}
            words |= zip("abc", chance.choice(_NAMES), strict=True)
            code = kind.replace("; ", ";\n")
            for name, word in words.items():
                code = re.sub(rf"\${name}\b", word, code)
            yield whole(language, code)


def really_printed(language, sources, folder):
    """With one compiler's run for them all. Each has a package, a namespace or a file."""

    def tool(*words, check=True):
        given = {"input": "4\n" * 9, "capture_output": True, "text": True, "timeout": 120}
        done = subprocess.run(words, cwd=folder, check=False, **given)
        assert not (check and done.returncode), done.stderr
        return done.stdout + "\0" * bool(done.returncode)

    def saved(name, text):
        (folder / name).write_text(text, encoding="utf-8")
        return name

    if missing := [name for name in _TOOLS[language] if not shutil.which(name)]:
        pytest.skip(f"needs {missing[0]}")
    numbered = [*enumerate(sources)]
    if language == "java":
        files = [saved(f"P{n}.java", f"package p{n}; {source}") for n, source in numbered]
        tool("javac", "-d", ".", saved("Runner.java", _JAVA), *files)
        said = tool("java", "-Duser.language=en", "-cp", ".", "Runner", str(len(sources)))
        outputs = said.split(_END)[:-1]
    elif language == "javascript":
        saved("all.json", json.dumps(sources))
        outputs = tool("node", saved("runner.js", _NODE)).split(_END)[:-1]
    elif language == "c":
        for n, source in numbered:
            tool("gcc", "-w", "-o", f"p{n}", saved(f"p{n}.c", source))
        outputs = [tool(folder / f"p{n}", check=False) for n, _ in numbered]
    else:
        spaces = "".join(
            f"namespace p{n} {{\n{s.removeprefix(HEADS['c++'])}}}" for n, s in numbered
        )
        mains = ", ".join(f"p{n}::main" for n, _ in numbered)
        main = f"int main(int, char** n) {{ int (*all[])() = {{{mains}}}; all[stoi(n[1])](); }}"
        tool("g++", "-w", "-o", "all", saved("all.cpp", HEADS["c++"] + spaces + main))
        outputs = [tool(folder / "all", str(n), check=False) for n, _ in numbered]
    return [CRASHED if "\0" in output else output for output in outputs]


def solves(output):
    pegs = {"A": [4, 3, 2, 1], "B": [], "C": []}
    for source, target in re.findall(r"\b([ABC]) +(?:->|to) ([ABC])\b", output):
        if not pegs[source] or pegs[source][-1] > min(pegs[target], default=9):
            return False
        pegs[target].append(pegs[source].pop())
    return len(pegs["C"]) == 4


@pytest.mark.parametrize("language", _KINDS)
def test_the_moves_and_the_verdict_are_those_of_the_real_program(box, tmp_path, language):
    rows = [row for row in CASES if row[0] == language and row[2] != UNSUPPORTED]
    sources = [*variations(language)]
    real = really_printed(language, [whole(*row[:2]) for row in rows] + sources, tmp_path)
    assert [output.replace("\n", "") for output in real[: len(rows)]] == [row[2] for row in rows]
    left, wrong = [], []
    for source, output in zip(sources, real[len(rows) :], strict=True):
        ours, found = (
            printed(box, source, language),
            try_program(source, Assignment(), box, language),
        )
        if UNSUPPORTED in (ours, found.verdict.cause):
            left.append(source)
        if ours not in (output, UNSUPPORTED):
            wrong.append((source, output, ours))
        if found.verdict.cause != Cause.UNSUPPORTED and (found.score == Score.RIGHT) != solves(
            output
        ):
            wrong.append((source, output, found.verdict, found.score))
    assert not wrong
    assert len(left) <= len(sources) // 20, left
    assert len(sources) // 3 <= sum(map(solves, real)) < len(sources) // 2
