"""The importer's side of sharing: asking the exporter for a loan or a file descriptor. See `lending`."""

from __future__ import annotations

import os
import socket
from _thread import RLock
from contextlib import suppress
from typing import TYPE_CHECKING

from purecuda._ffi.cpython import hide_from_collector
from purecuda._ffi.weak import living, recall, remember
from purecuda.core._base.ownership import Native
from purecuda.core._memory import lending
from purecuda.core._memory.lending import BORROW, FETCH, KEY_BYTES, RETURN, YES, Ticket, new_key

if TYPE_CHECKING:
    from purecuda._ffi.weak import WeakTable

_SECONDS_TO_ANSWER = 60.0
_LONGEST_REPLY_BYTES = 4096

_lenders: WeakTable[_Lender] = {}  # By address.


class _Lender:
    """The connection to one exporter. It closes with the last loan that holds it."""

    _socket: socket.socket | None = None  # None for this process itself.

    def __init__(self, address: str) -> None:
        self._asking = RLock()
        if not lending.is_own(address):
            self._socket = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
            self._socket.settimeout(_SECONDS_TO_ANSWER)
            self._socket.connect(address)

    def ask(self, verb: bytes, offer: bytes, loan: bytes) -> tuple[bytes, list[int]]:
        if self._socket is None:
            return lending.answer(verb + offer + loan, set())
        with self._asking:
            self._socket.send(verb + offer + loan, socket.MSG_NOSIGNAL)
            while True:
                reply, files, _, _ = socket.recv_fds(self._socket, _LONGEST_REPLY_BYTES, 1)
                if not reply:
                    raise ConnectionResetError
                if reply[1 : 1 + KEY_BYTES] == loan:
                    return reply, files
                for file in files:  # This answers an earlier request, whose wait was interrupted.
                    os.close(file)

    def give_back(self, loan: bytes) -> None:
        """Finalisers call this, so it takes no lock and waits for no reply."""
        request = RETURN + bytes(KEY_BYTES) + loan
        if self._socket is None:
            lending.answer(request, set())
        else:
            with suppress(OSError):  # The exporter has ended.
                self._socket.send(request, socket.MSG_NOSIGNAL)

    def __del__(self) -> None:
        if self._socket is not None:
            self._socket.close()


class Loan(Native):
    """While this exists, the exporter does not release what was borrowed."""

    __slots__ = ("_key", "_lender")
    _what = "shared buffer"

    def __init__(self, lender: _Lender) -> None:
        self._lender, self._key = lender, new_key()
        hide_from_collector(self)  # Or in a garbage cycle it could end before the memory is unmapped.
        self._adopt(0)

    def _try_release(self) -> bool:
        self._lender.give_back(self._key)
        return True

    def _is_surely_unreleased(self) -> bool:
        return True  # Repeating this release does no harm.


def _lender_at(address: str) -> _Lender:
    lender = recall(_lenders, address) or _Lender(address)
    return recall(_lenders, address) or remember(_lenders, address, lender)  # Another thread may have connected too.


def _ask(ticket: Ticket, verb: bytes, what: str) -> tuple[Loan, list[int]]:
    address, offer = ticket
    try:
        loan = Loan(_lender_at(address))  # It is made first, so that an interrupt cannot lose a loan that was granted.
        reply, files = loan._lender.ask(verb, offer, loan._key)
    except ConnectionError:
        raise RuntimeError(
            f"the process that exported this {what} has ended: it must run until the {what} has been received"
        ) from None
    except TimeoutError:
        raise RuntimeError(
            f"the process that exported this {what} did not answer in {_SECONDS_TO_ANSWER:.0f} s: it may be stopped"
        ) from None
    if reply[:1] == YES:
        return loan, files
    del loan  # The traceback would keep the connection open.
    if failure := reply[1 + KEY_BYTES :].decode(errors="replace"):
        raise RuntimeError(f"the exporter could not share this {what}: {failure}")
    raise RuntimeError(f"the exporter has already released this {what}: keep it open there until it has been imported")


def borrow(ticket: Ticket) -> Loan | None:
    """A loan of a pool's buffer, or None if its exporter is in another network namespace and cannot be asked."""
    return _ask(ticket, BORROW, "buffer")[0] if ticket[0].startswith(lending.address_prefix()) else None


def fetch_file(offer: bytes, receipt: Ticket) -> int:
    """The file descriptor that a message names. It is the caller's to close."""
    try:
        _keeps_connection, files = _ask((receipt[0], offer), FETCH, "memory")
    finally:
        acknowledge(receipt)  # After a failure too, or the sender would keep the memory as for an unread message.
    if not files:
        raise OSError("shared memory cannot be received, since this process has too many open files")
    return files[0]


def acknowledge(receipt: Ticket) -> None:
    """Tell the sender that its message has been read."""
    with suppress(OSError):  # The sender has ended.
        _lender_at(receipt[0]).give_back(receipt[1])


def _start_afresh() -> None:
    """A forked child's copies of the connections would keep its parent's loans going after the parent's death."""
    for lender in living(_lenders):
        lender.__del__()
    _lenders.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_start_afresh)
