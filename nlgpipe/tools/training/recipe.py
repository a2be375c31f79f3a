"""All that decides what a training run makes."""

from attrs import frozen


@frozen
class Recipe:
    """`styles` is the folder of the style corpora, from each of which `sentences` are taken. A `rank` of 0 trains
    every weight."""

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
