"""Run and grade what a student has typed on the programming page."""

import ast
import linecache
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from mcrl.grading.catalogue import TASKS
from mcrl.grading.guard import Outcome, Stop, guarded
from mcrl.grading.task import Attempt, Finding
from mcrl.grading.verdict import Part, Writer
from mcrl.view.words import Words

PROGRAM_LINES = 10_000_000  # a program may run experiments of its own
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)


def function_name(task: str) -> str:
    return task.replace("-", "_")


def run(task: str, code: str, earlier: Mapping[str, str], language: str) -> dict[str, Any]:
    """The verdict as HTML, and the task and line at fault if there is one.

    The code may use what is defined in `earlier`, the code of the tasks before it.
    """
    names: dict[str, Any] = {"__name__": "__main__"}
    for other, source in earlier.items():
        # A fault in there is reported when that task is run, or when this one calls it.
        guarded(partial(_define, other, source, names))
    program = guarded(partial(_function_in, task, code, names), PROGRAM_LINES)
    finding = TASKS[task].check(program.value) if program.finished else _failed(program)
    words = Words(language)
    verdict = Writer(words, task, pages="").verdict(finding, program.printed)
    parts = list(verdict.parts)

    place = finding.failure.outcome.place if finding.failure else None
    tasks = {_file(name): name for name in (*earlier, task)}
    fault = (
        {"task": tasks[place.file], "line": place.line} if place and place.file in tasks else None
    )
    if fault and fault["task"] != task:
        parts.append(
            Part("sentence", words("grading.earlier", name=function_name(str(fault["task"]))))
        )
    html = replace(verdict, parts=tuple(parts))._repr_html_()
    return {"ok": verdict.ok, "html": html, "fault": fault}


def _failed(outcome: Outcome) -> Finding:
    mistakes = (outcome.stopped,) if outcome.stopped else ()
    return Finding(Attempt({}, (), replace(outcome, printed=""), mistakes=mistakes))


def _file(task: str) -> str:
    return f"{function_name(task)}.py"


def _parsed(task: str, code: str) -> ast.Module:
    file = _file(task)
    linecache.cache[file] = (len(code), None, code.split("\n"), file)  # for errors to quote
    return ast.parse(code, file)


def _define(task: str, code: str, names: dict[str, Any]) -> None:
    for statement in _parsed(task, code).body:
        if isinstance(statement, DEFINITIONS):
            guarded(partial(exec, compile(ast.Module([statement], []), _file(task), "exec"), names))


def _function_in(task: str, code: str, names: dict[str, Any]) -> Any:
    exec(compile(_parsed(task, code), _file(task), "exec"), names)
    function = names.get(function_name(task))
    if not callable(function):
        raise Stop("no-function", name=function_name(task))
    return function
