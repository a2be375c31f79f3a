"""Have Rasa itself talk through nlgpipe. Run this with the Python of an environment that has Rasa 3.6:

    python examples/rasa/drive.py PATH/TO/nlgpipe

It starts that command's server, trains the bot in this folder, and holds a conversation through Rasa's own agent and
callback client. Then it compares the responses that have no acts with what Rasa's own generator makes of them.
"""

import asyncio
import logging
import os
import secrets
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["RASA_TELEMETRY_ENABLED"] = "false"

import rasa
from rasa.core.agent import Agent
from rasa.core.nlg import CallbackNaturalLanguageGenerator, TemplatedNaturalLanguageGenerator
from rasa.model_training import train
from rasa.shared.core.events import SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig
from rasa.utils.log_utils import configure_structlog

BOT = Path(__file__).resolve().parent
PIN = "4921"
# What the user says, and what the answer must hold.
CONVERSATION = [
    ("hello", ["Shall we book a flight?"]),
    ("I want to fly from Newark to Dallas", ["from Newark", "to Dallas", "?"]),
    ("September 1", ["on September 1", "time"]),
    ("9 am", ["at 9 am", "frequent flyer PIN"]),
    (PIN, ["economy or business"]),
    ("business", ["booked", "Newark", "Dallas", "September 1", "9 am"]),
    ("goodbye", ["enjoy the lounge"]),
]


async def converse(agent):
    for said, wanted in CONVERSATION:
        text = " ".join(message["text"] for message in await agent.handle_text(said))
        print(f"user: {said}\nbot:  {text}")
        assert all(part in text for part in wanted) and PIN not in text, wanted


async def compare(domain, endpoint):
    own, served = TemplatedNaturalLanguageGenerator(domain.responses), CallbackNaturalLanguageGenerator(endpoint)
    names = [name for name, variations in domain.responses.items() if "metadata" not in variations[0]]
    cases = [(name, channel, cabin) for name in names for channel in ("rest", "slack") for cabin in (None, "business")]
    for name, channel, cabin in cases:
        tracker = DialogueStateTracker.from_events("user", [SlotSet("cabin", cabin)], domain.slots)
        wanted = await own.generate(name, tracker, channel)
        wanted = {part: value for part, value in wanted.items() if part not in ("channel", "condition")}
        assert await served.generate(name, tracker, channel) == wanted, (name, channel, cabin)
    assert await served.generate("utter_restart", tracker, "rest") == {}
    print(f"{len(cases)} responses equal those of Rasa {rasa.__version__}'s own generator")
    message = await served.generate("utter_fare", tracker, "rest", acts="inform(price=$248)", domain="travel")
    assert "$248" in message["text"]
    print(f"acts as arguments: {message['text']}")


def main(nlgpipe):
    configure_structlog(logging.WARNING)
    token = secrets.token_urlsafe()
    command = [nlgpipe, "serve", "--port", "0", "--rasa-domain", BOT / "domain.yml"]
    server = subprocess.Popen(command, env={**os.environ, "NLGPIPE_TOKEN": token}, stderr=subprocess.PIPE, text=True)
    try:
        line = server.stderr.readline()
        assert line.startswith("serving on"), line
        endpoint = EndpointConfig(f"{line.split()[-1]}/rasa/nlg", token=token)
        with TemporaryDirectory() as scratch:
            os.chdir(scratch)
            model = train(str(BOT / "domain.yml"), str(BOT / "config.yml"), [str(BOT / "data")], scratch).model
            agent = Agent.load(model, generator=endpoint)
            asyncio.run(converse(agent))
            asyncio.run(compare(agent.domain, endpoint))
            os.chdir(BOT)
    finally:
        server.terminate()
    assert not (log := server.stderr.read()), log


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
