"""Keeps what cuGraphExec*NodeSetParams gives to an executable's nodes. CUDA attaches user objects only to graphs."""

from __future__ import annotations

from purecuda._ffi.cpython import keep_for_good
from purecuda._ffi.releaser import MARK, catch_up, wake, when_marked
from purecuda._ffi.scalars import UINT64, word
from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_NON_BLOCKING
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._support.contexts import any_context
from purecuda.bindings._support.graphs.kept import Kept, call_in, current_context
from purecuda.bindings._support.graphs.record import are_same

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.bindings._support.graphs.record import Uses

executables: dict[int, ExecutableRecord] = {}  # By address.
keep_for_good(executables)  # Launches may run until the very end of the process.


class ExecutableRecord:
    __slots__ = ("address", "context", "retired", "uses")

    def __init__(self, address: int, context: int) -> None:
        self.address, self.context = address, context
        self.uses: dict[int, Uses] = {}  # By node.
        self.retired: dict[int, Uses] = {}  # What has been replaced, by node. Launches under way may still use it.

    def replace(self, node: int, uses: Uses) -> None:
        """The node now uses these alone."""
        old = self.uses.get(node)
        if old is not None and are_same(old, uses):
            return
        still_used = set(map(id, uses))
        is_piling_up = False
        if dropped := [each for each in old or () if id(each) not in still_used]:
            is_piling_up = node in self.retired
            self.retired[node] = [*self.retired.get(node, ()), *dropped]
        self.uses[node] = uses
        # Core's Graph.launch would have emptied `retired`. This program launches in another way, so release them here.
        if is_piling_up:
            self.release_retired()

    def release_retired(self) -> None:
        """Let go of what was replaced, once the launches so far are done."""
        self._keep_through_launches(self.retired.copy())
        self.retired.clear()
        catch_up()

    def release_all(self) -> None:
        """Every node has been given other parameters, or the executable is about to be destroyed."""
        if self.uses or self.retired:
            self._keep_through_launches((self.uses.copy(), self.retired.copy()))
            self.uses.clear()
            self.retired.clear()

    def _keep_through_launches(self, objects: object) -> None:
        """Keep `objects` until the launches so far are done, on whatever stream.

        cuGraphUpload waits for those launches, so a host function after it can set a mark. If that fails, they leak.
        """
        mark = when_marked(Kept(objects, self.context))

        def mark_after_upload() -> None:
            cell = UINT64.cell()
            with any_context():
                if not libcuda.cuStreamCreate(cell, CU_STREAM_NON_BLOCKING):
                    if not libcuda.cuGraphUpload(word(self.address), stream := word(cell[0])):
                        libcuda.cuLaunchHostFunc(stream, MARK, word(mark))
                    libcuda.cuStreamDestroy(stream)

        call_in(self.context, mark_after_upload)
        wake()


def executable_record(address: int, context: int = 0) -> ExecutableRecord:
    return executables.get(address) or executables.setdefault(
        address, ExecutableRecord(address, context or current_context())
    )
