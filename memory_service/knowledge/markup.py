"""Reads HTML, Markdown or plain text into headings and lines of plain text."""

import re
from typing import NamedTuple

import cmarkgfm
from cmarkgfm.cmark import Options
from lxml import etree

from memory_service.errors import InvalidInputError
from memory_service.knowledge.tables import Table
from memory_service.language.rules import HAN, folded, in_any_language

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_TAGS = {
    "block": """address article aside blockquote body br caption center dd details div dl dt
        fieldset figcaption figure form header hr html legend li main ol p pre section summary
        title ul""",
    "unread": """audio button canvas footer iframe nav noscript object script select style svg
        template video""",
    "inline": """a abbr b cite code col colgroup del em font head i img input ins kbd label link
        mark meta q s small source span strong sub sup tbody tfoot thead time u""",
}
_BLOCKS, _UNREAD = {*_HEADINGS, *_TAGS["block"].split()}, set(_TAGS["unread"].split())
_TABLE_PARTS = {"table", "tr", "td", "th"}
_UNREAD_ROLES = {"navigation", "banner", "contentinfo", "search"}
_UNREAD_NAME = re.compile(
    r"(?:^| )(?:(?:site-|page-)?(?:footer|nav|navbar|sidebar)|breadcrumbs?|ads?|advert\w*|toc"
    r"|cookie-?(?:banner|bar|consent|notice)|skip-link|headerlink)(?: |$)"
)
_HIDDEN = re.compile(r"display: ?none|visibility: ?hidden")

_KNOWN_TAG = "|".join([*_BLOCKS, *_TABLE_PARTS, *_UNREAD, *_TAGS["inline"].split()])
_PAGE = re.compile(rf"\s*<(?:!doctype html|\?xml|(?:{_KNOWN_TAG})[\s>/])", re.IGNORECASE)
_MARKDOWN_HEADING = re.compile(r"^#{1,6} ", re.MULTILINE)
_WHOLE_PAGE = re.compile(r"<(?:html|body)\b", re.IGNORECASE)
_FRONT_MATTER = re.compile(r"---\r?\n\w[\w-]*:.{0,4000}?\n---\r?\n", re.DOTALL)
# In Markdown, "List<String>" and "2*3*4" are meant as they stand.
_NO_TAG = re.compile(rf"<(?!!--|/?(?:{_KNOWN_TAG})[\s>/])", re.IGNORECASE)
_NO_EMPHASIS = re.compile(r"(?<=[A-Za-z0-9])<em>([^<]{1,200})</em>")
_WRAPPED = re.compile(r"(?<=[^\n]{40})\n|\n(?=[a-z])")
_WRAPPED_CHINESE = re.compile(f"(?<=[{HAN}，、]{{12}})\n(?=[{HAN}])")
_BOILERPLATE_CHARS = 90
# Past these, the parser's time or the text's length would grow faster than the source.
_MOST_DEPTH, _MOST_TABLE_MIB = 1000, 8


class Line(NamedTuple):
    text: str
    level: int = 0  # of a heading


class Page(NamedTuple):
    title: str
    lines: list[Line]


def read_markup(text: str) -> Page:
    text = text.removeprefix("\ufeff").replace("\0", "")
    is_html = bool(_PAGE.match(text)) and (
        bool(_WHOLE_PAGE.search(text)) or not _MARKDOWN_HEADING.search(text)
    )
    parser = etree.HTMLParser(target=_Reader(is_html), huge_tree=True)
    parser.feed(text if is_html else _html_of_markdown(text))
    page: Page = parser.close()
    return page


def _html_of_markdown(text: str) -> str:
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
    html = cmarkgfm.markdown_to_html_with_extensions(
        text, Options.CMARK_OPT_UNSAFE | Options.CMARK_OPT_HARDBREAKS, ["table"]
    )
    return "<body>" + _NO_EMPHASIS.sub(r"*\1*", _NO_TAG.sub("&lt;", html.replace("<br />", "")))


