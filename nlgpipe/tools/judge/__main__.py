"""python -m nlgpipe.tools.judge: trains the judge of the checker `model`, and chooses its threshold."""

import logging
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Annotated

import typer
from attrs import evolve

from nlgpipe.check.model.network import BASE
from nlgpipe.check.model.store import Settings, read_judge, write_judge
from nlgpipe.tools.judge.corpora import from_services, from_sgd, read_lines
from nlgpipe.tools.judge.examples import Example
from nlgpipe.tools.judge.scoring import scores
from nlgpipe.tools.judge.texts import EDITS
from nlgpipe.tools.judge.training import Trainer

_STEPS_A_SAVE = 100

app = typer.Typer(help=__doc__, add_completion=False)


@app.command()
def train(
    services: Annotated[Path, typer.Argument(exists=True, help="A folder such as corpora/services/train.")],
    labelled: Annotated[Path, typer.Argument(exists=True, help="Edits of its replies, with their verdicts.")],
    output: Annotated[Path, typer.Option("-o", help="The folder to write.")],
    sgd: Annotated[Path | None, typer.Option(exists=True, help="SGD's train folder.")] = None,
    start: Annotated[Path | None, typer.Option(exists=True, help="A judge to go on from.")] = None,
    replies: Annotated[int, typer.Option(min=0, help="How many of the services' other replies to use.")] = 3200,
    sgd_replies: Annotated[int, typer.Option(min=0, help="How many of SGD's replies to use.")] = 200,
    minutes: Annotated[float, typer.Option(min=0.001, help="The CPU time to train for.")] = 31,
    base: str = BASE,
    seed: int = 0,
) -> None:
    """Trains a judge. The folder is usable from the first hundred steps on, and then needs `calibrate`."""
    random = Random(seed)
    twins = list(from_services(services, read_lines(labelled), replies, random))
    twins += from_sgd(sgd, sgd_replies, random) if sgd else ()
    fit(Trainer(base, seed, read_judge(start)[1] if start else None), twins, minutes, base, output)


def fit(trainer: Trainer, twins: Sequence[Sequence[Example]], minutes: float, base: str, output: Path) -> None:
    kinds = dict(Counter(example.fault or "faithful" for some in twins for example in some).most_common())
    seen, losses = 0, []
    for done, size, loss in trainer.fit(twins, 60 * minutes):
        seen += size
        losses.append(loss)
        if done == 1 or not len(losses) % _STEPS_A_SAVE:
            loss = round(fmean(losses[-_STEPS_A_SAVE:]), 3)
            training = {"examples": kinds, "steps": len(losses), "seen": seen, "loss": loss}
            write_judge(output, Settings(base, 0.0, EDITS["stand_ins"], training), trainer.weights)
            typer.echo(f"{done:.0%}: {seen:,} examples, loss {loss}", err=True)


@app.command()
def calibrate(
    judge: Annotated[Path, typer.Argument(exists=True, help="A judge's folder.")],
    services: Annotated[Path, typer.Argument(exists=True, help="A folder such as corpora/services/dev.")],
    labelled: Annotated[Path, typer.Argument(exists=True, help="Texts for its services, with their verdicts.")],
    false_passes: Annotated[
        float, typer.Option(min=0, max=0.5, help="The share of unfaithful texts to let pass.")
    ] = 0.015,
) -> None:
    """Sets a judge's threshold, from texts that it was not trained on."""
    scored = list(scores(judge, services, read_lines(labelled)))
    unfaithful = sorted(score for line, _, score in scored if not line["faithful"])
    threshold = round(unfaithful[int(false_passes * len(unfaithful))] - 0.01, 2)
    settings, weights = read_judge(judge)
    write_judge(judge, evolve(settings, threshold=threshold), weights)
    passed = fmean(score <= threshold for line, _, score in scored if line["faithful"])
    typer.echo(f"threshold {threshold}: {passed:.1%} of the faithful texts pass")


if __name__ == "__main__":
    logging.getLogger("nlgpipe").setLevel(logging.ERROR)
    app()
