"""The steps of gradient descent, over any number of processes, with checkpoints."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from accelerate import Accelerator
from attrs import frozen
from torch import Tensor

from nlgpipe.realizers.neural.store import read_tensors, write_tensors
from nlgpipe.tools.training.model import TrainableModel
from nlgpipe.tools.training.packing import Row, Tensors, tensors_of

_WARM_UP = 0.05
_SECONDS_A_REPORT = 15


@frozen
class Timing:
    """When to write a checkpoint, and when to write one and stop. `deadline` is a reading of `time.monotonic`."""

    checkpoint_seconds: float
    deadline: float


def run_steps(
    model: TrainableModel,
    batches: Sequence[Sequence[Row]],
    learning_rate: float,
    accelerator: Accelerator,
    checkpoint: Path,
    timing: Timing,
    report: Callable[[str], None],
) -> float | None:
    """Returns the loss per token of the last tenth of the steps, or None if the deadline came before the last step.

    It resumes from the checkpoint if there is one, and makes at least one step however late it is.
    """
    model.to(accelerator.device)
    optimizer = torch.optim.AdamW(
        model.trained().values(), learning_rate, betas=(0.9, 0.98), weight_decay=0, fused=True
    )
    losses = _resume(checkpoint, model, optimizer) if checkpoint.exists() else []
    if first := len(losses):
        report(f"going on from step {first}")
    # The wrappers average the gradients of the processes.
    wrapped_model, wrapped_optimizer = accelerator.prepare(model, optimizer)
    sizes = [sum(len(example.target) for row in batch for example in row) for batch in batches]
    # Every token weighs the same, whichever batch it is in.
    scale = accelerator.num_processes * len(sizes) / sum(sizes)
    started = saved = reported = time.monotonic()
    for step in range(first, len(batches)):
        optimizer.param_groups[0]["lr"] = learning_rate * _schedule(step, len(batches))
        own = batches[step][accelerator.process_index :: accelerator.num_processes]
        # A process that is left without a row must still join in the averaging, with a gradient of 0.
        tensors = Tensors(*(tensor.to(accelerator.device) for tensor in tensors_of(own or batches[step][:1])))
        loss = wrapped_model(tensors, step) * bool(own)
        accelerator.backward(loss * scale)
        accelerator.clip_grad_norm_(model.trained().values(), 1.0)
        wrapped_optimizer.step()
        wrapped_optimizer.zero_grad()
        now, done = time.monotonic(), step + 1
        # All processes stop if one is late.
        shared = torch.stack([loss.detach(), loss.new_tensor(now >= timing.deadline)])
        total, late = accelerator.reduce(shared, "sum").tolist()
        losses.append(total)
        stops = late or done == len(batches)
        if accelerator.is_main_process and (stops or now - saved >= timing.checkpoint_seconds):
            _save(checkpoint, model, optimizer, losses)
            saved = now
        if stops or now - reported >= _SECONDS_A_REPORT:
            seconds, reported = now - started, now
            examples = sum(len(row) for batch in batches[first:done] for row in batch)
            report(
                f"step {done} of {len(batches)}: loss {_recent_loss(losses, sizes, 20):.3f}, "
                f"{examples / seconds:.1f} examples a second, "
                f"{(len(batches) - done) * seconds / (done - first) / 60:.0f} minutes left"
            )
        if late and done < len(batches):
            return None
    return _recent_loss(losses, sizes, max(1, len(batches) // 10))


def _schedule(step: int, steps: int) -> float:
    """The share of the learning rate: a short rise, then a straight fall to 0."""
    return min((step + 1) / (1 + _WARM_UP * steps), (steps - step) / steps)


def _recent_loss(losses: Sequence[float], sizes: Sequence[int], steps: int) -> float:
    return sum(losses[-steps:]) / sum(sizes[: len(losses)][-steps:])


def _save(path: Path, model: TrainableModel, optimizer: torch.optim.Optimizer, losses: list[float]) -> None:
    tensors: dict[str, Tensor] = {}
    for name, weight in model.trained().items():
        tensors |= {name: weight} | {f"{name}/{part}": value for part, value in optimizer.state[weight].items()}
    write_tensors(path, tensors, losses)


def _resume(path: Path, model: TrainableModel, optimizer: torch.optim.Optimizer) -> list[float]:
    tensors, losses = read_tensors(path)
    state = optimizer.state_dict()
    for number, (name, weight) in enumerate(model.trained().items()):
        weight.data.copy_(tensors[name])
        if parts := {key.partition("/")[2]: value for key, value in tensors.items() if key.startswith(f"{name}/")}:
            state["state"][number] = parts
    optimizer.load_state_dict(state)
    return list(losses)
