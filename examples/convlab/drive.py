"""Have ConvLab-3's own PipelineAgent talk through nlgpipe. Run this with the Python that has ConvLab:

    python examples/convlab/drive.py                              if nlgpipe is installed there too
    python examples/convlab/drive.py --url http://localhost:8000  if it is served from another

ConvLab's policies need data that its package lacks, so the policy here replays actions: those below, or with
--dialogues the system turns of a unified-format file.
"""

import argparse
import json
import os
from importlib.metadata import version
from pathlib import Path

from convlab.dialog_agent import PipelineAgent
from convlab.policy import Policy
from remote_nlg import RemoteNLG

ACTIONS = [
    [["Inform", "Hotel", "Choice", 12], ["Request", "Hotel", "Area", "?"]],
    [["request", "hotel", "area", ""]],
    [["NoOffer", "Hotel", "Area", "east"], ["NoOffer", "Hotel", "Stars", "5"]],
    {
        "categorical": [{"intent": "inform", "domain": "hotel", "slot": "price range", "value": "cheap"}],
        "non-categorical": [{"intent": "recommend", "domain": "hotel", "slot": "name", "value": "Alder Lodge"}],
        "binary": [{"intent": "request", "domain": "hotel", "slot": "book day"}],
    },
    [["Book", "Booking", "Ref", "7GAWK763"], ["Request", "Taxi", "Leave", "?"]],
    [{"intent": "bye", "domain": "general", "slot": "", "value": ""}],
]


class Replay(Policy):
    def __init__(self, actions):
        self.actions, self.info_dict = actions, {}

    def init_session(self):
        self.left = iter(self.actions)

    def predict(self, state):
        return next(self.left)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--url")
    parser.add_argument("--dialogues", type=Path)
    arguments = parser.parse_args()
    if arguments.url:
        nlg = RemoteNLG(arguments.url, os.environ.get("NLGPIPE_TOKEN"))
    else:
        from nlgpipe.convlab import ConvLabNLG

        nlg = ConvLabNLG()
    sessions = [ACTIONS]
    if arguments.dialogues:
        dialogues = json.loads(arguments.dialogues.read_text(encoding="utf-8"))
        sessions = [[turn["dialogue_acts"] for turn in d["turns"] if turn["speaker"] == "system"] for d in dialogues]

    policy = Replay([])
    agent = PipelineAgent(None, None, policy, nlg, "sys")
    for policy.actions in sessions:
        agent.init_session()
        for _ in policy.actions:
            text = agent.response([])
            assert text and agent.agent_saves[-1]["nlg"]["text"] == text
            print(text)
    print(f"ConvLab {version('convlab')} said {agent.turn:,} turns through {type(nlg).__name__}")


if __name__ == "__main__":
    main()
