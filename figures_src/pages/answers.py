"""An exercise on the page: its versions, and the boxes that docs/assets/exercises/ checks."""

import json
from collections.abc import Callable
from html import escape

from figures_src.exercises import on_the_page
from figures_src.exercises.problem import WITHIN, Problem
from figures_src.text import Text

SCRIPT_WORDS = (
    "right close wrong mistaken unreadable read-as done is-done clear undo another version"
)


def exercise(name: str, caller: Callable[[Problem], str]) -> str:
    """The words that the page wrote, once for each version."""
    first, *others = map(caller, on_the_page(name))
    versions = [_block('class="version"', first)]
    versions += [_block('class="version unsearched" hidden="hidden"', each) for each in others]
    return _block(f'class="exercise" data-exercise="{name}"', "".join(versions))


def _block(attributes: str, markdown: str) -> str:
    return f'<div {attributes} markdown="1">\n\n{markdown.strip()}\n\n</div>\n'


def mistakes(problem: Problem, text: Text) -> list[tuple[float, str]]:
    """What each known mistake gives, and what to tell whoever made it."""
    return [(value, text(f"answers.mistakes.{name}")) for name, value in problem.mistakes().items()]


def answer_box(problem: Problem, text: Text) -> str:
    known = [(round(value, 6), words) for value, words in mistakes(problem, text)]
    return (
        f'<form class="answer" data-answer="{problem.answer:.9g}" data-within="{WITHIN}" '
        f'data-mistakes="{escape(json.dumps(known, ensure_ascii=False))}">'
        f"<label>{text.html('answers.label')} "
        '<input type="text" autocomplete="off" autocapitalize="off" spellcheck="false" '
        'enterkeyhint="done" maxlength="80"></label> '
        f"<button>{text.html('answers.check')}</button> <output></output></form>\n"
        f"{blank(text)}"
    )


def blank(text: Text) -> str:
    """Where the answer goes on paper."""
    return f'<p class="blank unsearched">{text.html("answers.label")}</p>'


def progress(text: Text) -> str:
    """The count of exercises done, and the page's switches. It carries the script's words."""
    words = {key: text.raw(f"answers.{key}") for key in SCRIPT_WORDS.split()}
    return (
        '<div class="progress unsearched" '
        f'data-words="{escape(json.dumps(words, ensure_ascii=False))}">'
        '<p><span role="status"></span> <button type="button" hidden></button></p><ol></ol>'
        '<label><input type="checkbox" id="all-solutions" autocomplete="off"> '
        f"{text.html('answers.show-all')}</label></div>"
    )
