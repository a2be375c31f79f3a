"""Testbeds, which list what must and must not come out for given acts: checking a case, and recording a new one."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

from attrs import evolve, frozen

from nlgpipe.acts.reader import parse_turn, read_style
from nlgpipe.acts.turn import Turn
from nlgpipe.errors import OptionError, TurnError, quoted
from nlgpipe.files import write_atomically
from nlgpipe.generator import Generator
from nlgpipe.grammar.xml import VERSION, Element, read_xml, xml_text
from nlgpipe.tools.authoring.faults import Fault
from nlgpipe.tools.authoring.paths import grammar_beside, layers_among, selected, testbed_beside

# A `<can>` is looked for among 200 plans, and among 3,000 before it fails.
_PLANS = (200, 3000)

NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@frozen
class Case:
    """`expectations` are its `says`, `can` and `never` elements."""

    acts: str
    domain: str = ""
    intent: str = ""
    style: tuple[str, ...] = ()
    expectations: tuple[Element, ...] = ()
    source: str = ""

    def turn(self) -> Turn:
        turn = parse_turn(self.acts, "acts")
        return evolve(
            turn,
            domain=turn.domain or self.domain or None,
            intent=turn.intent or self.intent or None,
            style=turn.style or read_style(self.style),
        )


def cases_in(testbed: Element) -> list[Case]:
    return [
        Case(e["acts"], e["domain"] or testbed["domain"], e["intent"], e.words("style"), e.children, e.source)
        for e in testbed.all("case")
    ]


def best_text(nlg: Generator, case: Case) -> str:
    return comparable(nlg.say(case.turn()).text)


def case_faults(nlg: Generator, case: Case) -> list[Fault]:
    try:
        return list(_unmet(nlg, case))
    except TurnError as error:
        return [Fault(case.source, str(error))]


def _unmet(nlg: Generator, case: Case) -> Iterator[Fault]:
    said = best_text(nlg, case)
    texts = _alternatives(nlg, case, _PLANS[0]) if any(e.tag != "says" for e in case.expectations) else []
    if any(e.tag == "can" and comparable(e.text) not in texts for e in case.expectations):
        texts += _alternatives(nlg, case, _PLANS[1])
    for expected in case.expectations:
        text, source = comparable(expected.text), expected.source
        if expected.tag == "says" and text != said:
            yield Fault(source, f"another sentence wins\n  wanted: {text}\n  got:    {said}")
        elif expected.tag == "can" and text not in texts:
            nearest = get_close_matches(text, texts[: _PLANS[0]], n=1, cutoff=0)[0]
            yield Fault(source, f"this is not among the alternatives\n  wanted:  {text}\n  nearest: {nearest}")
        elif expected.tag == "never" and (found := next(filter(_phrase(text).search, texts), None)):
            yield Fault(source, f"an alternative has {quoted(text)}\n  got: {found}")


def _alternatives(nlg: Generator, case: Case, n: int) -> list[str]:
    stages = nlg.stages(case.turn(), n)
    return [comparable(stages.text_of(plan.wording)) for plan in stages.plans]


def _phrase(text: str) -> re.Pattern[str]:
    """Whole words in any letter case, so that "a hour" is not found in "an extra hour"."""
    before, after = (r"\b" if re.match(r"\w", edge) else "" for edge in (text[0], text[-1]))
    return re.compile(before + re.escape(text) + after, re.IGNORECASE)


def comparable(text: str) -> str:
    """XML folds white space, and an editor may save an accent apart from its letter."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def record(case: Case, paths: Sequence[Path], schemas: Sequence[Path], ranker: Path | None) -> tuple[Path, str]:
    """Adds the case, with its best sentence, to the testbed beside the last path. Returns that file and the sentence.

    The file is edited as text, so that its comments and layout stay.
    """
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
    said = best_text(nlg, case)
    if NOT_XML.search(case.acts + said):
        raise TurnError("the acts hold a control character, which XML cannot")

    text, encoding = xml_text(path) if path.exists() else (_empty(testbed["domain"]), "utf-8")
    own_domain = "" if case.domain == testbed["domain"] else case.domain
    start = _attributes(acts=case.acts, domain=own_domain, intent=case.intent, style=" ".join(case.style))
    write_atomically(path, _appended(text, start, said).encode(encoding, "xmlcharrefreplace"))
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
