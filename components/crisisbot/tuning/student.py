"""The encoder as a trainable torch model."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel
from transformers.utils import logging as transformers_logging

from crisisbot.encoders.onnx_encoder import load_tokenizer, padded_batches, token_ids
from crisisbot.encoders.weights import TunedWeights, base_folder, base_tensors
from crisisbot.errors import UserError
from crisisbot.retrieval.context import initial_projection


class Student(torch.nn.Module):
    def __init__(self, start: Path | None, device: str) -> None:
        super().__init__()
        if device == "cuda" and not torch.cuda.is_available():
            raise UserError("torch sees no CUDA device. Use --device cpu.")
        self.device = ("cuda" if torch.cuda.is_available() else "cpu") if device == "auto" else device
        transformers_logging.set_verbosity_error()
        transformers_logging.disable_progress_bar()
        # On a CPU, eager attention trains half again as fast as the fused kind at these lengths.
        self.bert = AutoModel.from_pretrained(
            base_folder(), add_pooling_layer=False, attn_implementation="eager", attention_probs_dropout_prob=0.0
        )
        # The word table is half of the model. Leaving it alone keeps the difference small.
        self.bert.embeddings.requires_grad_(False)
        projection = initial_projection(self.bert.config.hidden_size)
        if start:
            weights = TunedWeights.load(start)
            tensors = weights.applied()
            self.bert.load_state_dict({name: torch.tensor(tensors[name]) for name in self.bert.state_dict()})
            projection = weights.projection
        self.projection = torch.nn.Parameter(torch.tensor(projection))
        self._tokenizer = load_tokenizer(base_folder() / "tokenizer.json")
        self._bfloat16 = (
            torch.cuda.is_bf16_supported() if self.device == "cuda" else torch.cpu._is_avx512_bf16_supported()
        )
        self.to(self.device)

    def tensor(self, values: object) -> torch.Tensor:
        return torch.as_tensor(np.asarray(values), device=self.device)

    def forward(self, texts: Sequence[str]) -> torch.Tensor:
        """(texts, hidden) unit vectors."""
        order: list[int] = []
        sums = []
        with torch.autocast(self.device, torch.bfloat16, enabled=self._bfloat16):
            for group, ids, lengths in padded_batches(token_ids(self._tokenizer, texts), 600):
                mask = self.tensor(np.arange(ids.shape[1]) < lengths[:, None])
                states = self.bert(input_ids=self.tensor(ids).long(), attention_mask=mask).last_hidden_state
                sums.append((states.float() * mask[..., None]).sum(dim=1))
                order += group
        return torch.nn.functional.normalize(torch.cat(sums)[self.tensor(np.argsort(order))], dim=-1)

    def weights(self) -> TunedWeights:
        base = base_tensors()
        trained = {name: value for name, value in self.bert.named_parameters() if value.requires_grad}
        differences = {name: value.detach().cpu().numpy() - base[name] for name, value in trained.items()}
        return TunedWeights(differences, self.projection.detach().cpu().numpy())
