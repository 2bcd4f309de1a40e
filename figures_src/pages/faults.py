"""Run a page to its end, and collect its false claims, failed expressions and wrong sums."""

import re
import reprlib
from collections.abc import Callable, Iterator
from typing import Any

from jinja2 import Environment, StrictUndefined, TemplateError, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.exceptions import TemplateRuntimeError
from jinja2.visitor import NodeTransformer

from figures_src import Drift, explained
from figures_src.pages import calculator
from figures_src.pages.parity import EXPRESSION
from figures_src.text import Text

FORMULA = re.compile(r"\$\$?([^$]+)\$\$?")
SILENT = re.compile(r"<%|<<\s*(claim|term)\(")
QUOTED_CHARACTERS = 70
BRIEF = reprlib.Repr()
BRIEF.maxother = BRIEF.maxstring = 160


class AlreadyListed(TemplateRuntimeError):
    """Raised by what is left of a failure, so that one cause is listed once."""


class Faults:
    """What is wrong with one page. The page knows this object as `faults`."""

    def __init__(self, file: str, source: str, text: Text) -> None:
        self.file, self.lines, self.text = file, source.split("\n"), text
        self.found: dict[tuple[int, str], None] = {}
        self.values: dict[str, Any] = {}

    def listed(self) -> list[str]:
        in_order = sorted(self.found, key=lambda fault: fault[0])
        return [f"{self.file}, line {line}: {words}" for line, words in in_order]

    def attempt(self, line: int, expression: Callable[[], Any], otherwise: Any = None) -> Any:
        self.values = {}
        try:
            value = expression()
            if isinstance(value, StrictUndefined):
                bool(value)  # raises the error that names it
            return value
        except AlreadyListed:
            pass
        except TemplateError as error:
            self.found[line, str(error)] = None
        except Exception as error:
            self.found[line, explained(error)] = None
        return StrictUndefined(exc=AlreadyListed) if otherwise is None else otherwise

    def note(self, label: str, value: Any) -> Any:
        self.values[label] = value
        return value

    def claim(self, line: int, nth: int, holds: Any, text: str = "") -> str:
        """`text` is the key of the label or text alternative that says it, if the page does not."""
        if isinstance(holds, str | Iterator) or (callable(holds) and holds):
            raise Drift(f"a claim takes a condition, and {BRIEF.repr(holds)} is none")
        elsewhere = text and f'in the text {text}, "{self.text.raw(text)}"'
        if not holds:
            before, condition = self._quoted(line, nth)
            where = elsewhere or f'after "{before}"'
            values = "".join(f"\n    {name} is {_shown(x)}" for name, x in self.values.items())
            self.found[line, f"a claim is false, {where}\n    {condition}{values}"] = None
        return ""

    def check_sums(self, markdown: str) -> None:
        for formula in FORMULA.findall(markdown):
            for printed, holds in calculator.sums(formula):
                if not holds:
                    self.found[self._line_of(formula), f"a calculator denies {printed}"] = None

    def _line_of(self, formula: str) -> int:
        """Of the formula in the source that fits this one, once its blanks are filled."""
        source = EXPRESSION.sub(
            lambda each: "\0" + "\n" * each[0].count("\n"), "\n".join(self.lines)
        )
        fitting = [
            written
            for written in FORMULA.finditer(source)
            if re.fullmatch(".*".join(map(re.escape, written[1].split("\0"))), formula, re.DOTALL)
        ]
        best = max(fitting, key=lambda written: len(written[1]), default=None)
        return source.count("\n", 0, best.start()) + 1 if best else 1

    def _quoted(self, line: int, nth: int) -> tuple[str, str]:
        """The words before the nth claim of a line, and the claim as written."""
        rest = "\n".join(self.lines[line - 1 :])
        found = list(re.finditer(r"claim\(.*?(?=\s*[-+]?>>)", rest, re.DOTALL))[nth]
        before = "\n".join([*self.lines[: line - 1], rest[: found.start()]]).rpartition("<<")[0]
        words = EXPRESSION.sub(lambda each: "" if SILENT.match(each[0]) else "…", before)
        words = " ".join(words.strip().rpartition("\n")[2].split())
        if len(words) > QUOTED_CHARACTERS:
            words = "…" + words[-QUOTED_CHARACTERS:].partition(" ")[2]
        return words, " ".join(found[0].split())


