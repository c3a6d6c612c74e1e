"""Stands in for the contest's judge. See session.rs for its lines, and script.rs for arguments."""

from __future__ import annotations

import _thread
import ast
import builtins
import gc
import mmap
import os
import struct
import sys
import time
import traceback
import types
from collections.abc import Callable, Iterator

from adapter import ENTRY, QUERY, Adapter

# The submission may have a module of that name.
del sys.modules["adapter"]

MAX_QUERIES = 1_000_000
FILE, ORIGINAL, SITE_VERSION = sys.argv[1:4]
FOLDER = os.path.dirname(ORIGINAL)
REFUSED_BUILTINS = {"eval", "exec", "open", "__import__"}
# With these a function can read a variable that it does not name.
PRYING = {"eval", "exec", "globals", "locals", "vars", "_getframe", "inspect", "f_locals"}
# The judge's pipe, whatever the submission reopens.
TO_JUDGE = os.dup(2)


def send(line: str) -> None:
    sys.stderr.flush()
    os.write(TO_JUDGE, f"\n@numball {line[:600]}\n".encode("utf-8", "replace"))


def leave(last_words: str) -> None:
    send(" ".join(last_words.split()))
    os._exit(1)


def setting(name: str) -> int:
    return int(os.environ["NUMBALL_" + name])


class Judge:
    def __init__(self) -> None:
        with open(os.environ["NUMBALL_LOG"], "r+b") as file:
            self.log = memoryview(mmap.mmap(file.fileno(), 0)).cast("i")
        self.length, self.most_calls = setting("LENGTH"), setting("MOST_CALLS")
        self.repeats, self.leading_zero = setting("REPEATS"), setting("LEADING_ZERO")
        self.marks_each_digit, self.asks = setting("EACH_DIGIT"), setting("ASKS")
        self.digits = {digit for digit in range(16) if setting("DIGIT_BITS") >> digit & 1}
        self.secret: list[int] = []
        # The submission reads nothing.
        self.lines = open(os.dup(0))
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def receive(self) -> list[int]:
        """Takes the secret that ends the judge's next line, and gives the numbers before it."""
        *numbers, secret = self.lines.readline().split() or os._exit(0)
        self.secret = [int(digit, 16) for digit in secret]
        return [int(number) for number in numbers]

    def ask_judge(self) -> None:
        """Gets the secret to reply for, as copies.rs tells. It returns once in each copy."""
        if _thread._count():
            return leave("threads")
        # This module seeds itself anew in a copy.
        count, random = self.log[1], sys.modules.get("random")
        state = random.getstate() if random and hasattr(random, "getstate") else None
        send(f"asks {os.getpid()}")
        while True:
            process, copies, is_known = self.receive()
            if process != os.getpid():
                continue
            self.log[1], self.asks = count, not is_known
            if not copies:
                return
            try:
                copy = os.fork()
            except OSError:
                return leave("driver it cannot copy its process")
            if copy == 0:
                if random and state:
                    random.setstate(state)
                return send(f"copy {os.getpid()}")
            send(f"ended {os.waitpid(copy, 0)[1]}")

    def ask(self, asked: list[int]) -> tuple[int, int]:
        """Logs a query, and gives its strikes and balls."""
        count = self.log[1]
        if count >= self.most_calls:
            leave("endless")
        if count <= MAX_QUERIES:
            struct.pack_into(f"{self.length}i", self.log, 8 + 4 * self.length * count, *asked)
            self.log[1] = count + 1
        used = set(asked)
        if (
            count >= MAX_QUERIES
            or not used <= self.digits
            or not (self.repeats or len(used) == self.length)
            or not (self.leading_zero or asked[0])
        ):
            return -1, -1
        if self.asks:
            self.ask_judge()
        strikes = sum(one == other for one, other in zip(asked, self.secret))
        if self.marks_each_digit:
            matches = sum(digit in self.secret for digit in asked)
        else:
            matches = sum(min(asked.count(digit), self.secret.count(digit)) for digit in used)
        return strikes, matches - strikes


