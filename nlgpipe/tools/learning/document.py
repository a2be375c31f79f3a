"""The file that `nlgpipe learn` writes. Learning again replaces only what is still as it was written."""

import re
from collections.abc import Iterable, Mapping
from copy import deepcopy
from pathlib import Path
from zlib import crc32

from lxml import etree

from nlgpipe.acts.names import key
from nlgpipe.errors import FileError
from nlgpipe.files import read_text, write_atomically
from nlgpipe.grammar.xml import MAX_FILE_MB, VERSION, Element, read_xml

Node = etree._Element

_MARK = "learned"
_LONGEST_COMMENT = 300
_EMPTY = f"""<!--
  A grammar from "nlgpipe learn". X stands for a slot's value. A comment gives the example behind what follows it;
  all else was guessed from the schema. Edit freely: learning again leaves alone any entry that no longer matches its
  checksum in "{_MARK}". After an edit, run "nlgpipe grammar check" on this file.
-->
<grammar version="{VERSION}"/>"""


class Document:
    """A file that is no valid grammar is refused, and left alone."""

    def __init__(self, path: Path) -> None:
        self._path, text = path, _EMPTY
        if path.exists():
            if (root := read_xml(path)).tag != "grammar":
                raise root.error(f"this file holds <{root.tag}>, not a <grammar>; choose another output")
            text = re.sub(r"\A\s*<\?xml\s[^>]*\?>", "", read_text(path))
        self._root = etree.fromstring(text.encode(), etree.XMLParser(resolve_entities=False, no_network=True))

    def edits(self) -> bytes:
        """The grammar without what was learned. An entry leaves its name, which keeps its place."""
        root = deepcopy(self._root)
        for node in [node for node in root.iter("domain", "slot", "intent", "act") if not _is_edited(node)]:
            if node.tag == "act":
                root.remove(node)
                continue
            name = node.attrib["name"]
            node.attrib.clear()
            node.set("name", name)
            node[:] = list(node) if node.tag == "domain" else []
        return etree.tostring(root)

    def edited(self, domain: str) -> set[tuple[str, str]]:
        """The tag and key of each of the domain's entries that a person wrote or changed."""
        domains = _named(self._root, "domain", domain)
        entries = (entry for node in domains for entry in node.iter("slot", "intent") if _is_edited(entry))
        return {(str(entry.tag), key(entry.get("name", ""))) for entry in entries}

    def put_domain(self, name: str, attributes: Mapping[str, str], entries: Iterable[Node], notes: list[str]) -> None:
        domains = _named(self._root, "domain", name)
        if not domains:
            domains = [_marked(etree.SubElement(self._root, "domain", name=name))]
        node = domains[-1]
        if not _is_edited(node) and (notes or not node.get("thing")):
            old = node.xpath("comment()[starts-with(., ' thing: ') or starts-with(., ' mention: ')]")
            node[:] = [*map(comment, notes), *(child for child in node if child not in old)]
            node.attrib.clear()
            node.attrib.update({"name": name, **attributes})
            _marked(node)
        for entry in entries:
            homes = [d for d in domains if _named(d, str(entry.tag), entry.get("name", ""))]
            self._put(homes[-1] if homes else node, entry)

    def put_act(self, act: Node) -> None:
        self._put(self._root, act)

    def put_words(self, domain: str, words: Iterable[Element]) -> None:
        node = _named(self._root, "domain", domain)[-1]
        known = {(entry.tag, entry.get("lemma")) for entry in node.iterfind("lexicon/*")}
        for word in words:
            if (word.tag, word["lemma"]) not in known:
                if (lexicon := node.find("lexicon")) is None:
                    lexicon = etree.SubElement(node, "lexicon")
                lexicon.append(node_of(word))
                known.add((word.tag, word["lemma"]))

    def _put(self, parent: Node, new: Node) -> None:
        """What these examples teach nothing about stays as earlier ones taught it."""
        old = _named(parent, str(new.tag), new.get("name", ""))
        if not old:
            parent.append(_marked(new))
        elif not _is_edited(old[-1]) and (_has_comment(new) or not _has_comment(old[-1])):
            parent.replace(old[-1], _marked(new))

    def save(self) -> None:
        etree.indent(self._root)
        content = etree.tostring(self._root.getroottree(), encoding="UTF-8", xml_declaration=True, pretty_print=True)
        if len(content) > MAX_FILE_MB * 2**20:
            raise FileError(f"{self._path}: the grammar is over the limit of {MAX_FILE_MB} MB; learn fewer domains")
        write_atomically(self._path, content)


def node_of(element: Element) -> Node:
    """Without its children."""
    node = etree.Element(element.tag, {name: value for name, value in element.attributes.items() if value.strip()})
    node.text = element.text or None
    return node


def comment(text: str) -> Node:
    """An XML comment can hold neither two hyphens in a row nor a control character."""
    plain = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    plain = plain if len(plain) <= _LONGEST_COMMENT else plain[:_LONGEST_COMMENT] + "…"
    return etree.Comment(f" {re.sub('--+', '–', plain)} ")


def _named(parent: Node, tag: str, name: str) -> list[Node]:
    return [node for node in parent.findall(tag) if key(node.get("name", "")) == key(name)]


def _has_comment(node: Node) -> bool:
    return any(not isinstance(child.tag, str) for child in node)


def _checksum(node: Node) -> str:
    """Of an entry with its phrases and comments, or of a domain's attributes alone. Spacing does not count."""
    parts = []
    for each in [node] if node.tag == "domain" else node.iter():
        attributes = sorted(f"{name}={value}" for name, value in each.items() if name != _MARK)
        parts += [each.tag if isinstance(each.tag, str) else "!", *attributes, *(each.text or "").split()]
    return f"{crc32(' '.join(parts).encode()):08x}"


def _marked(node: Node) -> Node:
    node.set(_MARK, _checksum(node))
    return node


def _is_edited(node: Node) -> bool:
    return node.get(_MARK) != _checksum(node)
