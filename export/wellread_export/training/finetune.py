"""Fine-tunes M-BERT on labelled passages. A killed run resumes from its last checkpoint."""

import hashlib
import random
from pathlib import Path

import torch
from tqdm import tqdm

from wellread.models.encoder import CLASSES
from wellread_export.labels.passages import Passage
from wellread_export.training.network import Network

BATCH = 32
LEARNING_RATE = 1e-4
WARM_UP = 0.06
CHECKPOINT_STEPS = 50
# Neighbouring labels are often both defensible, so a little of each target goes to its neighbour.
NEIGHBOUR = {"sound": "debunks", "debunks": "sound", "overstated": "false", "false": "overstated", "nothing": "sound"}
NEIGHBOUR_SHARE = 0.1


def finetune(network: Network, passages: list[Passage], epochs: int, checkpoints: Path) -> None:
    batches = [batch for epoch in range(epochs) for batch in _batches(network, passages, seed=epoch)]
    weights = network.trainable()
    head = [value for name, value in weights.items() if name.startswith("head.")]
    body = [value for name, value in weights.items() if not name.startswith("head.")]
    optimiser = torch.optim.AdamW([{"params": body}, {"params": head}], fused=True)
    # The name ties a checkpoint to its data, so that a different run never resumes from it.
    run = hashlib.sha256(repr((batches, list(weights))).encode()).hexdigest()[:12]
    checkpoint, done = checkpoints / f"checkpoint-{run}.pt", 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True)
        network.load_state_dict(saved["weights"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]

    progress = tqdm(range(done, len(batches)), "Fine-tuning", mininterval=10)
    for step in progress:
        position = (step + 0.5) / len(batches)
        rate = LEARNING_RATE * min(position / WARM_UP, (1 - position) / (1 - WARM_UP))
        optimiser.param_groups[0]["lr"], optimiser.param_groups[1]["lr"] = rate, 10 * rate
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
            logits = network([passage.text for passage in batches[step]])
        torch.nn.functional.cross_entropy(logits.float(), _targets(batches[step])).backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if (step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == len(batches):
            partial = checkpoint.with_suffix(".partial")
            torch.save({"weights": weights, "optimiser": optimiser.state_dict(), "done": step + 1}, partial)
            partial.replace(checkpoint)


def _targets(batch: list[Passage]) -> torch.Tensor:
    targets = torch.zeros(len(batch), len(CLASSES))
    for row, passage in enumerate(batch):
        targets[row, CLASSES.index(passage.label)] = 1 - NEIGHBOUR_SHARE
        targets[row, CLASSES.index(NEIGHBOUR[passage.label])] = NEIGHBOUR_SHARE
    return targets


def _batches(network: Network, passages: list[Passage], seed: int) -> list[list[Passage]]:
    """Shuffled batches of similar lengths, which waste little on padding."""
    chance = random.Random(seed)
    order = chance.sample(passages, len(passages))
    batches = []
    for start in range(0, len(order), 20 * BATCH):
        pool = sorted(
            order[start : start + 20 * BATCH], key=lambda passage: len(network.tokenizer.encode(passage.text))
        )
        batches += [pool[first : first + BATCH] for first in range(0, len(pool), BATCH)]
    return chance.sample(batches, len(batches))
