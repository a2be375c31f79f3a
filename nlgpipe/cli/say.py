"""`nlgpipe say`, `plans` and `batch`."""

import gc
import json
import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from nlgpipe import Generator
from nlgpipe.acts.formats import read_placed
from nlgpipe.acts.formats.jsonl import read_lazily
from nlgpipe.acts.reader import parse_turn
from nlgpipe.cli.options import (
    ActsArgument,
    FormatOption,
    IntentOption,
    JsonOption,
    RealizerOption,
    encoding_option,
    generator_options,
)
from nlgpipe.cli.streaming import Stream, say_chunk
from nlgpipe.errors import TurnError
from nlgpipe.options import Stage
from nlgpipe.output.settings import ENGLISH_USED
from nlgpipe.planning.sentence.planner import PLANS

_MOST_JOBS = 256
# Enough that no worker runs dry while a slow chunk holds up the output.
_CHUNKS_A_JOB = 4


@generator_options(Stage.ALL)
def say(
    options: dict[str, Any],
    acts: ActsArgument,
    as_json: JsonOption = False,
    intent: IntentOption = None,
    realizer: RealizerOption = "syntax",
) -> None:
    """Say one turn."""
    nlg = Generator.load(realizer=realizer, **options)
    turn = None
    try:
        turn = parse_turn(acts, "ACTS")
        result = nlg.say(turn, intent=intent)
    except TurnError as error:
        if as_json:
            print_json({"id": turn and turn.id, "error": str(error)})
        raise
    if as_json:
        print_json(result.to_json())
        return
    print(result.speech or result.text)
    if result.fallback and (realizer != "syntax" or result.fallback.endswith(ENGLISH_USED)):
        print(f"fallback: {result.fallback}", file=sys.stderr)
    if unmet := [name for name, met in result.styles.items() if not met]:
        print(f"style not met: {', '.join(unmet)}", file=sys.stderr)


@generator_options(Stage.READING | Stage.PLANNING)
def plans(
    options: dict[str, Any],
    acts: ActsArgument,
    n: Annotated[int, typer.Option("-n", metavar="N", help="The most alternatives to show.")] = PLANS,
    as_json: JsonOption = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Trace each phrase to its grammar line, and each score to its parts.")
    ] = False,
    intent: IntentOption = None,
) -> None:
    """Show a turn's alternatives, best first, with their scores and sp-trees."""
    from attrs import evolve

    from nlgpipe.cli.drawing import draw
    from nlgpipe.tools.authoring.explanation import explanations

    nlg = Generator.load(**options)
    turn = parse_turn(acts, "ACTS")
    stages = nlg.stages(evolve(turn, intent=intent or turn.intent), n)
    explained = explanations(nlg, stages) if explain else iter(())
    for place, alternative in enumerate(stages.alternatives, 1):
        explanation = next(explained, None)
        if as_json:
            print_json(alternative.to_json() | (explanation.to_json() if explanation else {}))
        else:
            draw(place, alternative, explanation)


@encoding_option
@generator_options(Stage.ALL)
def batch(
    options: dict[str, Any],
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="Turns; standard input by default.")] = None,
    file_format: FormatOption = "jsonl",
    jobs: Annotated[
        int,
        typer.Option("--jobs", metavar="N", min=0, max=_MOST_JOBS, help="Processes to use; 0 is one for each core."),
    ] = 1,
    realizer: RealizerOption = "syntax",
) -> None:
    """Say many turns: a JSON result for each, in order. A bad turn does not stop the rest."""
    load = partial(_load_for_batch, realizer=realizer, **options)
    items = read_lazily(file) if file_format.lower() == "jsonl" else read_placed(file, file_format)
    if jobs == 1:
        nlg = load()
        stream = Stream(lambda chunk: partial(say_chunk, nlg, chunk))
        stream.run(items)
    else:
        from nlgpipe.cli.workers import cores, workers

        jobs = jobs or cores()
        with workers(load, jobs) as submit:
            stream = Stream(submit, ahead=_CHUNKS_A_JOB * jobs)
            stream.run(items)
    if stream.failed:
        raise TurnError(f'{stream.failed:,} of {stream.total:,} turns failed; their results have an "error"')


def _load_for_batch(**options: Any) -> Generator:
    if options["realizer"] in ("syntax", "template"):
        # These leave few cycles behind, so the garbage collector would mostly walk through the caches.
        gc.set_threshold(100_000)
    return Generator.load(**options)


def print_json(record: dict[str, Any]) -> None:
    """One line, at once, and in ASCII, so that no reader takes a character in a value for a line end."""
    print(json.dumps(record), flush=True)
