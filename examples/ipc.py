"""Share one allocation with worker processes, each of which fills its own row."""

import multiprocessing
from array import array
from concurrent.futures import ProcessPoolExecutor

from compile_and_launch import open_device

from purecuda import check
from purecuda.bindings import driver as cu

ROWS, COLUMNS = 2, 1024


def fill_row(handle: cu.CUipcMemHandle, row: int) -> None:
    open_device()
    matrix = check(cu.cuIpcOpenMemHandle(handle, cu.CUipcMem_flags.CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS))
    check(cu.cuMemsetD32(int(matrix) + 4 * COLUMNS * row, 100 + row, COLUMNS))
    check(cu.cuCtxSynchronize())
    check(cu.cuIpcCloseMemHandle(matrix))


def main() -> None:
    open_device()
    size = 4 * ROWS * COLUMNS
    matrix = check(cu.cuMemAlloc(size))
    handle = check(cu.cuIpcGetMemHandle(matrix))

    # CUDA does not survive a fork, so the workers are spawned. The handle reaches them as a pickle.
    with ProcessPoolExecutor(ROWS, multiprocessing.get_context("spawn")) as workers:
        for job in [workers.submit(fill_row, handle, row) for row in range(ROWS)]:
            job.result()

    result = array("i", bytes(size))
    check(cu.cuMemcpyDtoH(result, matrix, size))
    check(cu.cuMemFree(matrix))
    assert list(result) == [100 + row for row in range(ROWS) for _ in range(COLUMNS)]
    print(f"worker processes filled {ROWS} rows of one allocation")


if __name__ == "__main__":
    main()
