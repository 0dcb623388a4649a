"""Whom the studio answers, and what it lets them reach."""

import socket
import subprocess
import sys

import pytest

from gridpress.model.limits import MAX_FILE_BYTES
from tests.support.puzzles import spec
from tests.support.studio import Studio


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    """Beside its folder is a puzzle that it must not reach."""
    outer = tmp_path_factory.mktemp("outer")
    (outer / "secret.exolve").write_text(spec("exolve-title: Secret"))
    started = Studio(outer / "studio")
    (started.folder / "ring.exolve").write_text(spec())
    (started.folder / "linked").mkdir()
    (started.folder / "clean").mkdir()
    (started.folder / "linked/link.exolve").symlink_to(outer / "secret.exolve")
    (started.folder / "linked/out").symlink_to(outer)
    yield started
    started.stop()


def test_it_answers_its_own_page(studio):
    assert studio.url.startswith("http://127.0.0.1:")
    origin = {"Origin": f"http://127.0.0.1:{studio.port}"}
    assert studio.request("GET", studio.path, headers=origin)[0] == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_another_host_or_origin_is_refused(studio, headers):
    assert studio.request("GET", f"{studio.path}api/files", headers=headers)[0] == 403


@pytest.mark.parametrize("path", ["/", "/api/files", "/static/studio/main.js", "/%C3%A9/", "//"])
def test_nothing_is_given_without_the_token(studio, path):
    status, body = studio.request("GET", path)
    assert status == 403
    assert studio.path.strip("/").encode() not in body


def test_each_start_has_a_token_of_its_own(studio, start_studio):
    assert start_studio().request("GET", studio.path)[0] == 403


@pytest.mark.parametrize(
    "name",
    ["../secret.exolve", "linked/link.exolve", "linked/out/secret.exolve", "{outer}/secret.exolve"],
)
def test_nothing_outside_the_folder_is_read_or_written(studio, name):
    name, outside = name.format(outer=studio.folder.parent), "outside the studio's folder"
    assert outside in studio.run("Look", subject={"name": name})["error"]
    assert outside in studio.upload(name, b"new")["error"]
    assert outside in studio.ask("DELETE", f"files?name={name}")["error"]
    assert outside in studio.ask("PUT", "words", lists=[name])["error"]
    assert outside in studio.run("BuildSite", folder="clean", out=name)["error"]
    assert sorted(each.name for each in studio.folder.parent.iterdir()) == [
        "secret.exolve",
        "studio",
    ]


def test_a_job_on_a_folder_follows_no_link_out(studio):
    assert studio.ask("GET", "files")["linksOut"] == ["linked/link.exolve", "linked/out"]
    assert studio.run("ConvertFolder", folder="linked", to="json")["result"]["done"] == 0
    assert "leads out" in studio.run("BuildBook", folder="linked")["error"]


@pytest.mark.parametrize(
    "path", ["static/../../pyproject.toml", "static/studio/page.html", "site/ring.exolve"]
)
def test_only_scripts_styles_and_sites_are_served(studio, path):
    assert studio.request("GET", studio.path + path)[0] == 404


def test_no_option_can_name_a_file(studio):
    work = {"subject": {"name": "ring.exolve"}, "to": "pdf", "options": {"assets": ".."}}
    assert "does not take the option 'assets'" in studio.run("Convert", **work)["error"]


def test_an_upload_obeys_the_limit_and_replaces_nothing(studio):
    assert "big.puz: " in studio.upload("up/big.puz", b"x" * (MAX_FILE_BYTES + 1))["error"]
    names = [studio.upload("up/a.txt", data)["name"] for data in (b"one", b"two", b"one")]
    assert names == ["up/a.txt", "up/a-2.txt", "up/a.txt"]
    assert sorted(each.read_text("utf-8") for each in (studio.folder / "up").iterdir()) == [
        "one",
        "two",
    ]


def test_bad_input_gets_the_command_lines_message(studio, cli, monkeypatch):
    studio.upload("bad.exolve", spec(grid="CAT\nO.\nWIN").encode())
    message = studio.run("Look", subject={"name": "bad.exolve"})["error"]
    monkeypatch.chdir(studio.folder)
    assert message.startswith("bad.exolve: ")
    assert message in cli("check", "bad.exolve").output.replace("error: ", "")


def test_a_cancelled_task_ends_and_the_next_one_runs(studio):
    work = {"type": "Design", "style": "american", "size": [60, 60], "theme": []}
    task = studio.ask("POST", "tasks", work=work)["id"]
    studio.ask("DELETE", f"tasks/{task}")
    assert studio.ask("GET", f"tasks/{task}")["error"] == "cancelled"
    assert "result" in studio.run("Look", subject={"name": "ring.exolve"})


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        command = [sys.executable, "-m", "gridpress", "studio", tmp_path, "--port", str(port)]
        result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert result.returncode != 0
    assert f"cannot use port {port}" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("out", ["", ".", "full"])
def test_a_site_is_not_built_among_other_files(studio, out):
    studio.upload("full/ring.exolve", spec().encode())
    assert "error" in studio.run("BuildSite", folder="full", out=out)
    assert not (studio.folder / out / "index.html").exists()


def test_a_removed_file_is_kept_aside_and_replaces_no_other(studio):
    for text in (b"one", b"two"):
        studio.upload("old/2026.01.05.txt", text)
        studio.ask("DELETE", "files?name=old/2026.01.05.txt")
    kept = {
        each.name: each.read_text("utf-8") for each in (studio.folder / "old/.removed").iterdir()
    }
    assert kept == {"2026.01.05.txt": "one", "2026.01.05-2.txt": "two"}
