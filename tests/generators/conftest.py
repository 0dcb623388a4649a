import pytest


@pytest.fixture(scope="session")
def save_list(tmp_path_factory):
    """Saves lines as a word list, under a new name each time."""

    def save(*lines):
        path = tmp_path_factory.mktemp("list") / "words.txt"
        path.write_text("\n".join(lines), "utf-8")
        return path

    return save
