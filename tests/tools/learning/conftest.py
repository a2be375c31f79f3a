import json

import pytest

from nlgpipe import Generator
from nlgpipe.acts.reader import read_turn
from nlgpipe.tools.learning.examples import Example
from nlgpipe.tools.learning.learner import learn

SLOTS = {
    "ref": "Tracking number",
    "wt": "Weight",
    "dest": "Destination city",
    "eta": "Delivery date",
    "sent": "Dispatch date",
    "fee": "Fee",
    "stor": "Storage price per day",
}


@pytest.fixture
def schema(write):
    slots = [{"name": name, "description": description} for name, description in SLOTS.items()]
    slots.append(
        {"name": "sig", "description": "Signature", "is_categorical": True, "possible_values": ["True", "False"]}
    )
    intents = [{"name": "rdr", "description": "Redirect a parcel", "is_transactional": True}]
    service = {"service_name": "parcels", "description": "Track a parcel", "slots": slots, "intents": intents}
    return write("schema.json", json.dumps([service]))


@pytest.fixture
def learned(schema, tmp_path):
    """Learns from pairs of a turn and its text into one file. Gives the report and a generator with that file."""

    def learned(*pairs, **options):
        output = tmp_path / "learned.xml"
        examples = [Example(f"replies:{n}", read_turn(turn), text) for n, (turn, text) in enumerate(pairs, 1)]
        report = learn(examples, output, schema=[schema], **options)
        return report, output.exists() and Generator.load(grammar=output, domain="parcels")

    return learned
