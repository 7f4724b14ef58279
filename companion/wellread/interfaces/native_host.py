"""The process that a browser starts and talks to over standard input and output (docs/protocol.md)."""

import os
import queue
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import IO

from wellread import __version__
from wellread.errors import InputError, ModelError, WellreadError
from wellread.interfaces.failures import error_fields
from wellread.interfaces.framing import Message, frame, read_messages
from wellread.page.page import read_page
from wellread.page.snapshot import Snapshot
from wellread.pipeline import Checker, Options
from wellread.signals.gate import LENIENT_LOGIT

PROTOCOL = 1
IDLE_SECONDS = 300
MAX_SAMPLE = 20_000


class Host:
    """Serves the newest request first, one reply at a time, so that a second pass never delays a first verdict."""

    def __init__(self, output: IO[bytes]) -> None:
        self._output = output
        self._inbox: queue.SimpleQueue[Message | InputError | None] = queue.SimpleQueue()
        self._waiting: dict[int, Iterator[Message]] = {}
        self._second_passes: dict[int, Iterator[Message]] = {}

    @cached_property
    def _checker(self) -> Checker:
        return Checker()

    def serve(self, stream: IO[bytes], idle_seconds: float = IDLE_SECONDS) -> None:
        threading.Thread(target=self._listen, args=[stream], daemon=True).start()
        is_open = True
        while (busy := self._waiting or self._second_passes) or is_open:
            if busy and self._inbox.empty():
                self._advance()
                continue
            try:
                request = self._inbox.get(timeout=idle_seconds)
            except queue.Empty:
                return
            if request is None:
                is_open = False
            else:
                self._accept(request)

    def _listen(self, stream: IO[bytes]) -> None:
        try:
            for request in read_messages(stream):
                self._inbox.put(request)
        finally:
            self._inbox.put(None)

    def _accept(self, request: Message | InputError) -> None:
        if isinstance(request, InputError):
            self._send(None, _error(request))
        elif not isinstance(number := request.get("id"), int):
            self._send(None, _error(InputError("bad_request", "The request has no integer id.")))
        elif request.get("type") == "cancel":
            self._waiting.pop(number, None)
            self._second_passes.pop(number, None)
        else:
            self._waiting[number] = self._replies(request)

    def _advance(self) -> None:
        number, replies = (self._waiting or self._second_passes).popitem()
        try:
            reply = next(replies)
        except Exception as error:
            if isinstance(error, ModelError):
                vars(self).pop("_checker", None)  # A retry after `wellread setup` must see the new files.
            reply = _error(error)
        self._send(number, reply)
        if reply["type"] == "starting":
            self._waiting[number] = replies
        elif reply["type"] == "report" and not reply["report"]["final"]:
            self._second_passes[number] = replies

    def _replies(self, request: Message) -> Iterator[Message]:
        if request.get("protocol") != PROTOCOL:
            raise WellreadError("version_mismatch", "The extension and the companion don't match. Update both.")
        match request:
            case {"type": "hello"}:
                yield {"type": "hello", "protocol": PROTOCOL, "version": __version__}
            case {"type": "gate", "sample": str(sample)}:
                sample = sample[:MAX_SAMPLE].encode(errors="ignore").decode()  # A cut may split a surrogate pair.
                yield {"type": "gate", "health": self._checker.gate.logit(sample) >= LENIENT_LOGIT}
            case {"type": "check", "html": html}:
                snapshot = Snapshot.of(html, url=request.get("url"), rendered=True)
                if not self._checker.is_warm and not self._checker.refusal(read_page(snapshot), force=False):
                    yield {"type": "starting"}
                for report in self._checker.reports(snapshot, Options()):
                    yield {"type": "report", "report": report.to_dict()}
            case _:
                raise InputError("bad_request", "The request has an unknown type, or lacks a field.")

    def _send(self, number: int | None, reply: Message) -> None:
        self._output.write(frame({"id": number, **reply}))
        self._output.flush()


def _error(error: Exception) -> Message:
    return {"type": "error", **error_fields(error)}


def main() -> None:
    # One stray print from any library would drop the link, so the real output moves to a private descriptor.
    output = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    with suppress(BrokenPipeError):
        Host(output).serve(sys.stdin.buffer)
    os._exit(0)  # An orderly exit would wait for the thread that is blocked on standard input.


if __name__ == "__main__":
    main()
