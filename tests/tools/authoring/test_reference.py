"""The reference names everything that a grammar can say."""

import re
from pathlib import Path

import pytest

from nlgpipe.grammar.acts import PARTS
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.notation import FLAGS, RELATIONS, TAGS
from nlgpipe.grammar.operations import GUARDS
from nlgpipe.grammar.xml import BUNDLED

DOCS = Path(__file__).parents[3] / "docs" / "reference"
NAMED = ("grammar.md", "operations.md", "records.md", "calls.md", "speech.md")
PAGES = "".join((DOCS / page).read_text(encoding="utf-8") for page in NAMED)
# The types for <inference> have a page of their own.
XSD = re.sub(
    r'(?s)<xs:complexType name="(inference|word-list|\w+-guess)">.*?</xs:complexType>',
    "",
    (BUNDLED / "xsd" / "grammar.xsd").read_text(encoding="utf-8"),
)
NAMES = {
    "guards": GUARDS,
    "parts": PARTS,
    "notation": [*FLAGS, *RELATIONS, *TAGS],
    "types": Grammar().types,
    "elements and attributes": re.findall(r'<xs:(?:element|attribute) name="(.*?)"', XSD),
}


@pytest.mark.parametrize("kind", NAMES)
def test_every_name_is_documented(kind):
    documented = {word for code in re.findall(r"`([^`\n]+)`", PAGES) for word in re.findall(r"[\w-]+", code)}
    assert set(NAMES[kind]) - documented == set()
