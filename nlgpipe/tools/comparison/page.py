"""A comparison as one HTML file that needs no other, and no network."""

import json
from base64 import b64encode
from hashlib import sha256
from html import escape
from importlib.resources import files
from string import Template

from nlgpipe.tools.comparison.plots import plots
from nlgpipe.tools.comparison.report import Comparison
from nlgpipe.tools.comparison.tables import introduction, sections
from nlgpipe.tools.evaluation.markdown import Section


def page(comparison: Comparison) -> str:
    script = _own("page.js")
    summary, *others = sections(comparison)
    rows = [{"system": row.system, "style": row.style} for row in comparison.rows]
    return Template(_own("page.html")).substitute(
        title=escape(comparison.sample.name),
        style=_own("page.css"),
        script=script,
        digest=b64encode(sha256(script.encode()).digest()).decode(),
        introduction="".join(f"<p>{escape(paragraph)}</p>" for paragraph in introduction(comparison)),
        summary=_section(summary),
        plots="\n".join(
            f'<img alt="{escape(title)}" src="data:image/svg+xml;base64,{b64encode(image).decode()}">'
            for title, image in plots(comparison.rows)
        ),
        tables="\n".join(map(_section, others)),
        # With a "<" in it, a value could end the script element.
        examples=json.dumps({"rows": rows, "examples": comparison.examples}).replace("<", "\\u003c"),
    )


def _own(name: str) -> str:
    return (files("nlgpipe.tools.comparison") / name).read_text(encoding="utf-8")


def _section(section: Section) -> str:
    head = "".join(f'<th scope="col">{escape(name)}</th>' for name in section.header)
    body = "\n".join(
        f'<tr><th scope="row">{escape(str(name))}</th>{"".join(_cell(str(cell)) for cell in cells)}</tr>'
        for name, *cells in section.rows
    )
    return (
        f'<section><h2>{escape(section.title)}</h2><p class="note">{escape(section.note)}</p>\n'
        f'<div class="scroll"><table><thead><tr>{head}</tr></thead>\n<tbody>{body}</tbody></table></div></section>'
    )


def _cell(text: str) -> str:
    value, bracket, interval = text.partition(" (")
    return f"<td>{escape(value)}<small>{escape(bracket + interval)}</small></td>"
