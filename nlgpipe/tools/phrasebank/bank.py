"""Updating a phrase bank's file while keeping a person's edits, statuses and comments."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from lxml import etree

from nlgpipe.errors import FileError
from nlgpipe.files import write_atomically
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.xml import MAX_FILE_MB, VERSION, read_xml, xml_text
from nlgpipe.lang.wording import Wording
from nlgpipe.planning.text.planner import TextPlan
from nlgpipe.realizers.styles.measures import STYLES
from nlgpipe.realizers.template.signature import Signature, signature_of
from nlgpipe.realizers.template.turns import TurnTemplate, renumbered, turn_templates
from nlgpipe.tools.phrasebank.elements import read_back, sample_texts, say_element, turn_element

_EMPTY = f"""<!--
  A phrase bank from "nlgpipe compile", the most frequent turn first. Edit or add any <say>, and set its status to
  "approved" or "rejected". Compiling again keeps your edits, statuses and comments.
  With serve="approved" below, only what you have approved is said.
-->
<templates version="{VERSION}" serve="all"/>"""


class Bank:
    """`templates` are in the file's order. A file that the realizer would refuse is refused here, and left alone."""

    def __init__(self, path: Path, grammar: Grammar) -> None:
        self._path, self._grammar = path, grammar
        text, templates = _EMPTY, []
        if path.exists():
            if (root := read_xml(path)).tag != "templates":
                raise root.error(f"this file holds <{root.tag}>, not <templates>; choose another output")
            templates = turn_templates(root, grammar)
            text = re.sub(r"\A\s*<\?xml\s[^>]*\?>", "", xml_text(path)[0])
        self._root = etree.fromstring(text.encode(), etree.XMLParser(resolve_entities=False, no_network=True))
        self.templates: dict[Signature, TurnTemplate] = {template.signature: template for template in templates}
        self._nodes = dict(zip(self.templates, self._root.findall("turn"), strict=True))

    def wants(self, signature: Signature, styles: frozenset[str], *, refresh: bool) -> bool:
        """Whether the realizer should word this: nothing has, or `refresh` is set and nobody has touched it."""
        says = self.templates[signature].says if signature in self.templates else ()
        live = [say for say in says if say.styles == styles and say.status != "rejected"]
        return not live or (refresh and not any(say.kept for say in live))

    def put(self, plan: TextPlan, styles: frozenset[str], wordings: Sequence[Wording], most: int) -> int:
        """Replaces the unedited `<say>`s by up to `most` wordings, skipping rejected ones. Returns their number."""
        signature, numbers = signature_of(plan)
        if not self.wants(signature, styles, refresh=True):
            return 0
        node = self._nodes[signature] if signature in self._nodes else turn_element(plan, self._grammar)
        template = read_back(node, self._grammar)
        old = [(say, s) for say, s in zip(node.findall("say"), template.says, strict=True) if s.styles == styles]
        refused = [sample_texts(say.wording) for _, say in old if say.status == "rejected"]
        places = {number: place for place, number in enumerate(numbers)}
        new: list[etree._Element] = []
        for wording in (renumbered(wording, places) for wording in wordings):
            if len(new) < most and (said := sample_texts(wording)) not in refused:
                new.append(say_element(wording, styles, node, template, self._grammar))
                refused.append(said)
        stale = [element for element, say in old if not say.kept]
        place = node.index(stale[0]) if stale else len(node)
        for say in stale:
            node.remove(say)
        node[place:place] = new
        if own := styles.difference(STYLES):
            self._root.set("own-styles", " ".join(sorted(own.union(self._root.get("own-styles", "").split()))))
        if signature not in self._nodes:
            self._root.append(node)
        self._nodes[signature], self.templates[signature] = node, read_back(node, self._grammar)
        return len(new)

    def save(self, counts: Mapping[Signature, int]) -> None:
        """Flat templates come first, then turns by their counts. A comment moves with the element below it."""
        for signature, node in self._nodes.items():
            attributes = {name: value for name, value in node.items() if name != "count"}
            node.attrib.clear()
            node.attrib.update({"count": str(counts.get(signature, 0))} | attributes)
        blocks: list[list[etree._Element]] = [[]]
        for node in self._root:
            blocks[-1].append(node)
            if isinstance(node.tag, str):
                blocks.append([])
        *elements, last_comments = blocks
        elements.sort(key=lambda block: (block[-1].tag == "turn", -int(block[-1].get("count", 0))))
        self._root[:] = [node for block in (*elements, last_comments) for node in block]
        etree.indent(self._root)
        content = etree.tostring(self._root.getroottree(), encoding="UTF-8", xml_declaration=True, pretty_print=True)
        if len(content) > MAX_FILE_MB * 2**20:
            raise FileError(
                f"{self._path}: more wordings would take the file over the limit of {MAX_FILE_MB} MB; "
                "raise --min-count, or compile each domain into a file of its own"
            )
        write_atomically(self._path, content)
