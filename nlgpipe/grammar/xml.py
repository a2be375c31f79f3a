"""XML files as plain values that remember their file and line."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from attrs import field, frozen
from lxml import etree

from nlgpipe.errors import FileError, GrammarError, quoted, suggestion
from nlgpipe.files import StrPath, decode, read_bytes

VERSION = "1"
MAX_FILE_MB = 10
BUNDLED = Path(str(files("nlgpipe.grammars")))
ROOTS = ("grammar", "testbed", "templates")

_XSD = "{http://www.w3.org/2001/XMLSchema}"
_DECLARED_ENCODING = re.compile(rb"""\s*<\?xml\s[^>]*\bencoding\s*=\s*["'](?!(?i:utf))([\w.-]+)""")
# What to say in place of libxml2's messages about the characters that XML keeps for itself
_ADVICE = {
    r"EntityRef|CharRef: invalid": 'a bare "&"; write it as "&amp;"',
    r"Entity '.*' not defined": 'XML has no such "&name;"; type the character itself, or write "&" as "&amp;"',
    r"Unescaped '<'|StartTag: invalid element name": 'a bare "<"; write it as "&lt;"',
}


@frozen
class Element:
    tag: str
    attributes: Mapping[str, str] = field(factory=dict, hash=False)
    text: str = ""
    children: tuple["Element", ...] = ()
    source: str = ""

    def __getitem__(self, name: str) -> str:
        """An attribute, or the empty string."""
        return self.attributes.get(name, "")

    def words(self, name: str) -> tuple[str, ...]:
        return tuple(self[name].split())

    def flag(self, name: str) -> bool:
        return self[name].strip() in ("true", "1")

    def number(self, name: str, default: float) -> float:
        return float(self[name] or default)

    def all(self, *tags: str) -> list["Element"]:
        return [child for child in self.children if child.tag in tags]

    def error(self, problem: str) -> GrammarError:
        return GrammarError(f"{self.source}: {problem}")


def xml_files(path: StrPath) -> list[Path]:
    """The file itself, or the XML files in and below a folder, in name order."""
    if not Path(path).is_dir():
        return [Path(path)]
    found = sorted(file for file in Path(path).rglob("*.xml") if not file.name.startswith("."))
    if not found:
        raise GrammarError(f"{path}: the folder holds no .xml files")
    return found


def read_xml(path: StrPath, *, validate: bool = True) -> Element:
    """A grammar, testbed or template file. The first fault that its XSD finds is raised."""
    root = _parse(path)
    if validate and (fault := next(_faults(root, _name(path)), None)):
        raise GrammarError(fault)
    return _element(root, _name(path))


def xsd_faults(path: StrPath) -> list[str]:
    return list(_faults(_parse(path), _name(path)))


def _name(path: StrPath) -> str:
    return f"grammars/{Path(path).relative_to(BUNDLED)}" if Path(path).is_relative_to(BUNDLED) else str(path)


def xml_text(path: StrPath) -> tuple[str, str]:
    """A file's text and encoding. Editors leave a declaration as it was, so it counts only for what is not Unicode."""
    try:
        data = read_bytes(path, limit_mb=MAX_FILE_MB)
        with suppress(FileError):
            return decode(data, str(path)), json.detect_encoding(data)
        declared = _DECLARED_ENCODING.match(data)
        encoding = declared[1].decode() if declared else None
        return decode(data, str(path), encoding=encoding), encoding or ""
    except FileError as error:
        raise GrammarError(str(error)) from None
    except LookupError:
        raise GrammarError(f"{path}:1: unknown encoding {quoted(encoding)}; save the file as UTF-8") from None


def _parse(path: StrPath) -> etree._Element:
    # The text is decoded already, so its declaration may name an encoding that it no longer has.
    text = re.sub(r"\A(\s*)<\?xml\b[^>]*\?>", r"\1", xml_text(path)[0])
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError as error:
        problem = re.sub(r",? line \d+, column \d+.*", "", str(error.msg), flags=re.DOTALL).strip()
        problem = next((advice for sign, advice in _ADVICE.items() if re.search(sign, problem)), problem)
        raise GrammarError(f"{_name(path)}:{error.lineno or 1}: not well-formed XML: {problem}") from None
    place = f"{_name(path)}:{root.sourceline}"
    if root.getroottree().docinfo.doctype:
        raise GrammarError(f"{place}: a DOCTYPE, and the entities it could define, are not allowed")
    if root.tag not in ROOTS:
        raise GrammarError(f'{place}: the file must be wrapped in <grammar version="{VERSION}">, not <{root.tag!s}>')
    if (version := root.get("version")) != VERSION:
        problem = f"is in format version {quoted(version)}" if version else "names no format version"
        raise GrammarError(f'{place}: the file {problem}; this nlgpipe reads <{root.tag!s} version="{VERSION}">')
    return root


def _faults(root: etree._Element, name: str) -> Iterator[str]:
    definition = etree.parse(BUNDLED / "xsd" / f"{root.tag!s}.xsd")
    schema = etree.XMLSchema(definition)
    schema.validate(root)
    for fault in schema.error_log:
        message = fault.message.rstrip(".")
        if unknown := re.search(r"The attribute '(.*?)' is not allowed|^Element '(.*?)': This element is not", message):
            kind = "attribute" if unknown[1] else "element"
            valid = {node.get("name", "") for node in definition.iter(_XSD + kind)}
            wrong = unknown[1] or unknown[2]
            hint = "" if wrong in valid else suggestion(wrong, sorted(valid))
            message = message.partition(". Expected")[0] + hint if hint else message
        yield f"{name}:{fault.line}: {message}"


def _element(node: etree._Element, name: str) -> Element:
    children = tuple(_element(child, name) for child in node)
    text = " ".join((node.text or "").split())
    return Element(str(node.tag), dict(node.items()), text, children, f"{name}:{node.sourceline}")
