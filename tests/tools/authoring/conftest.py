import json
from pathlib import Path
from types import SimpleNamespace

import pytest

SCHEMA = [
    {
        "service_name": "bikes",
        "description": "Rent a bike",
        "slots": [
            {"name": "gears", "description": "Number of gears"},
            {"name": "pickup_day", "description": "Date of the pickup"},
            {"name": "lock", "description": "Whether the bike has a lock", "possible_values": ["True", "False"]},
            {"name": "frame", "description": "Kind of frame", "is_categorical": True, "possible_values": ["steel"]},
        ],
        "intents": [{"name": "RentBike", "description": "Rent a bike", "is_transactional": True}],
    }
]
BIKES = """<grammar version="1">
  <domain name="bikes" thing="bike">
    <intent name="RentBike" transactional="true"><goal>rent a bike</goal></intent>
    <slot name="gears" type="count" noun="number of gears">
      <predicate>have X gears</predicate>
    </slot>
    <slot name="pickup_day" type="date" noun="pickup day">
      <clause>the pickup is on X</clause>
    </slot>
    <slot name="lock" type="boolean" noun="lock">
      <predicate>have a lock</predicate>
    </slot>
    <slot name="frame" type="category" noun="frame"/>
  </domain>
</grammar>
"""


@pytest.fixture
def nlgpipe(run):
    """Runs a command in a folder that holds `schema.json` and a sound grammar for it, `bikes.xml`."""
    Path("schema.json").write_text(json.dumps(SCHEMA))
    Path("bikes.xml").write_text(BIKES)

    def nlgpipe(*arguments):
        status, out, err = run(*arguments)
        return SimpleNamespace(status=status, out=out, err=err, lines=out.splitlines())

    return nlgpipe
