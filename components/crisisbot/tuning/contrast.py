"""The in-batch contrastive loss."""

import torch

from crisisbot.retrieval.context import SHARPNESS


def matching_loss(queries: torch.Tensor, keys: torch.Tensor, also_right: torch.Tensor | None = None) -> torch.Tensor:
    """Query i has to pick key i, and the other way round. Pairs marked in `also_right` are not counted as wrong."""
    logits = SHARPNESS * torch.nn.functional.normalize(queries, dim=-1) @ keys.T
    targets = torch.arange(len(logits), device=logits.device)
    if also_right is not None:
        logits = logits.masked_fill(also_right & (targets[:, None] != targets), -1e4)
    return (
        torch.nn.functional.cross_entropy(logits, targets) + torch.nn.functional.cross_entropy(logits.T, targets)
    ) / 2
