"""Where the project's files and caches are, and how a cache entry is made."""

import hashlib
import os
import shutil
import tempfile
import weakref
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from glob import glob
from pathlib import Path
from zipfile import ZipFile

import platformdirs

PACKAGE = Path(__file__).parent
CHECKOUT = PACKAGE.parent.parent
IS_INSTALLED = (PACKAGE / "shipped").is_dir()
_SHIPPED = PACKAGE / "shipped" if IS_INSTALLED else CHECKOUT
DEFAULT_BANK = _SHIPPED / "training_data"
DEFAULT_PROJECT = _SHIPPED / "rasa_project"
SHIPPED_WEIGHTS = PACKAGE / "weights" / "encoder.npz"
SHIPPED_ACTS = PACKAGE / "weights" / "acts.npz"
SHIPPED_BLEND = PACKAGE / "weights" / "blend.json"


def cache_dir() -> Path:
    return Path(os.environ.get("CRISISBOT_CACHE") or platformdirs.user_cache_dir("crisisbot"))


def data_dir() -> Path:
    """Holds chats, so only its owner may enter it."""
    folder = Path(os.environ.get("CRISISBOT_DATA") or platformdirs.user_data_dir("crisisbot"))
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def digest(*parts: str | bytes) -> str:
    sha = hashlib.sha256()
    for part in parts:
        sha.update(part.encode(errors="replace") if isinstance(part, str) else part)
        sha.update(b"\0")
    return sha.hexdigest()[:16]


def digest_files(root: Path, patterns: Iterable[str] = ("**/*",)) -> str:
    """Hash the names and contents of the matching files that are not hidden, wherever `root` itself lies."""
    # Unlike Path.glob, this enters linked folders, as reading and copying a bank do.
    found = {root / name for pattern in patterns for name in glob(pattern, root_dir=root, recursive=True)}  # noqa: PTH207
    files = sorted(filter(Path.is_file, found))
    return digest(*(digest(file.relative_to(root).as_posix(), file.read_bytes()) for file in files))


@cache
def package_digest(*patterns: str) -> str:
    """Of some of the package's own files, which do not change while it runs."""
    return digest_files(PACKAGE, patterns)


def training_code() -> str:
    """A digest of the files that decide what a model holds."""
    return package_digest(
        "weights/*", "corpus/*.py", "encoders/*.py", "retrieval/*.py", "coaching/s*.py", "visitor/*.py"
    )


def cached_folder(kind: str, key: str, fill: Callable[[Path], None], keep: int | None = 8) -> Path:
    """The cache's folder for `key`, filled on first use. No reader ever sees it half written."""
    parent = cache_dir() / kind
    folder = parent / key
    if not folder.is_dir():
        parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=parent, prefix=".") as scratch:
            draft = Path(scratch) / key
            draft.mkdir()
            fill(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # Else another process has just filled it.
                    raise
        if keep:
            prune(kind, keep)
    os.utime(folder)
    return folder


def prune(kind: str, keep: int) -> None:
    """Removes all but the entries that were used last."""
    folders = list((cache_dir() / kind).glob("[!.]*"))
    if len(folders) > keep:
        for stale in sorted(folders, key=os.path.getmtime)[:-keep]:
            shutil.rmtree(stale, ignore_errors=True)


class KeptFiles:
    """A copy of a folder's files that outlives the folder, takes no memory, and goes when the process does."""

    def __init__(self, root: Path, patterns: Iterable[str]) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        with ZipFile(self._file, "w", strict_timestamps=False) as archive:
            for path in (path for pattern in patterns for path in root.glob(pattern)):
                archive.write(path, path.relative_to(root))

    @contextmanager
    def restored(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory() as folder, ZipFile(self._file) as archive:
            archive.extractall(folder)
            yield Path(folder)
