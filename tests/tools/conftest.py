import json

import pytest


@pytest.fixture
def log(write):
    """Writes turns, given as records or as act strings of the travel domain."""

    def log(*turns, name="log.jsonl"):
        records = (turn if isinstance(turn, dict) else {"domain": "travel", "acts": turn} for turn in turns)
        return write(name, "".join(json.dumps(record) + "\n" for record in records))

    return log


@pytest.fixture
def plug_in(monkeypatch):
    """Offers a function from a draft to its texts as a realizer of some name. Gives the drafts that it gets."""
    from nlgpipe import generator
    from nlgpipe.realizers import Wording

    offered, load = {}, generator.load_realizer
    monkeypatch.setattr(generator, "load_realizer", lambda n, o: offered[n](o) if n in offered else load(n, o))

    def plug_in(name, texts):
        drafts = []

        class Realizer:
            # Only the places of its values are checked, so that a test may give it any words.
            reviewed = True
            own_styles = ("cheer",)

            def __init__(self, options):
                self.options = options

            def realize(self, draft):
                drafts.append((draft, self.options.neural))
                return [Wording.parse(text) for text in texts(draft)]

        offered[name] = Realizer
        return drafts

    return plug_in


@pytest.fixture
def judges(monkeypatch):
    """Puts keywords in the place of the classifiers and the outside judges. Gives the texts that the latter get."""
    from nlgpipe.tools.evaluation import bootstrap, outside, style_accuracy

    cues, asked = {"formal": "Kindly", "positive": "Great", "negative": "Alas", "empathy": "Sorry", "cheer": "Yay"}, []

    def classify(texts):
        return [{style: 0.9 if cue in text else 0.1 for style, cue in cues.items()} for text in texts]

    def ask(question, texts):
        asked.extend(texts)
        cue = next(cues[style] for style, known in outside.QUESTIONS.items() if known == question)
        return [0.75 if cue in text else 0.25 for text in texts]

    monkeypatch.setattr(style_accuracy, "classifiers", lambda *_: classify)
    monkeypatch.setattr(outside, "load_asker", lambda *_: ask)
    monkeypatch.setattr(bootstrap, "RESAMPLES", 50)
    return asked


@pytest.fixture
def neural(run, plug_in, judges, monkeypatch):
    """Runs a `neural` command on a realizer that says "Kindly" for formal by ct, and "Great" for positive by any."""
    import typer

    from nlgpipe import cli
    from nlgpipe.cli.neural_evaluate import COMMANDS

    def texts(draft):
        formal = "formal" in draft.styles and drafts[-1][1].method == "ct"
        return ["Kindly. " * formal + "Great. " * ("positive" in draft.styles) + str(draft.plain()[0].wording)]

    app, drafts = typer.Typer(pretty_exceptions_enable=False, rich_markup_mode=None), plug_in("neural", texts)
    for name, command in COMMANDS.items():
        app.command(name)(command)
    monkeypatch.setattr(cli, "_app", lambda _: app)
    run.drafts = drafts
    return run
