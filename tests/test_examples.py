import io
import runpy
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
