"""Adding today's winner to a testbed. The file is edited as text, so that its comments and layout stay."""

import codecs
import re
from collections.abc import Sequence
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

from attrs import evolve

from nlgpipe.errors import OptionError, TurnError
from nlgpipe.files import encoding_of, read_text, write_atomically
from nlgpipe.generator import Generator
from nlgpipe.grammar.xml import VERSION, Element, read_xml
from nlgpipe.tools.authoring.selection import grammar_beside, layers_among, selected, testbed_beside
from nlgpipe.tools.authoring.testbed import Case, cases_in, winner

NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def record(case: Case, paths: Sequence[Path], schemas: Sequence[Path], ranker: Path | None) -> tuple[Path, str]:
    """The testbed beside the last of the paths, and the sentence that it now holds for the case."""
    if not paths or paths[-1].is_dir():
        raise OptionError("--record needs the grammar file whose testbed gets the case, as the last PATH")
    path, beside = testbed_beside(paths[-1]), grammar_beside(paths[-1])
    named = [*paths[:-1], *([beside] if beside.exists() or beside == paths[-1] else [])]
    roots = {file: read_xml(file) for file in (selected(named) if named else ())}
    grammars = layers_among(file for file, root in roots.items() if root.tag == "grammar")
    nlg = Generator.load(grammar=grammars, schema=schemas, ranker=ranker, strict=True)

    testbed = read_xml(path) if path.exists() else Element("testbed", {"domain": case.domain or _sole_domain(beside)})
    if testbed.tag != "testbed":
        raise testbed.error(f"this file holds <{testbed.tag}>, not a <testbed>")
    case = evolve(case, domain=case.domain or testbed["domain"] or _sole_domain(beside))
    for earlier in cases_in(testbed):
        if evolve(earlier, expectations=(), source="") == case and any(e.tag == "says" for e in earlier.expectations):
            raise TurnError(f"{earlier.source}: the testbed has this case already; delete it to record it anew")
    said = winner(nlg, case)
    if NOT_XML.search(case.acts + said):
        raise TurnError("the acts hold a control character, which XML cannot")

    text = read_text(path) if path.exists() else _empty(testbed["domain"])
    own_domain = "" if case.domain == testbed["domain"] else case.domain
    start = _attributes(acts=case.acts, domain=own_domain, intent=case.intent, style=" ".join(case.style))
    write_atomically(path, _appended(text, start, said).encode(_codec(path)))
    return path, said


def _sole_domain(grammar: Path) -> str:
    domains = read_xml(grammar).all("domain") if grammar.exists() else []
    names = list(dict.fromkeys(domain["name"] for domain in domains if not domain.flag("abstract")))
    if len(names) > 1:
        raise OptionError(f"{grammar} has the domains {', '.join(names)}; choose one with --domain")
    return names[0] if names else ""


def _attributes(**values: str) -> str:
    return "".join(f" {name}={quoteattr(value)}" for name, value in values.items() if value)


def _empty(domain: str) -> str:
    start = _attributes(version=VERSION, domain=domain)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<testbed{start}>\n</testbed>\n'


def _appended(text: str, attributes: str, said: str) -> str:
    markup = re.sub(r"<!--.*?-->|<\?.*?\?>", lambda found: "\0" * len(found[0]), text, flags=re.DOTALL)
    newline = "\r\n" if "\r\n" in text else "\n"
    indented = re.search(r"^([ \t]+)<case\b", markup, re.MULTILINE)
    indent = indented[1] if indented else "  "
    lines = ["", f"{indent}<case{attributes}>", f"{indent * 2}<says>{escape(said)}</says>", f"{indent}</case>"]
    if (end := markup.rfind("</testbed")) < 0:
        end = markup.rindex("/>")
        return f"{text[:end]}>{newline.join(lines)}{newline}</testbed>{text[end + 2 :]}"
    body = text[:end].rstrip()
    return body + newline.join(lines) + (text[len(body) : end] or newline) + text[end:]


def _codec(path: Path) -> str:
    start = path.read_bytes()[:4] if path.exists() else b""
    codec = encoding_of(start)
    return "utf-8" if codec == "utf-8-sig" and not start.startswith(codecs.BOM_UTF8) else codec
