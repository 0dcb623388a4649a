import pytest

import gridpress

SETTINGS = '[endless]\nsizes = ["5x5", "9x9", "13x13", "10x8"]\n'


@pytest.fixture(scope="session")
def starter_site(tmp_path_factory):
    """It has no puzzle but those that it makes."""
    folder = tmp_path_factory.mktemp("endless")
    (folder / "settings").mkdir()
    (folder / "settings/gridpress.toml").write_text(SETTINGS)
    assert gridpress.build_site([folder / "settings"], folder / "site").ok
    return folder / "site"
