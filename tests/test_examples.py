import io
import runpy
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parent.parent / "examples"


def test_the_flight_bot_books_a_flight(monkeypatch, capsys):
    said = ["from newark to dallas on september 1", "what? 3", "9 am", "to St. Louis instead", "any wifi?", "no", "yes"]
    monkeypatch.setattr(sys, "argv", ["flights.py"])
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(said)))
    runpy.run_path(str(EXAMPLES / "flights.py"), run_name="__main__")
    answers = [line for line in capsys.readouterr().out.splitlines() if line.startswith("bot: ")]
    wanted = ["leav", "from Newark to Dallas on September 1", "?", "at 9 am", "to St. Louis", "wifi", "$", "is booked"]
    assert [(part, answer) for part, answer in zip(wanted, answers, strict=True) if part not in answer] == []


def test_the_agent_asks_before_a_change_and_reports_each_result():
    delete = 'delete_release {"id": "RL50"}'
    publish = 'publish_release {"id": "RL50", "signing_key": "hunter2"}'
    typed = "\n".join(["list_releases", delete, "n", publish, "y", delete, "y", delete, "y", "delete_release {"])
    agent = EXAMPLES / "agent" / "agent.py"
    done = subprocess.run([sys.executable, agent], input=typed, capture_output=True, text=True, check=True)
    listing, declined, published, deleted, failed, refused, _ = done.stdout.split("\n")
    assert listing.startswith("> I listed the project's releases. I found 2 releases")
    assert declined.startswith("> Shall I delete release RL50? [y/N] ") and "deleted" not in declined
    assert "[y/N] I have published release RL50 with the signing key (withheld)." in published
    assert deleted == "> Shall I delete release RL50? [y/N] I have deleted release RL50."
    assert "[y/N] Sorry, I couldn't delete release RL50." in failed and "no such release" in failed
    assert refused.startswith("> That call cannot be described")
