import re
import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from nlgpipe import Generator

# What Amazon Polly, Google and Azure all document
PORTABLE = {"speak": set(), "say-as": {"interpret-as"}, "sub": {"alias"}, "break": {"time"}}
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

SLOTS = ("confirmation_code", "phone_number", "price", "date", "time", "duration", "year", "gate", "email", "name")
PIECES = (
    *"<>&\"'0179/:-.,+$€%@_ \n\x00²٣AkT",
    *("</speak>", "<break/>", "]]>", "&amp;", "March ", " pm", "2027", "4155550134", " km", "www.", "{0}", "th"),
)
VALUES = st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=9).map("".join)).filter(str.strip)


def readable(text):
    return " ".join(NOT_IN_XML.sub(" ", text).split())


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(SLOTS), VALUES, st.sampled_from((None, "en-GB", "en-IN")), st.booleans())
def test_any_value_gives_well_formed_ssml_that_holds_it(nlg, slot, value, locale, in_record):
    act = {"record": {slot: value}} if in_record else {"slot": slot, "value": value}
    turn = {"acts": [{"act": "inform", **act}], "locale": locale}
    result = nlg.say(turn | {"speech": "ssml"})
    root = etree.fromstring(result.speech)
    assert root.tag == "speak"
    for element in root.iterdescendants():
        assert (set(element.attrib), len(element)) == (PORTABLE[element.tag], 0)
        assert element.get("interpret-as") in (None, "characters", "cardinal", "telephone")
    for span in result.spans:
        assert readable(result.text[span.start : span.end]) in readable("".join(root.itertext()))
    assert nlg.say(turn | {"speech": "words"}).speech


def characters(*groups):
    return '<break time="200ms"/>'.join(f'<say-as interpret-as="characters">{group}</say-as>' for group in groups)


@pytest.fixture(scope="module")
def speaking():
    return Generator.load(speech="ssml")


@pytest.mark.parametrize(
    ("acts", "ssml"),
    [
        ("inform(confirmation_code=B7K20)", characters("B7K20")),
        ("inform(confirmation_code=AB12CD34)", characters("AB12", "CD34")),
        ("inform(phone_number=415-555-0134)", '<say-as interpret-as="telephone">415-555-0134</say-as>'),
        ("inform(phone_number=+4930123456)", '<sub alias="plus four nine, three zero, one two three, four five six">'),
        ("inform(price=$12.05)", '<sub alias="twelve dollars and five cents">$12.05</sub>'),
        ("inform(date=9/1)", '<sub alias="September first">9/1</sub>'),
        ('inform(time="7:05 pm")', '<sub alias="seven oh five p m">7:05 pm</sub>'),
        ("inform(weight=2kg)", '<sub alias="two kilograms">2kg</sub>'),
        ("inform(color=[red, green, blue])", 'red,<break time="300ms"/> green<break time="300ms"/> and blue'),
        ('inform(name="<audio/> & Co")', "&lt;audio/&gt; &amp; Co"),
    ],
)
def test_values_get_their_markup(speaking, acts, ssml):
    assert ssml in speaking.say(acts).speech


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")
def test_a_real_engine_says_the_words_and_no_markup(speaking):
    def phonemes(text, *options):
        said = subprocess.check_output(["espeak-ng", "-q", "-x", *options], input=text, text=True)
        return re.sub(r"[\s_:!|',]", "", said)

    ssml = speaking.say("inform(price=$12.05)").speech
    assert phonemes("dollars and five cents") in phonemes(ssml, "-m")
    assert phonemes("alias") not in phonemes(ssml, "-m")
