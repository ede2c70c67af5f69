"""The hub's encoder, and tuned weights stored as a difference from it."""

from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from crisisbot.encoders.base import Vectors
from crisisbot.errors import UserError

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
BASE_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
FORMAT = 1
_FILES = ("config.json", "model.safetensors", "tokenizer.json")
# A row of a difference is rounded to this many steps either side of zero, which compresses to under 6 bits a weight.
_STEPS = 31

Tensors = dict[str, Vectors]


def base_folder() -> Path:
    """The hub's model on disk. The network is used only while a file is missing."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    for name in _FILES:
        path = try_to_load_from_cache(BASE_MODEL, name, revision=BASE_REVISION)
        if not isinstance(path, str):
            try:
                path = hf_hub_download(BASE_MODEL, name, revision=BASE_REVISION)
            except Exception as error:
                raise UserError(
                    f"could not download {BASE_MODEL} (90 MB) from huggingface.co: {error}\n"
                    "Check the connection and run the command again. Only the first run needs the network."
                ) from error
    return Path(str(path)).parent


def base_tensors() -> Tensors:
    from safetensors.numpy import load_file

    return load_file(base_folder() / "model.safetensors")


@dataclass(frozen=True)
class TunedWeights:
    """What tuning added to the hub's tensors, and the matrix that turns a context into a query for replies."""

    differences: Tensors
    projection: Vectors

    def applied(self) -> Tensors:
        return {name: tensor + self.differences.get(name, 0) for name, tensor in base_tensors().items()}

    def save(self, path: Path) -> None:
        arrays = {"format": np.array(FORMAT), "projection": self.projection.astype(np.float16)}
        for name, difference in self.differences.items():
            scale = np.maximum(np.abs(difference).max(axis=-1, keepdims=True), 1e-12) / _STEPS
            arrays[f"steps/{name}"] = np.round(difference / scale).astype(np.int8)
            arrays[f"scale/{name}"] = scale.astype(np.float32)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}")
        with draft.open("wb") as file:
            np.savez_compressed(file, **arrays)
        draft.replace(path)

    @classmethod
    def load(cls, path: Path) -> "TunedWeights":
        try:
            with np.load(path) as arrays:
                if arrays["format"] != FORMAT:
                    raise UserError(f"{path}: these weights come from a newer CrisisBot. Upgrade to read them.")
                names = [key.removeprefix("steps/") for key in arrays if key.startswith("steps/")]
                differences = {name: arrays[f"steps/{name}"] * arrays[f"scale/{name}"] for name in names}
                return cls(differences, arrays["projection"].astype(np.float32))
        except (OSError, ValueError, KeyError, BadZipFile) as error:
            raise UserError(f"{path}: not a weights file from `crisisbot tune` ({error}).") from error
