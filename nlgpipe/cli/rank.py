"""`nlgpipe rank`: rate alternatives, learn a ranker from the ratings, and measure it."""

import json
import logging
import sys
from pathlib import Path
from typing import Annotated

import typer
from attrs import asdict, evolve

from nlgpipe.cli.options import DomainOption, GrammarOption, RankerOption, SchemaOption, SeedOption, encoding_option
from nlgpipe.errors import FileError, OptionError, TurnError
from nlgpipe.planning.sentence.planner import PLANS

app = typer.Typer(help="Rate alternatives, and train and measure the ranker.", no_args_is_help=True)

_SOURCES = "Ratings files or their folders, filled-in sheets, CSV files of rated texts, or SGD folders."
_Sources = Annotated[list[Path], typer.Argument(metavar="RATINGS...", help=_SOURCES)]
_Rounds = Annotated[int, typer.Option(min=1, help="Rounds of boosting.")]


@app.command()
@encoding_option
def sheet(
    turns: Annotated[Path, typer.Argument(help="JSON turns, a line each; or a ratings file, for another sheet of it.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The sheet to write, NAME.csv.")],
    n: Annotated[int, typer.Option("-n", min=2, help="The most alternatives for one turn.")] = PLANS,
    domain: DomainOption = None,
    schema: SchemaOption = None,
    grammar: GrammarOption = None,
    ranker: RankerOption = None,
    seed: SeedOption = 0,
) -> None:
    """Write shuffled alternatives to NAME.csv for rating, and their trees to NAME.ratings.jsonl."""
    from nlgpipe import Generator
    from nlgpipe.acts.formats import BadTurn, read_placed
    from nlgpipe.ranking.ratings import store
    from nlgpipe.ranking.ratings.collection import Collection, Item
    from nlgpipe.ranking.ratings.sheet import check_unused, ratings_path, spread, write_sheet

    if output.suffix.lower() != ".csv":
        raise OptionError(f"{output}: a sheet's name must end in .csv")
    check_unused(output)
    failed = False
    if turns.is_file() and store.is_ratings_file(turns):
        ratings, collection = turns, store.load(turns)
    else:
        nlg = Generator.load(domain=domain, schema=schema, grammar=grammar, ranker=ranker, seed=seed)
        items = []
        for place, turn in read_placed(turns):
            try:
                if isinstance(turn, BadTurn):
                    raise TurnError(turn.error.removeprefix(f"{place}: "))
                stages = nlg.stages(turn, max(n, PLANS))
                examples = spread([alternative.example for alternative in stages.alternatives], n)
                items.append(Item.of(evolve(stages.turn, domain=turn.domain or domain), examples))
            except TurnError as error:
                print(f"{place}: {error}", file=sys.stderr)
                failed = True
        ratings = ratings_path(output)
        collection = Collection(item for item in items if len(item.alternatives) > 1)
        if not collection.items:
            raise TurnError(f"{turns}: no turn has two or more alternatives to rate")
        known = store.load(ratings).alternatives().keys() if ratings.exists() else set()
        store.append(ratings, [item for item in collection.items if not item.alternatives.keys() <= known])
    write_sheet(output, collection.items, seed)
    counts = f"{len(collection.alternatives()):,} alternatives for {len(collection.items):,} turns"
    print(f"Wrote {counts} to {output}. Their trees are in {ratings}.", file=sys.stderr)
    if failed:
        raise typer.Exit(1)


@app.command()
@encoding_option
def rate(
    ratings: Annotated[Path, typer.Argument(help="A ratings file, or a sheet beside one.")],
    judge: Annotated[str | None, typer.Option(help="Who rates. Default: the sheet's name, or your login name.")] = None,
    filled: Annotated[Path | None, typer.Option("--sheet", help="Take the ratings from this filled-in sheet.")] = None,
    model_labelled: Annotated[
        bool, typer.Option("--model-labelled", help="The judge is a model. Reports and rankers will say so.")
    ] = False,
) -> None:
    """Rate alternatives from 1 to 5 in the terminal, stopping and resuming freely, or read in a sheet."""
    from nlgpipe.ranking.ratings import sheet, store, terminal
    from nlgpipe.ranking.ratings.collection import judge_name

    if ratings.suffix.lower() == ".csv":
        ratings = sheet.ratings_beside(ratings, sheet.sheet_rows(ratings))
    judge = judge_name(judge or "") or judge_name(filled.stem if filled else terminal.login_name())
    if filled is None:
        terminal.rate(ratings, judge, sys.stdin, sys.stderr, model_labelled=model_labelled)
        return
    collection = store.load(ratings)
    given = sheet.ratings_in(sheet.sheet_rows(filled), collection, judge, model_labelled=model_labelled)
    if not given:
        raise FileError(f'{filled}: no row has anything in the column "rating"')
    before = collection.by_judge().get(judge, {})
    newly_marked = model_labelled and judge not in collection.model_judges()
    store.append(ratings, [r for r in given if newly_marked or before.get(r.alternative) != r.value])
    new = sum(r.alternative not in before for r in given)
    changed = sum(before.get(r.alternative, r.value) != r.value for r in given)
    print(f"Read {len(given):,} ratings by {judge}: {new:,} new, {changed:,} changed.", file=sys.stderr)


