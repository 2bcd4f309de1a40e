"""What search may know of a page: each section's prose, stressed terms and names in code."""

import keyword
import re
from dataclasses import dataclass, field
from functools import cache
from html.parser import HTMLParser

HEADINGS = ("h1", "h2", "h3")
INLINE = {"a", "b", "button", "code", "dfn", "em", "i", "kbd", "math", "span", "strong", "sub"}
VOID = {"br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
# Tags, classes and attributes. No hint or solution may reach the index.
UNSEARCHED = {
    *("form", "script", "style", "svg", "template", "textarea", "[hidden]", "[popover]"),
    *(".hint", ".solution", ".unsearched", ".output", ".frame", ".progress"),
    "[style]",  # in Markdown's output, a table's columns of numbers
}
STRESSED = {"strong", "dfn", ".admonition-title"}
CODE = {"pre", ".equation"}
NAME = re.compile(r"[A-Za-z][\w.]+\w", re.ASCII)


@dataclass
class Section:
    anchor: str
    level: int
    heading: str = ""
    prose: str = ""
    code: str = ""
    stressed: list[str] = field(default_factory=list)

    @property
    def names(self) -> str:
        """Once each, the words of its code and equations, and the parts of CamelCase names."""
        names = [name for name in NAME.findall(self.code) if not keyword.iskeyword(name)]
        parts = re.findall(r"(?<=[a-z])[A-Z][a-z]{2,}", f"{self.prose} {self.code}")
        return " ".join(dict.fromkeys([*names, *parts]))


@cache
def sections(html: str) -> list[Section]:
    reader = _Reader()
    reader.feed(html)
    for section in reader.sections:
        section.heading, section.prose = _tidy(section.heading), _tidy(section.prose)
        section.stressed = list(dict.fromkeys(filter(None, map(_tidy, section.stressed))))
    return reader.sections[1:]


def _tidy(text: str) -> str:
    return re.sub(r"[ \n]+", " ", text).strip()


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.sections = [Section("", 0)]  # for what comes before any heading
        self.within: list[frozenset[str]] = [frozenset()]  # the marks of the open elements

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        classes = (f".{name}" for name in (given.get("class") or "").split())
        marks = {tag, *classes, *(f"[{name}]" for name in given)}
        self._part_words(tag)
        if tag in VOID:
            return
        self.within.append(self.within[-1] | marks)
        if self.within[-1] & UNSEARCHED:
            return
        if tag in HEADINGS:
            self.sections.append(Section(given.get("id") or "", int(tag[1])))
        elif marks & STRESSED:
            self.sections[-1].stressed.append("")

    def handle_endtag(self, tag: str) -> None:
        if tag not in VOID and len(self.within) > 1:
            self._part_words(tag)
            self.within.pop()

    def handle_data(self, data: str) -> None:
        marks, section = self.within[-1], self.sections[-1]
        if marks & UNSEARCHED:
            return
        if marks.intersection(HEADINGS):
            section.heading += data
        elif marks & CODE:
            section.code += f" {data}" if "math" in marks else data
        else:
            section.prose += data
            if marks & STRESSED and ".summary" not in marks:  # there, bold only labels a row
                section.stressed[-1] += data

    def _part_words(self, tag: str) -> None:
        if tag not in INLINE and "math" not in self.within[-1]:
            self.handle_data(" ")
