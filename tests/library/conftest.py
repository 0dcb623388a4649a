import pytest

from tests.library.support import index, save


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def archive():
    """Three puzzles in the folder `in`."""
    pets = {"CAT": "Mouser", "OREO": "Black-and-white cookie"}
    save("in/pets.json", pets, title="Pets", author="José Tern", date="2001-02-03")
    rivers = {"RHINE": "German river", "RHONE": "French river", "OREO": "Twistable cookie"}
    save("in/sub/rivers.json", rivers, title="Rivers", author="Auk", date="2010-06-07")
    save("in/undated.json", {"NILE": "River of Egypt", "OREO": "Dunked treat"}, title="Undated")


@pytest.fixture
def library(archive):
    index()