def _shown(value: Any) -> str:
    plain = value.tolist() if hasattr(value, "tolist") else value
    return f"{plain:.6g}" if type(plain) is float else BRIEF.repr(plain)


def _ask(method: str, *arguments: nodes.Expr) -> nodes.Call:
    function = nodes.Getattr(nodes.Name("faults", "load"), method, "load")
    return nodes.Call(function, list(arguments), [], None, None)


def _attempted(expression: nodes.Expr, otherwise: str | None = "") -> nodes.Call:
    """By default a failure prints nothing, is false, and has nothing to loop over."""
    return _ask("attempt", nodes.Const(expression.lineno), expression, nodes.Const(otherwise))


def guarded(page: nodes.Template, environment: Environment) -> nodes.Template:
    """The page with each of its expressions inside `faults.attempt`."""
    claims: list[int] = []  # the line of each
    for output in page.find_all(nodes.Output):
        output.nodes = [_output(part, claims) for part in output.nodes]
    for loop in page.find_all(nodes.For):
        loop.iter = _attempted(loop.iter)
    for branch in page.find_all(nodes.If):
        branch.test = _attempted(branch.test)
    for block in page.find_all(nodes.CallBlock):
        block.call = _attempted(block.call)
    for assignment in page.find_all(nodes.Assign):
        assignment.node = _attempted(assignment.node, otherwise=None)
    page.set_lineno(1).set_environment(environment)
    return page


def _output(part: nodes.Expr, claims: list[int]) -> nodes.Expr:
    line = part.lineno
    match part:
        case nodes.TemplateData():
            return part
        case nodes.Call(node=nodes.Name(name="claim"), args=[condition], kwargs=options):
            nth = nodes.Const(claims.count(line))
            claims.append(line)
            part = _ask("claim", nodes.Const(line), nth, Noting().visit(condition))
            part.kwargs = options
    return _attempted(nodes.Filter(part, "printed", [], [], None, None, lineno=line))


class Noting(NodeTransformer):
    """Has a condition note the values that it is made of."""

    def noted(self, node: nodes.Expr) -> nodes.Expr:
        label = _label(node)
        if isinstance(node, nodes.Call):
            node.args = [self.visit(argument) for argument in node.args]
        return _ask("note", nodes.Const(label), node)

    visit_Name = visit_Getattr = visit_Getitem = visit_Filter = visit_Call = noted


def _label(node: nodes.Node | None) -> str:
    match node:
        case nodes.Name():
            return node.name
        case nodes.Const():
            return repr(node.value)
        case nodes.Neg():
            return f"-{_label(node.node)}"
        case nodes.Getattr():
            return f"{_label(node.node)}.{node.attr}"
        case nodes.Getitem():
            return f"{_label(node.node)}[{_label(node.arg)}]"
        case nodes.Filter():
            return f"{_label(node.node)} | {node.name}"
        case nodes.Call():
            return f"{_label(node.node)}({', '.join(map(_label, node.args))})"
    return "…"


class Deferring(CodeGenerator):
    """Hands `faults.attempt` its expression unevaluated: Jinja has no lambda of its own."""

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        if node.node != _ask("attempt").node:
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        line, expression, otherwise = node.args
        self.write(f"context['faults'].attempt({line.as_const()}, lambda: ")
        self.visit(expression, frame, **({"forward_caller": True} if forward_caller else {}))
        self.write(f", {otherwise.as_const()!r})")
