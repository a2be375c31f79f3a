"""`nlgpipe say`, `plans` and `batch`."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from nlgpipe import Generator
from nlgpipe.acts.records import parse_turn
from nlgpipe.cli.options import (
    ActsArgument,
    BeamsOption,
    CacheOption,
    ConstraintsOption,
    DeviceOption,
    DomainOption,
    FallbackOption,
    FormatOption,
    GrammarOption,
    InputOption,
    IntentOption,
    JsonOption,
    MethodOption,
    ModelOption,
    PrecisionOption,
    RankerOption,
    RealizerOption,
    SchemaOption,
    SeedOption,
    StrictOption,
    StyleOption,
    TemplatesOption,
    VarietyOption,
)
from nlgpipe.cli.streaming import Stream
from nlgpipe.errors import TurnError
from nlgpipe.formats import read_placed
from nlgpipe.sentenceplan.planner import PLANS


def say(
    acts: ActsArgument,
    as_json: JsonOption = False,
    domain: DomainOption = None,
    intent: IntentOption = None,
    schema: SchemaOption = None,
    grammar: GrammarOption = None,
    realizer: RealizerOption = "syntax",
    style: StyleOption = None,
    strict: StrictOption = False,
    templates: TemplatesOption = None,
    ranker: RankerOption = None,
    seed: SeedOption = 0,
    variety: VarietyOption = 0.0,
    fallback: FallbackOption = True,
    cache: CacheOption = True,
    model: ModelOption = None,
    method: MethodOption = None,
    device: DeviceOption = None,
    input: InputOption = None,
    constraints: ConstraintsOption = True,
    beams: BeamsOption = None,
    precision: PrecisionOption = None,
) -> None:
    """Say one turn."""
    nlg = Generator.load(
        domain=domain,
        schema=schema,
        grammar=grammar,
        realizer=realizer,
        style=style or (),
        strict=strict,
        templates=templates,
        ranker=ranker,
        seed=seed,
        variety=variety,
        fallback=fallback,
        cache=cache,
        model=model,
        method=method,
        device=device,
        input=input,
        constraints=constraints,
        beams=beams,
        precision=precision,
    )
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
    print(result.text)
    if result.fallback and realizer != "syntax":
        print(f"fallback: {result.fallback}", file=sys.stderr)
    if unmet := [name for name, met in result.styles.items() if not met]:
        print(f"style not met: {', '.join(unmet)}", file=sys.stderr)


def plans(
    acts: ActsArgument,
    n: Annotated[int, typer.Option("-n", metavar="N", help="The most alternatives to show.")] = PLANS,
    as_json: JsonOption = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Trace each phrase to its grammar line, and each score to its parts.")
    ] = False,
    domain: DomainOption = None,
    intent: IntentOption = None,
    schema: SchemaOption = None,
    grammar: GrammarOption = None,
    style: StyleOption = None,
    strict: StrictOption = False,
    ranker: RankerOption = None,
    seed: SeedOption = 0,
) -> None:
    """Show a turn's alternatives, best first, with their scores and sp-trees."""
    from attrs import evolve

    from nlgpipe.authoring.explanation import explanations
    from nlgpipe.cli.drawing import draw

    nlg = Generator.load(
        domain=domain, schema=schema, grammar=grammar, style=style or (), strict=strict, ranker=ranker, seed=seed
    )
    turn = parse_turn(acts, "ACTS")
    turn = evolve(turn, intent=intent or turn.intent)
    explained = explanations(nlg, turn, n) if explain else iter(())
    for place, alternative in enumerate(nlg.plans(turn, n), 1):
        explanation = next(explained, None)
        if as_json:
            print_json(alternative.to_json() | (explanation.to_json() if explanation else {}))
        else:
            draw(place, alternative, explanation)


def batch(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="Turns; standard input by default.")] = None,
    file_format: FormatOption = "jsonl",
    domain: DomainOption = None,
    schema: SchemaOption = None,
    grammar: GrammarOption = None,
    realizer: RealizerOption = "syntax",
    style: StyleOption = None,
    strict: StrictOption = False,
    templates: TemplatesOption = None,
    ranker: RankerOption = None,
    seed: SeedOption = 0,
    variety: VarietyOption = 0.0,
    fallback: FallbackOption = True,
    cache: CacheOption = True,
    model: ModelOption = None,
    method: MethodOption = None,
    device: DeviceOption = None,
    input: InputOption = None,
    constraints: ConstraintsOption = True,
    beams: BeamsOption = None,
    precision: PrecisionOption = None,
) -> None:
    """Say many turns: a JSON result for each, in order. A bad turn does not stop the rest."""
    nlg = Generator.load(
        domain=domain,
        schema=schema,
        grammar=grammar,
        realizer=realizer,
        style=style or (),
        strict=strict,
        templates=templates,
        ranker=ranker,
        seed=seed,
        variety=variety,
        fallback=fallback,
        cache=cache,
        model=model,
        method=method,
        device=device,
        input=input,
        constraints=constraints,
        beams=beams,
        precision=precision,
    )
    stream = Stream(nlg)
    stream.run(read_placed(file, file_format))
    if stream.failed:
        raise TurnError(f'{stream.failed:,} of {stream.total:,} turns failed; their results have an "error"')


def print_json(record: dict[str, Any]) -> None:
    """One line, at once, and in ASCII, so that no reader takes a character in a value for a line end."""
    print(json.dumps(record), flush=True)
