"""A ConvLab NLG module that calls `nlgpipe serve`, for a Python too old for nlgpipe. Copy it; it needs nothing else."""

import json
from urllib.error import HTTPError
from urllib.request import Request, urlopen


class RemoteNLG:
    def __init__(self, url="http://localhost:8000", token=None):
        self.url = f"{url.rstrip('/')}/convlab/nlg"
        self.headers = {"Content-Type": "application/json", **({"Authorization": f"Bearer {token}"} if token else {})}
        self.init_session()

    def init_session(self):
        self.context, self.info_dict = [], {}

    def generate(self, action, **_):
        body = json.dumps({"action": action, "context": self.context}, default=str).encode()
        try:
            with urlopen(Request(self.url, body, self.headers), timeout=60) as answer:
                self.info_dict = json.load(answer)
        except HTTPError as refusal:
            raise ValueError(refusal.read().decode()) from None
        self.context = [*self.context[-19:], {"action": action, "text": self.info_dict["text"]}]
        return self.info_dict["text"]
