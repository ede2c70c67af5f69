"""What `config.yml` or the command line chooses."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from crisisbot.corpus.bank import TUNED_WEIGHTS, bank_digest
from crisisbot.errors import UserError, unknown
from crisisbot.generation.trained import stamp
from crisisbot.retrieval.methods import Method, MethodOptions
from crisisbot.storage import DEFAULT_BANK, digest, digest_files, package_digest, training_code
from crisisbot.visitor.notices import DEFAULT_HELP

_GENERATOR_CODE = ("generation/*.py", "authoring/method_detail.py")
_NOT_TEXT = ("context_weight", "beam", "temperature", "length_normalization", "training")


@dataclass(frozen=True)
class Settings(MethodOptions):
    bank: str = str(DEFAULT_BANK)
    method: str = "tuned"
    scenario: str | None = None
    help: str = DEFAULT_HELP

    @classmethod
    def from_config(cls, config: Mapping[str, Any]) -> "Settings":
        known = [field.name for field in fields(cls)]
        for key, value in config.items():
            if key not in known:
                raise UserError(unknown("setting", key, known))
            if key not in _NOT_TEXT and not (isinstance(value, str) and value.strip()):
                raise UserError(f"the setting '{key}' has to be text.")
        return cls(**config)

    @property
    def retrieval(self) -> Method:
        return Method(self.method, **{each.name: getattr(self, each.name) for each in fields(MethodOptions)})

    @property
    def generates(self) -> bool:
        """Whether the line is slow to come by, so that the cards predict the act and only the NLG asks for the line."""
        return self.retrieval.is_slow

    @property
    def own_weights(self) -> Path | None:
        """What `crisisbot tune` made of this bank, if it was run."""
        path = Path(self.bank) / TUNED_WEIGHTS
        return path if path.is_file() else None

    def fingerprint(self) -> str:
        """Changes whenever a model built from these settings would."""
        method = self.retrieval
        return digest(
            training_code(),
            package_digest(*_GENERATOR_CODE) if method.model else "",
            bank_digest(Path(self.bank)),
            repr((method, self.scenario, self.help)),
            stamp(method.source),
            stamp(method.recipe.vectors if method.model else None),
            self.own_weights.read_bytes() if self.own_weights else "",
            digest_files(Path(self.encoder)) if Path(self.encoder).is_dir() else "",
        )
