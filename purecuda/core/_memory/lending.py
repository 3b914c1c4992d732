"""The exporter's side of sharing: what other processes may borrow, and the thread that answers them.

The driver cannot tell an exporter that its memory is still in use, nor an importer that the memory has been reused. So
an importer borrows over a Unix socket, and whatever is on loan is not released. The kernel closes the socket of a
process that dies, which ends its loans. A message on its way through multiprocessing counts as a loan too.
"""

from __future__ import annotations

import os
import selectors
import socket
import time
from _thread import RLock, start_new_thread
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import parent_process
from multiprocessing import process as processes
from typing import Any

from purecuda._ffi.releaser import wake
from purecuda.errors import CUDAError

# The lender's address, and the key of an offer or a loan. Keys are random, so only those who were told one can use it.
Ticket = tuple[str, bytes]
KEY_BYTES = 16

# A request is one of these, an offer's key and a loan's key. The reply is YES or NO and the loan's key.
BORROW, FETCH, RETURN = b"B", b"F", b"R"
YES, NO = b"Y", b"N"
REQUEST_BYTES = 1 + 2 * KEY_BYTES

# Nothing tells a sender that a message will never be read, so an unread one stops being a loan after a time.
SECONDS_ALONE = 5.0  # While this process has no living parent or child.
SECONDS_UNREAD = 600.0
_SECONDS_BETWEEN_CHECKS = 0.5

_lock = RLock()  # A finaliser may need it on a thread that has it.
_offers: dict[bytes, Offer] = {}
_loans: dict[bytes, Offer] = {}
_unread: dict[bytes, float] = {}  # When each was sent, by the key of its loan.
_sockets: dict[socket.socket, set[bytes]] = {}  # The listener, and each borrower's connection with its loans.
_address = ""


class Offer:
    """What other processes may borrow until it is withdrawn. `open_file` gives a new file descriptor of it."""

    def __init__(self, open_file: Callable[[], int] | None = None) -> None:
        self.key, self.open_file, self.is_withdrawn = new_key(), open_file, False
        self.loans: set[bytes] = set()
        _offers[self.key] = self

    def lend(self, loan: bytes) -> bool:
        with _lock:
            _loans[loan] = self
            self.loans.add(loan)  # Before the test, in case a finaliser withdraws this between the two.
            if self.is_withdrawn:
                _end_loan(loan)
            return not self.is_withdrawn

    def post(self) -> Ticket:
        """Lend this to a message, whose receiver returns the loan with the ticket."""
        address, loan = listen(), new_key()
        _unread[loan] = time.monotonic()
        self.lend(loan)
        return address, loan

    def withdraw(self) -> bool:
        """False while it is on loan, and so must not be released."""
        with _lock:
            if not self.loans:
                self.is_withdrawn = True
                _offers.pop(self.key, None)
            return self.is_withdrawn


def offer_of(native: Any, open_file: Callable[[], int] | None = None) -> Offer:
    """The offer in a Native's `offer`, which is None until this is first called. Its release must withdraw that."""
    with _lock:
        if native.offer is None:
            native.offer = Offer(open_file)
        offer: Offer = native.offer
        return offer


def new_key() -> bytes:
    return os.urandom(KEY_BYTES)


def _end_loan(loan: bytes) -> None:
    _unread.pop(loan, None)
    if (offer := _loans.get(loan)) is not None:
        offer.loans.discard(loan)
        _loans.pop(loan, None)
        wake()  # Its release may be waiting.


def answer(request: bytes, borrowed: set[bytes]) -> tuple[bytes, list[int]]:
    """The reply to a process that has `borrowed` these loans, and the file descriptors to go with it."""
    verb, offer, loan = request[:1], _offers.get(request[1 : 1 + KEY_BYTES]), request[1 + KEY_BYTES :]
    if verb == RETURN:
        borrowed.discard(loan)
        _end_loan(loan)
        return b"", []
    if offer is None or not offer.lend(loan):
        return NO + loan, []
    if verb == BORROW:
        borrowed.add(loan)
        return YES + loan, []
    try:
        return (NO + loan, []) if offer.open_file is None else (YES + loan, [offer.open_file()])
    except (OSError, CUDAError) as error:
        return NO + loan + str(error).encode(), []
    finally:
        _end_loan(loan)


