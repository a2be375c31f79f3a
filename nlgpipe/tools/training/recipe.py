"""All that decides what a training run makes."""

from attrs import frozen


@frozen
class Recipe:
    """A `rank` of 0 trains the base's own weights in place of LoRA.

    The semantic styles come from `styles`, a folder of corpora from each of which `sentences` are taken, or from
    `styles_from`, a trained model whose classifiers label the texts. If the turns are `labelled`, each names its own.
    Training goes on from the model `start`. A text that is `filtered` must pass `checker`, or without one have the
    turn's values.
    """

    base: str
    inputs: tuple[str, ...]
    examples: int
    batch_size: int
    learning_rate: float
    rank: int
    codes: bool
    filtered: bool
    styles: str | None
    sentences: int
    seed: int
    styles_from: str | None = None
    labelled: bool = False
    start: str | None = None
    checker: str | None = None