def parse() -> tuple[ast.Module, int | None]:
    """The submission, and the line of a pasted judge. Whatever would run that judge is left out."""
    with open(FILE, encoding="utf-8") as file:
        module = ast.parse(file.read(), FILE)
    functions = (node for node in module.body if isinstance(node, ast.FunctionDef))
    judge = next((node.lineno for node in functions if node.name == QUERY), None)
    has_run = False
    for node in module.body[:] if judge else []:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)):
            continue
        names = set(map(name_of, ast.walk(node)))
        has_run = has_run or bool(names & {ENTRY, "main"})
        if has_run or names & {"input", "stdin"}:
            module.body.remove(node)
    return module, judge


def too_new(module: ast.Module) -> Iterator[tuple[int | None, str]]:
    """The lines that the site's Python would refuse, each with the reason."""
    major, minor = map(int, SITE_VERSION.split("."))
    if sys.version_info[:2] > (major, minor):
        try:
            with open(FILE, encoding="utf-8") as file:
                ast.parse(file.read(), FILE, feature_version=(major, minor))
        except SyntaxError as error:
            yield error.lineno, error.msg
    # `list[int]` and `int | None` parse there, and fail when the annotation is evaluated.
    if any(getattr(node, "module", "") == "__future__" for node in module.body):
        return
    annotated = [node for node in ast.walk(module) if isinstance(node, (ast.arg, ast.FunctionDef))]
    for node in [*annotated, *module.body]:
        annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
        for part in ast.walk(annotation) if annotation else []:
            generic = getattr(part.value, "id", "") if isinstance(part, ast.Subscript) else ""
            if isinstance(part, ast.BitOr) or hasattr(builtins, generic):
                yield node.lineno, f"{generic}[...]" if generic else "X | Y"
    yield from unknown_annotations(module.body, set(vars(builtins)) | {"Result"})


def unknown_annotations(body: list[ast.stmt], known: set[str]) -> Iterator[tuple[int, str]]:
    """Names that an annotation uses before they exist, which only Python 3.14 and later forgive."""
    for node in body:
        if isinstance(node, ast.ClassDef):
            yield from unknown_annotations(node.body, set(known))
        heads = [node, *ast.walk(node.args)] if isinstance(node, ast.FunctionDef) else [node]
        for head in heads:
            annotation = getattr(head, "annotation", None) or getattr(head, "returns", None)
            for part in ast.walk(annotation) if annotation else []:
                if isinstance(part, ast.Name) and not known & {part.id, "*"}:
                    yield part.lineno, f"NameError: name '{part.id}' is not defined"
        is_scope = isinstance(node, (ast.FunctionDef, ast.ClassDef))
        for part in [node] if is_scope else ast.walk(node):
            known.add(name_of(part).split(".")[0])


def name_of(node: ast.AST) -> str:
    """The name that a node defines or uses."""
    keys = ("asname", "name", "id", "attr")
    return next(filter(None, (getattr(node, key, None) for key in keys)), "")


def ignores_limit(module: ast.Module) -> bool:
    """Whether the entry is a plain function that can be seen never to read its first parameter."""
    entry, *others = [node for node in ast.walk(module) if name_of(node) == ENTRY] or [module]
    if not isinstance(entry, ast.FunctionDef) or entry not in module.body or entry.decorator_list:
        return False
    # It may be called, but not defined again.
    if any(not isinstance(getattr(node, "ctx", None), ast.Load) for node in others):
        return False
    first = [*getattr(entry.args, "posonlyargs", []), *entry.args.args][:1]
    is_named = any(name_of(node) == it.arg for it in first for node in ast.walk(entry))
    return bool(first) and not is_named and not PRYING & set(map(name_of, ast.walk(module)))