def address_prefix() -> str:
    """How the addresses that this process can reach begin. Each network namespace has its own abstract sockets."""
    try:
        return f"\0purecuda-{os.stat('/proc/self/ns/net').st_ino}-"
    except OSError:
        return "\0purecuda-"


def is_own(address: str) -> bool:
    return address == _address


def listen() -> str:
    """This process's address. The first call starts the thread that answers there for the rest of its life."""
    global _address
    with _lock:
        if not _address:
            address = address_prefix() + new_key().hex()
            listener = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
            try:
                listener.bind(address)
                listener.listen(socket.SOMAXCONN)
                start_new_thread(_serve, (listener,))
            except (OSError, RuntimeError):
                listener.close()
                raise
            _sockets[listener], _address = set(), address
        return _address


def _serve(listener: socket.socket) -> None:
    selector = selectors.PollSelector()  # This kind needs no file descriptor of its own.
    selector.register(listener, selectors.EVENT_READ)
    checked = in_company = time.monotonic()
    while True:
        for ready, _ in selector.select(_SECONDS_BETWEEN_CHECKS):
            if ready.fileobj is listener:
                _accept(listener, selector)
            elif isinstance(borrower := ready.fileobj, socket.socket) and not _answer_next(borrower):
                selector.unregister(borrower)
                loans = _sockets.pop(borrower)
                borrower.close()
                for loan in loans:
                    _end_loan(loan)
        if _unread and (now := time.monotonic()) - checked >= _SECONDS_BETWEEN_CHECKS:
            checked, in_company = now, now if _has_relatives() else in_company
            for loan, sent in _unread.copy().items():
                if now - max(sent, in_company) > SECONDS_ALONE or now - sent > SECONDS_UNREAD:
                    _end_loan(loan)


def _accept(listener: socket.socket, selector: selectors.BaseSelector) -> None:
    try:
        borrower = listener.accept()[0]
    except OSError:  # There is no free file descriptor. The borrower waits in the backlog until there is.
        time.sleep(_SECONDS_BETWEEN_CHECKS)
        return
    borrower.setblocking(False)  # One that stops reading must not hold up the others.
    _sockets[borrower] = set()
    selector.register(borrower, selectors.EVENT_READ)


def _answer_next(borrower: socket.socket) -> bool:
    """False once the borrower has gone."""
    try:
        request = borrower.recv(REQUEST_BYTES)
    except OSError:
        return False
    if len(request) != REQUEST_BYTES:
        return False
    reply, files = answer(request, _sockets[borrower])
    with suppress(OSError):  # If the borrower has gone, the next read says so.
        if files:
            socket.send_fds(borrower, [reply], files, socket.MSG_NOSIGNAL)
        elif reply:
            borrower.send(reply, socket.MSG_NOSIGNAL)
    for file in files:
        os.close(file)
    return True


def _has_relatives() -> bool:
    """Whether multiprocessing knows of a living process that could read a message."""
    # active_children() would reap those that have ended, and so race with another thread's join().
    for relative in parent_process(), *vars(processes)["_children"].copy():
        with suppress(OSError, ValueError), selectors.PollSelector() as ended:  # Its Process may have been closed.
            if relative is not None and ended.register(relative.sentinel, selectors.EVENT_READ) and not ended.select(0):
                return True
    return False


def _start_afresh() -> None:
    """A forked child has no thread to answer with, and its copies of the sockets would hide the parent's death."""
    global _address, _lock
    for each in _sockets:
        each.close()
    for table in _offers, _loans, _unread, _sockets:
        table.clear()
    _address, _lock = "", RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_start_afresh)
