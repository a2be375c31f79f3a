"""Examples as rows of tokens in which a shared prompt stands once.

A row is a prefix tree, laid out flat. The examples `a b c` and `a b d` make the row `a b c d`, where `d` has
position 2 and attends to `a b d`. The loss is the same as if each example had a row of its own.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor

from nlgpipe.errors import OptionError
from nlgpipe.realizers.neural.tokens import PLACEHOLDERS, Coder
from nlgpipe.tools.training.pairs import Pair
from nlgpipe.tools.training.recipe import Recipe

# Attention costs the square of this. An example that is longer gets a row to itself.
_TOKENS_A_ROW = 160
# More texts would save little. With fewer prompts, the model learns slowly to read them.
_TEXTS_A_PROMPT, _PROMPTS_A_STEP = 8, 4


class Example(NamedTuple):
    prompt: tuple[int, ...]
    target: tuple[int, ...]

    def prefixes(self) -> list[tuple[int, ...]]:
        """One for each token that the model reads, which is all but the last."""
        tokens = self.prompt + self.target
        return [tokens[:end] for end in range(1, len(tokens))]


Row = list[Example]


class Tensors(NamedTuple):
    """`tokens` and `positions` are rows by columns. `visible[r, i, j]` is whether column i attends to column j.

    `labels` are the targets' tokens, and `places` tell which token, counted through all rows, predicts each.
    """

    tokens: Tensor
    positions: Tensor
    visible: Tensor
    places: Tensor
    labels: Tensor


def batches_of(pairs: Sequence[Pair], coder: Coder, recipe: Recipe, positions: int) -> list[list[Row]]:
    """The rows of each step, which has `recipe.batch_size` examples or, since rows stay whole, a few more."""
    random = Random(recipe.seed)
    groups = list(_groups(pairs, coder, recipe, positions, random))
    if (count := sum(map(len, groups))) < recipe.batch_size:
        raise OptionError(f"{count} examples fit the base model's {positions} positions, which is less than a batch")
    random.shuffle(groups)
    rows = _packed(groups, recipe.batch_size)
    random.shuffle(rows)
    # Rows of one length go together, and then need no padding.
    rows.sort(key=lambda row: len(_columns(row)))
    batches: list[list[Row]] = [[]]
    for row in rows:
        if sum(map(len, batches[-1])) >= recipe.batch_size:
            batches.append([])
        batches[-1].append(row)
    random.shuffle(batches)
    return batches


def tensors_of(rows: Sequence[Row]) -> Tensors:
    trees = [_columns(row) for row in rows]
    width = max(map(len, trees))
    tokens, positions = (torch.zeros(len(rows), width, dtype=torch.long) for _ in range(2))
    # Padding attends to itself, so that no softmax is over nothing.
    visible = torch.eye(width, dtype=torch.bool).repeat(len(rows), 1, 1)
    places, labels = list[int](), list[int]()
    for number, (row, columns) in enumerate(zip(rows, trees, strict=True)):
        tokens[number, : len(columns)] = torch.tensor([prefix[-1] for prefix in columns])
        positions[number, : len(columns)] = torch.tensor([len(prefix) - 1 for prefix in columns])
        for example in row:
            path = torch.tensor([columns[prefix] for prefix in example.prefixes()])
            visible[number, path[:, None], path] = path[:, None] >= path
            places += (number * width + path[len(example.prompt) - 1 :]).tolist()
            labels += example.target
    return Tensors(tokens, positions, visible, torch.tensor(places), torch.tensor(labels))


def _columns(examples: Iterable[Example]) -> dict[tuple[int, ...], int]:
    """The column of each distinct prefix's last token."""
    distinct = dict.fromkeys(prefix for example in examples for prefix in example.prefixes())
    return {prefix: column for column, prefix in enumerate(distinct)}


def _groups(pairs: Sequence[Pair], coder: Coder, recipe: Recipe, positions: int, random: Random) -> Iterator[Row]:
    """Examples that have the same input, as many together as fit a row."""
    by_input: dict[tuple[str, str], list[Pair]] = defaultdict(list)
    for pair in random.sample(pairs, len(pairs)):
        by_input[pair.input, pair.source].append(pair)
    most = min(_TEXTS_A_PROMPT, max(1, recipe.batch_size // _PROMPTS_A_STEP))
    for waiting in by_input.values():
        while waiting:
            # A draft may have its values in any order, so no number must gain a meaning. The schema counts them up.
            numbers = range(PLACEHOLDERS)
            numbering = random.sample(numbers, PLACEHOLDERS) if "draft" in recipe.inputs else numbers
            group: Row = []
            while waiting and len(group) < most:
                example = _example(waiting[-1], coder, numbering)
                if group and len(_columns([*group, example])) > _TOKENS_A_ROW:
                    break
                waiting.pop()
                if len(example.prompt) + len(example.target) <= positions:
                    group.append(example)
            if group:
                yield group


def _example(pair: Pair, coder: Coder, numbering: Sequence[int]) -> Example:
    prompt = coder.prompt(pair.input, pair.styles, pair.source, numbering)
    return Example(tuple(prompt), (*coder.encode(f" {pair.target}", numbering), coder.end))


def _packed(groups: Sequence[Row], most_examples: int) -> list[Row]:
    """Best fit: each group, the longest first, goes into the fullest row that has room for it."""
    rows: list[Row] = []
    by_room: dict[int, list[Row]] = defaultdict(list)
    for length, group in sorted(((len(_columns(group)), group) for group in groups), key=lambda item: -item[0]):
        rooms = (room for room in range(length, _TOKENS_A_ROW) if by_room[room])
        room = next((room for room in rooms if len(by_room[room][-1]) + len(group) <= most_examples), _TOKENS_A_ROW)
        if room == _TOKENS_A_ROW:
            rows.append([])
        row = rows[-1] if room == _TOKENS_A_ROW else by_room[room].pop()
        row += group
        by_room[room - length].append(row)
    return rows