def check() -> None:
    send("ready")
    try:
        module, judge = parse()
        compile(module, FILE, "exec")
    except SyntaxError as error:
        sys.exit(f"{FILE}:{error.lineno}: error: {error.msg}\n{error.text or ''}")
    if judge:
        send(f"judge {judge}")
    if ignores_limit(module):
        send("ignores-limit")
    if hasattr(os, "fork"):
        send("can-copy")
    for line, reason in list(too_new(module))[:1] if SITE_VERSION != "-" else []:
        send(f"newer {line} {reason}")
    # A name such as `open` is often one of the solution's own.
    names = [node for node in ast.walk(module) if isinstance(node, ast.Name)]
    own = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    own |= {getattr(node, "name", getattr(node, "arg", "")) for node in ast.walk(module)}
    for used in names:
        if used.id in REFUSED_BUILTINS - own:
            send(f"library {used.lineno} {used.id}()")
    for node in ast.walk(module):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            for name in {getattr(node, "module", None) or alias.name for alias in node.names}:
                is_own = os.path.isfile(os.path.join(FOLDER, name + ".py"))
                send(f"{'beside' if is_own else 'library'} {node.lineno} {name}")
        elif isinstance(node, ast.FunctionDef) and node.name == ENTRY:
            send(f"runs-on {sys.executable}")


def load(code: types.CodeType, given: dict[str, object]) -> Callable[..., object]:
    """Runs the submission and any modules beside it anew, and gives its entry."""
    for name in list(sys.modules):
        if getattr(sys.modules[name], "__file__", None) == os.path.join(FOLDER, name + ".py"):
            del sys.modules[name]
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = ORIGINAL
    # The last case's globals refer to each other, and must not pile up.
    gc.collect()
    exec(code, vars(module))
    vars(module).update({QUERY: given[QUERY]} if QUERY else {})
    classes = [value for value in vars(module).values() if isinstance(value, type)]
    owner = next((each for each in [module, *classes] if hasattr(each, ENTRY)), module)
    instance = owner() if isinstance(owner, type) else owner
    entry: Callable[..., object] = getattr(instance, ENTRY)
    return entry


def last_words(error: Exception) -> str:
    """Shows the frames in the submission's own files, and gives the line for the judge."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = os.path.dirname(FILE)
    own = [frame for frame in frames if frame.filename.startswith((FILE, FOLDER))]
    own = [it for it in own if it.filename == FILE or not it.filename.startswith(ours)]
    text = " ".join(f"{type(error).__name__}: {error}".split())[:500]
    print(*traceback.format_list(own), text, sep="", file=sys.stderr)
    place = f"{os.path.basename(own[-1].filename)}:{own[-1].lineno}" if own else "-"
    return f"{'stack' if isinstance(error, RecursionError) else 'threw'} {place} {text}"


def serve(judge: Judge) -> None:
    adapter, entry = Adapter(judge.ask, judge.length), None
    code = compile(parse()[0], FILE, "exec", dont_inherit=True)
    vars(builtins).update(adapter.given)
    sys.path, sys.argv = [FOLDER, *sys.path[1:]], [ORIGINAL]
    if setting("SHOWS_OUTPUT"):
        sys.stdout = sys.stderr
    is_fresh, limit, serves_once = setting("FRESH"), setting("LIMIT"), judge.asks
    # What the driver holds need not be searched for garbage. PyPy cannot be told so.
    getattr(gc, "freeze", gc.collect)()
    send("ready")
    while True:
        judge.receive()
        try:
            if entry is None or is_fresh:
                judge.log[0], entry = 1, None
                entry = load(code, adapter.given)
                judge.log[0] = 0
            answer = adapter.play(entry, limit, leave)
            send(f"answer {int(time.process_time() * 1e6)} 0 {answer}")
        except Exception as error:
            leave(last_words(error))
        if serves_once:
            os._exit(0)


if sys.argv[4:] == ["check"]:
    check()
else:
    serve(Judge())
