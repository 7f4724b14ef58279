import io
import os
import struct
import subprocess

import pytest

from helpers import BINARY, NOT_HEALTH, QUACK, SOUND, SOUND_TEXT
from wellread.interfaces.browsers import write_launcher
from wellread.interfaces.framing import MAX_MESSAGE_BYTES, frame, read_messages
from wellread.interfaces.native_host import Host

LONG = f"<article><p>{SOUND_TEXT * 3}</p></article>"


def request(number, kind, **fields):
    return frame({"protocol": 1, "id": number, "type": kind, **fields})


def raw(body):
    return struct.pack("=I", len(body)) + body


@pytest.fixture
def converse(home):
    def run(*frames):
        output = subprocess.run([write_launcher(home)], input=b"".join(frames), stdout=subprocess.PIPE, check=True)
        return list(read_messages(io.BytesIO(output.stdout)))

    return run


def test_the_gate_answers_from_a_sample(converse):
    replies = converse(request(1, "gate", sample=SOUND_TEXT + "\ud83d"), request(2, "gate", sample=NOT_HEALTH))
    assert {reply["id"]: reply["health"] for reply in replies} == {1: True, 2: False}


def test_a_check_gives_a_first_and_a_final_report(converse):
    starting, first, final = converse(request(1, "check", html=LONG, url="https://clinic.test/"))
    assert starting == {"id": 1, "type": "starting"}
    assert (first["report"]["final"], final["report"]["final"], final["report"]["verdict"]) == (False, True, "reliable")


def test_first_verdicts_go_before_second_passes_and_cancelled_work_is_dropped(converse):
    replies = converse(*(request(number, "check", html=LONG) for number in (1, 2, 3)), request(2, "cancel"))
    reports = [(reply["report"]["final"], reply["id"]) for reply in replies if reply["type"] == "report"]
    assert [final for final, _ in reports] == [False, False, True, True]
    assert {number for _, number in reports} == {1, 3}


def test_bad_messages_get_errors_and_the_host_carries_on(converse):
    replies = converse(
        raw(b""),
        raw(BINARY),
        raw(b" " * (MAX_MESSAGE_BYTES + 1)),
        request(1, "check", html=""),
        request(2, "check", html=BINARY.decode("latin-1")),
        request(3, "check", html=5),
        request(4, "dance"),
        request(5, "hello", protocol=99),
        request(6, "check", html=QUACK),
        request(7, "check", html=SOUND)[:-10],
    )
    assert [reply["code"] for reply in replies if reply["id"] is None] == [
        *("empty", "bad_request", "too_large", "truncated")
    ]
    last = {reply["id"]: reply.get("code") or reply.get("report", {}).get("verdict") for reply in replies}
    assert [last[number] for number in range(1, 7)] == [
        *("empty", "binary", "bad_request", "bad_request", "version_mismatch", "unreliable")
    ]


def test_the_host_exits_when_idle():
    reading, writing = os.pipe()
    os.write(writing, request(1, "hello"))
    output = io.BytesIO()
    Host(output).serve(os.fdopen(reading, "rb"), idle_seconds=1)
    os.close(writing)
    assert [reply["type"] for reply in read_messages(io.BytesIO(output.getvalue()))] == ["hello"]
