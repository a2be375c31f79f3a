"""The steps of gradient descent, over any number of processes, with checkpoints."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

import torch
from accelerate import Accelerator
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from nlgpipe.errors import OptionError
from nlgpipe.realizers.neural.store import read_tensors, write_tensors
from nlgpipe.realizers.neural.tokens import PLACEHOLDERS, Coder
from nlgpipe.tools.training.pairs import Pair
from nlgpipe.tools.training.recipe import Recipe
from nlgpipe.tools.training.trainee import UNSCORED, Trainee

# A prompt and its target.
Row = tuple[list[int], list[int]]

_BATCHES_SORTED = 50
_WARM_UP = 0.05
_SECONDS_A_REPORT = 15


def batches_of(pairs: Sequence[Pair], coder: Coder, recipe: Recipe, positions: int) -> list[list[Row]]:
    """Rows of like length go together. Placeholders are numbered at random, so that no number has a meaning."""
    random, rows = Random(recipe.seed), []
    for pair in random.sample(pairs, len(pairs)):
        numbering = random.sample(range(PLACEHOLDERS), PLACEHOLDERS)
        prompt = coder.prompt(pair.input, pair.styles, pair.source, numbering)
        target = [*coder.encode(f" {pair.target}", numbering), coder.end]
        if len(prompt) + len(target) <= positions:
            rows.append((prompt, target))
    if len(rows) < recipe.batch_size:
        raise OptionError(
            f"{len(rows)} examples fit the base model's {positions} positions, which is less than a batch"
        )
    size, batches = recipe.batch_size, []
    for start in range(0, len(rows), size * _BATCHES_SORTED):
        alike = sorted(rows[start : start + size * _BATCHES_SORTED], key=lambda row: len(row[0]) + len(row[1]))
        batches += [alike[first : first + size] for first in range(0, len(alike) - size + 1, size)]
    random.shuffle(batches)
    return batches


def descend(
    trainee: Trainee,
    batches: Sequence[Sequence[Row]],
    learning_rate: float,
    accelerator: Accelerator,
    checkpoint: Path,
    seconds_a_checkpoint: float,
    report: Callable[[str], None],
) -> float:
    """Goes on from the checkpoint if there is one. Returns the loss per token of the last tenth of the steps."""
    trainee.to(accelerator.device)
    optimizer = torch.optim.AdamW(trainee.trained().values(), learning_rate, betas=(0.9, 0.98), weight_decay=0)
    losses = _resume(checkpoint, trainee, optimizer) if checkpoint.exists() else []
    if first := len(losses):
        report(f"going on from step {first}")
    model, stepper = accelerator.prepare(trainee, optimizer)
    sizes = [sum(len(target) for _, target in batch) for batch in batches]
    # Every token weighs the same, whichever batch it is in. The processes' gradients are averaged.
    scale = accelerator.num_processes * len(sizes) / sum(sizes)
    started = saved = reported = time.monotonic()
    for step in range(first, len(batches)):
        optimizer.param_groups[0]["lr"] = learning_rate * _rate(step, len(batches))
        own = batches[step][accelerator.process_index :: accelerator.num_processes]
        loss = model(*(tensor.to(accelerator.device) for tensor in _tensors(own)))
        accelerator.backward(loss * scale)
        accelerator.clip_grad_norm_(trainee.trained().values(), 1.0)
        stepper.step()
        stepper.zero_grad()
        losses.append(float(accelerator.reduce(loss.detach(), "sum")))
        now, done = time.monotonic(), step + 1
        if accelerator.is_main_process and (now - saved >= seconds_a_checkpoint or done == len(batches)):
            _save(checkpoint, trainee, optimizer, losses)
            saved = now
        if now - reported >= _SECONDS_A_REPORT or done == len(batches):
            pace, reported = (done - first) / (now - started), now
            minutes = (len(batches) - done) / pace / 60
            report(
                f"step {done} of {len(batches)}: loss {_recent(losses, sizes, 20):.3f}, "
                f"{pace * len(batches[step]):.1f} examples a second, {minutes:.0f} minutes left"
            )
    return _recent(losses, sizes, max(1, len(batches) // 10))


def _rate(step: int, steps: int) -> float:
    return min((step + 1) / (1 + _WARM_UP * steps), (steps - step) / steps)


def _recent(losses: Sequence[float], sizes: Sequence[int], steps: int) -> float:
    return sum(losses[-steps:]) / sum(sizes[: len(losses)][-steps:])


def _tensors(rows: Sequence[Row]) -> tuple[Tensor, Tensor]:
    tokens = [torch.tensor(prompt + target[:-1]) for prompt, target in rows]
    labels = [torch.tensor([UNSCORED] * (len(prompt) - 1) + target) for prompt, target in rows]
    return pad_sequence(tokens, batch_first=True), pad_sequence(labels, batch_first=True, padding_value=UNSCORED)


def _save(path: Path, trainee: Trainee, optimizer: torch.optim.Optimizer, losses: list[float]) -> None:
    tensors: dict[str, Tensor] = {}
    for name, weight in trainee.trained().items():
        tensors |= {name: weight} | {f"{name}/{part}": value for part, value in optimizer.state[weight].items()}
    write_tensors(path, tensors, losses)


def _resume(path: Path, trainee: Trainee, optimizer: torch.optim.Optimizer) -> list[float]:
    tensors, losses = read_tensors(path)
    state = optimizer.state_dict()
    for number, (name, weight) in enumerate(trainee.trained().items()):
        weight.data.copy_(tensors[name])
        if parts := {key.partition("/")[2]: value for key, value in tensors.items() if key.startswith(f"{name}/")}:
            state["state"][number] = parts
    optimizer.load_state_dict(state)
    return list(losses)
