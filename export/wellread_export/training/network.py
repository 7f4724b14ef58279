"""The PyTorch form of the text model, and its compact storage as changes to the base."""

from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer
from transformers import BertModel

from wellread.models import base
from wellread.models.encoder import CLASSES, Device, encode, load_tokenizer
from wellread.models.trained import CHANGES, Array, changed

LAYERS = 8
FROZEN_LAYERS = 4  # Untouched lower layers keep M-BERT's languages aligned.
RANK = 64


class Network(torch.nn.Module):
    device: Device = "cpu"

    def __init__(self, base_folder: Path, layers: int = LAYERS) -> None:
        super().__init__()
        self.bert = BertModel.from_pretrained(
            base_folder,
            num_hidden_layers=layers,
            add_pooling_layer=False,
            hidden_dropout_prob=0.0,  # Dropout's random numbers would take a third of a CPU step.
            attention_probs_dropout_prob=0.0,
        )
        self.head = torch.nn.Linear(self.bert.config.hidden_size, len(CLASSES))
        self.tokenizer: Tokenizer = load_tokenizer(base_folder / base.TOKENIZER)
        self.bert.requires_grad_(False)
        self.bert.encoder.layer[min(FROZEN_LAYERS, layers - 1) :].requires_grad_(True)

    def forward(self, texts: list[str]) -> torch.Tensor:
        ids, mask = map(torch.from_numpy, encode(self.tokenizer, texts))
        states = self.bert(input_ids=ids, attention_mask=mask).last_hidden_state
        pooled = (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        logits: torch.Tensor = self.head(pooled)
        return logits

    @torch.no_grad()
    def classify(self, texts: list[str]) -> Array:
        """The same call as the companion's `Encoder.classify`."""
        return np.concatenate([self([text]).softmax(-1).numpy() for text in texts])

    def trainable(self) -> dict[str, torch.nn.Parameter]:
        return {name: parameter for name, parameter in self.named_parameters() if parameter.requires_grad}

    def save_changes(self, original: "Network", folder: Path) -> None:
        before, changes = original.trainable(), {}
        for name, parameter in self.trainable().items():
            key, change = name.removeprefix("bert."), (parameter - before[name]).detach()
            if name.startswith("head."):
                changes[name] = parameter.detach()
            elif change.ndim == 1:
                changes[key] = change
            else:
                left, sizes, right = torch.linalg.svd(change, full_matrices=False)
                root = sizes[:RANK].sqrt()
                changes[f"{key}.left"] = (left[:, :RANK] * root).half()
                changes[f"{key}.right"] = (root[:, None] * right[:RANK]).half()
        save_file({key: value.contiguous().numpy() for key, value in changes.items()}, folder / CHANGES)

    @classmethod
    def from_changes(cls, base_folder: Path, folder: Path) -> "Network":
        changes = load_file(folder / CHANGES)
        layers = 1 + max(int(key.split(".")[2]) for key in changes if key.startswith("encoder.layer."))
        network = cls(base_folder, layers)
        for name, parameter in network.bert.named_parameters():
            parameter.data = torch.from_numpy(changed(name, parameter.detach().numpy(), changes))
        network.head.load_state_dict({key: torch.from_numpy(changes[f"head.{key}"]) for key in ("weight", "bias")})
        return network.eval()
