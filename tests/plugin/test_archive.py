import tarfile

import pytest
from rasa.engine.storage.local_model_storage import LocalModelStorage
from tarsafe import TarSafeException

import crisisbot.plugin  # noqa: F401


def test_a_model_cannot_unpack_outside_its_folder(tmp_path):
    with tarfile.open(tmp_path / "model.tar.gz", "w:gz") as archive:
        archive.addfile(tarfile.TarInfo("../outside"))
    (tmp_path / "inside").mkdir()
    with pytest.raises((tarfile.TarError, TarSafeException), match="outside"):
        LocalModelStorage._extract_archive_to_directory(tmp_path / "model.tar.gz", tmp_path / "inside")
    assert not (tmp_path / "outside").exists()
