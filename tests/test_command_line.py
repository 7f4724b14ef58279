import gzip
import json

import pytest

from helpers import BINARY, QUACK, QUACK_TEXT, SAMPLES, SOUND, json_lines, wellread

pytestmark = pytest.mark.usefixtures("home")


def test_a_folder_is_rated_in_order():
    result = wellread("check", SAMPLES, "--json", "--device", "cpu")
    lines = json_lines(result)
    assert result.returncode == 0
    assert [line["verdict"] for line in lines] == ["not_health", "unreliable", "reliable"]
    assert {"id", "verdict", "score", "scores", "reasons", "findings", "model", "device"} <= set(lines[0])
    assert lines[2]["device"] == "cpu"


def test_bad_items_are_reported_and_the_rest_go_on(tmp_path):
    rows = [json.dumps({"id": 7, "text": QUACK_TEXT}), "", '{"id": "cut', json.dumps({"id": "x", "text": ""})]
    files = {
        "empty.html": b"",
        "image.html": BINARY,
        "cut.html": SOUND.encode()[:2000],
        "rows.jsonl.gz": gzip.compress("\r\n".join(rows).encode("utf-8-sig")),
        "cut.jsonl.gz": gzip.compress(rows[0].encode())[:200],
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    result = wellread("check", "--json", *(tmp_path / name for name in [*files, "absent"]), "-", stdin=SOUND.encode())
    said = [line["reasons"][0]["code"] if line["verdict"] == "error" else line["id"] for line in json_lines(result)]
    assert said == ["empty", "binary", "truncated", 7, "bad_request", "empty", "truncated", "unreadable", "-"]
    assert result.returncode == 1


def test_a_saved_pages_frames_are_not_rated_as_pages(tmp_path):
    (tmp_path / "Page_files").mkdir()
    for name in ("Page.HTM", "Page_files/advert.html"):
        (tmp_path / name).write_text(SOUND)
    assert [line["id"] for line in json_lines(wellread("check", "--json", tmp_path))] == [str(tmp_path / "Page.HTM")]


def test_people_get_words_and_page_text_cannot_drive_the_terminal():
    result = wellread("check", "-", stdin=QUACK.replace("Order now", "Order now &#27;[2J").encode())
    assert "Looks unreliable" in result.stdout
    assert "Order now" in result.stdout
    assert "\x1b" not in result.stdout


def test_checking_before_setup_says_what_to_do(tmp_path):
    result = wellread("check", SAMPLES / "sound.html", WELLREAD_HOME=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert "wellread setup" in result.stderr


def test_demanding_an_unusable_gpu_is_an_error():
    result = wellread("check", SAMPLES / "sound.html", "--device", "cuda", CUDA_VISIBLE_DEVICES="-1")
    assert (result.returncode, result.stdout) == (2, "")
    assert "CUDA cannot be used" in result.stderr
