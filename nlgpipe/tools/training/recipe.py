"""All that decides what a training run makes."""

from attrs import frozen


@frozen
class Recipe:
    """A `rank` of 0 trains the base's own weights in place of LoRA.

    The semantic styles come from `styles`, a folder of corpora from each of which `sentences` are taken, or from
    `styles_from`, a trained model whose classifiers label the texts.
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