@app.command()
@encoding_option
def train(
    sources: _Sources,
    output: Annotated[Path, typer.Option("--output", "-o", help="The ranker file to write.")],
    ranker: Annotated[Path | None, typer.Option(help="The ranker to build on, in place of the default one.")] = None,
    from_scratch: Annotated[bool, typer.Option("--from-scratch", help="Build on the grammar's priors alone.")] = False,
    rounds: _Rounds = 1000,
    note: Annotated[str | None, typer.Option(help="Text for the ranker's card, such as the data's licence.")] = None,
) -> None:
    """Learn a ranker from ratings, on top of the default ranker unless told otherwise."""
    from nlgpipe.ranking.ranker import Ranker
    from nlgpipe.ranking.ratings.sources import learn

    if from_scratch and ranker:
        raise OptionError("give --ranker or --from-scratch, not both")
    _check_replaceable(output)
    base = None if from_scratch else Ranker.load(ranker)
    learned = learn(sources, base, rounds=rounds, note=note)
    learned.save(output)
    examples = f"{learned.card['training']['examples']:,} rated alternatives"
    mark = " It rests on model-labelled ratings." if learned.card["model_labelled"] else ""
    print(f"Learned from {examples} and wrote {len(learned.rules):,} rules to {output}.{mark}", file=sys.stderr)


def _check_replaceable(output: Path) -> None:
    """Refuses to overwrite a file that is not a ranker, since it may hold someone's ratings."""
    from nlgpipe.ranking.ranker import Ranker

    if not output.parent.is_dir():
        raise FileError(f"{output}: there is no folder {output.parent}")
    if output.exists() and output.stat().st_size:
        try:
            Ranker.load(output)
        except FileError:
            raise FileError(f"{output}: this exists and is not a ranker; choose another name") from None


@app.command()
@encoding_option
def evaluate(
    sources: _Sources,
    train_on: Annotated[
        list[Path] | None, typer.Option(help="Train on this and test on all of RATINGS, without folds. Repeatable.")
    ] = None,
    by_domain: Annotated[bool, typer.Option("--by-domain", help="Hold out one domain at a time.")] = False,
    ranker: Annotated[Path | None, typer.Option(help='Also score this ranker file, or "default".')] = None,
    rounds: _Rounds = 1000,
    plot: Annotated[Path | None, typer.Option(help="Draw the paper's Figure 7 in a .png, .svg or .pdf.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Run SPoT's experiment: five folds by text plan, each feature set against baselines and the best pick."""
    from nlgpipe.ranking.ranker import Ranker
    from nlgpipe.ranking.ratings.sources import read_feedback
    from nlgpipe.tools.evaluation import spot, spot_report

    if train_on and by_domain:
        raise OptionError("give --train-on or --by-domain, not both")
    if plot:
        spot_report.check_plot(plot)
    given = Ranker.load(None if ranker == Path("default") else ranker) if ranker else None
    feedback, other = read_feedback(sources), read_feedback(train_on) if train_on else None
    result = spot.evaluate(feedback, train_on=other, by_domain=by_domain, ranker=given, rounds=rounds)
    print(json.dumps(asdict(result)) if as_json else spot_report.report(result))
    if result.warning:
        logging.getLogger("nlgpipe").warning("%s", result.warning)
    if plot:
        spot_report.plot(result, plot)


@app.command()
def rules(
    ranker: Annotated[Path | None, typer.Argument(help="A ranker file. Default: the bundled ranker.")] = None,
    n: Annotated[int, typer.Option("-n", min=1, help="Rules in each table.")] = 8,
) -> None:
    """Show the rules that move a score most, as the paper's Figures 8 and 9 do."""
    from nlgpipe.ranking.ranker import Ranker, rule_tables
    from nlgpipe.ranking.ratings.terminal import printable

    print("\n".join(map(printable, rule_tables(Ranker.load(ranker), n))))
