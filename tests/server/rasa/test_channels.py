import pytest

from nlgpipe import OptionError
from nlgpipe.server.rasa.channels import read_channels

DOMAIN = """
responses:
  utter_found:
    - text: <speak>I found {cafe}.</speak>
  utter_code:
    - text: "{cafe} has order {order_id}."
  utter_date:
    - metadata: {nlgpipe: "inform(date={date})"}
"""
SLOTS = {"cafe": "Salt & <b>", "order_id": "B7", "date": "2027-03-01"}


@pytest.fixture(scope="module")
def bot(serving, tmp_path_factory):
    (domain := tmp_path_factory.mktemp("bot") / "domain.yml").write_text(DOMAIN)
    channels = read_channels(["alexa speech=ssml", "phone speech=words locale=en-GB"])
    with serving(rasa_domain=(domain,), rasa_channels=channels) as client:
        yield client


@pytest.mark.parametrize(
    ("channel", "response", "text"),
    [
        ("rest", "utter_found", "<speak>I found Salt &amp; &lt;b&gt;.</speak>"),
        ("alexa", "utter_found", "<speak>I found Salt &amp; &lt;b&gt;.</speak>"),
        ("rest", "utter_code", "Salt & <b> has order B7."),
        ("phone", "utter_code", "Salt & <b> has order B, seven."),
        (
            "alexa",
            "utter_code",
            '<speak>Salt &amp; &lt;b&gt; has order <say-as interpret-as="characters">B7</say-as>.</speak>',
        ),
        ("rest", "utter_date", "The date is March 1, 2027."),
        ("phone", "utter_date", "The date is the first of March, twenty twenty-seven."),
    ],
)
def test_each_channel_has_its_own_speech_and_locale(bot, channel, response, text):
    body = {"response": response, "tracker": {"slots": SLOTS}, "channel": {"name": channel}}
    assert bot.post("/rasa/nlg", json=body).json()["text"] == text


def test_a_turn_sent_to_the_api_has_them_too(bot):
    result = bot.post("/v1/say", json={"acts": "inform(date=2027-03-01)", "speech": "words", "locale": "en-GB"}).json()
    assert (result["text"], result["speech"]) == (
        "The date is 1 March 2027.",
        "The date is the first of March, twenty twenty-seven.",
    )


@pytest.mark.parametrize(
    ("description", "message"),
    [("alexa", "give a name and its settings"), ("alexa speach=ssml", '"speech"'), ("alexa locale=en-GBR", "en-GB")],
)
def test_a_wrong_channel_is_refused(description, message):
    with pytest.raises(OptionError, match=message):
        read_channels([description])