class _Reader:
    """Takes the parser's events."""

    def __init__(self, is_html: bool) -> None:
        self._is_html = is_html
        self._title = ""
        self._lines: list[Line] = []
        self._words: list[str] = []
        self._unread = 0  # the depth within an element that is left out
        self._depth = self._table_chars = self._code = 0
        self._level = 0
        self._bullet = ""
        self._lists: list[int | None] = []  # an ordered list's next number
        self._tables: list[Table] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > _MOST_DEPTH:
            raise InvalidInputError(
                f"document.text nests over {_MOST_DEPTH:,} elements; close its tags"
            )
        if self._unread or _is_unread(tag, attributes):
            self._unread += 1
            return
        if tag in _BLOCKS or tag in _TABLE_PARTS:
            self._end_line()
        if tag == "table":
            self._tables.append(Table())
        elif tag in _TABLE_PARTS and self._tables:
            self._tables[-1].start(tag, attributes, len(self._lines))
        elif tag in ("ol", "ul"):
            first = attributes.get("start", "1")[:9]
            self._lists.append(int(first) if tag == "ol" and first.isdecimal() else None)
        elif tag == "li" and self._lists and (number := self._lists[-1]) is not None:
            self._bullet, self._lists[-1] = f"{number}. ", number + 1
        elif tag == "li":
            self._bullet = "- "
        elif tag in ("sup", "del", "s"):
            # 10<sup>3</sup> is not 103, nor is a struck price in force.
            self._words.append("^" if tag == "sup" else "~~")
        self._level = _HEADINGS.get(tag, self._level)
        self._code += tag == "pre"

    def end(self, tag: str) -> None:
        self._depth -= 1
        if self._unread:
            self._unread -= 1
            return
        if tag == "title":
            self._title, self._words = self._title or " ".join("".join(self._words).split()), []
        if tag in _BLOCKS or tag in _TABLE_PARTS:
            self._end_line()
        if tag == "table":
            self._tables.pop()
        elif tag == "tr" and self._tables:
            self._end_row(self._tables[-1])
        elif tag in ("ol", "ul"):
            self._lists.pop()
        elif tag in ("del", "s"):
            self._words.append("~~")
        elif tag in _HEADINGS:
            self._level = 0
        self._code -= tag == "pre"

    def _end_row(self, table: Table) -> None:
        cells = self._lines[table.row_start :]
        if any(line.level for line in cells):  # the table only lays out the page
            return
        row = table.row([cell.text for cell in cells])
        self._lines[table.row_start :] = map(Line, row)
        self._table_chars += sum(map(len, row))
        if self._table_chars > _MOST_TABLE_MIB * 2**20:
            raise InvalidInputError(
                f"document.text has over {_MOST_TABLE_MIB} MiB of tables once each row has its "
                "header; split it into several documents"
            )

    def data(self, text: str) -> None:
        if not self._unread:
            self._words.append(text)

    def close(self) -> Page:
        self._end_line()
        return Page(self._title, self._lines)

    def _end_line(self) -> None:
        if not self._words:
            return
        text, self._words = "".join(self._words), []
        if self._code:
            self._lines += [Line(line.rstrip()) for line in text.splitlines() if line.strip()]
            return
        if self._is_html or self._level:
            lines = [text]
        else:  # a long line was wrapped, and a short one was meant
            lines = _WRAPPED.sub(" ", _WRAPPED_CHINESE.sub("", text)).split("\n")
        for line in lines:
            line = " ".join(line.split())
            if line and (self._tables or not _is_boilerplate(line)):
                self._lines.append(Line(self._bullet + line, self._level))
                self._bullet = ""


def _is_unread(tag: str, attributes: dict[str, str]) -> bool:
    if tag in _UNREAD or not attributes or tag in ("html", "body", "main"):
        return tag in _UNREAD
    names = f"{attributes.get('class', '')} {attributes.get('id', '')}".lower()
    return (
        attributes.get("role") in _UNREAD_ROLES
        or (tag not in _HEADINGS and tag != "section" and bool(_UNREAD_NAME.search(names)))
        or "hidden" in attributes
        or bool(_HIDDEN.search(attributes.get("style", "")))
    )


def _is_boilerplate(line: str) -> bool:
    if len(line) > _BOILERPLATE_CHARS:
        return False
    plain = folded(line)
    return in_any_language("prose", "boilerplate", plain).fullmatch(plain) is not None
