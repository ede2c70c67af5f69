"""Has Rasa pack a model without compressing it, and unpack it in one pass."""

import tarfile
from pathlib import Path
from typing import Any

from rasa.engine.storage import local_model_storage
from tarsafe import TarSafe

_BLOCK = 2**18


class _Stored(TarSafe):
    @classmethod
    def open(cls, name: Any = None, mode: str = "r", **options: Any) -> tarfile.TarFile:
        """Rasa gzips at the highest level, which takes seconds to shave a quarter off, and slows every start."""
        options |= {"compresslevel": 0} if mode == "w:gz" else {}
        return super().open(name, mode, copybufsize=_BLOCK, **options)

    def extractall(self, path: Path) -> None:
        """TarSafe reads the whole archive to check it, and then again. Since 3.10.12, Python checks as it goes."""
        if hasattr(tarfile, "data_filter"):
            tarfile.TarFile.extractall(self, path, filter="data")
        else:
            super().extractall(path)


def speed_up_archives() -> None:
    local_model_storage.TarSafe = _Stored
