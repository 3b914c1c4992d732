import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from tests.gpu.toolkit import attribute, download, kernel, launch, require_driver

MULTIPROCESSORS = cu.CUdevResourceType.CU_DEV_RESOURCE_TYPE_SM
NON_BLOCKING = cu.CUstream_flags.CU_STREAM_NON_BLOCKING


@pytest.fixture
def whole(context):
    require_driver(12050)
    return check(cu.cuDeviceGetDevResource(0, MULTIPROCESSORS))


def test_a_split_accounts_for_every_multiprocessor(whole):
    groups, count, rest = check(cu.cuDevSmResourceSplitByCount(2, whole, 0, 8))
    assert (count, [group.sm.smCount for group in groups]) == (2, [8, 8])
    assert 16 + rest.sm.smCount == whole.sm.smCount == attribute("MULTIPROCESSOR_COUNT")


def test_a_green_context_runs_on_its_share_only(own, whole, out):
    groups, _, _ = check(cu.cuDevSmResourceSplitByCount(1, whole, 0, 8))
    description = check(cu.cuDevResourceGenerateDesc(groups, 1))
    flags = cu.CUgreenCtxCreate_flags.CU_GREEN_CTX_DEFAULT_STREAM
    green = own(cu.cuGreenCtxCreate(description, 0, flags), cu.cuGreenCtxDestroy)
    stream = own(cu.cuGreenCtxStreamCreate(green, NON_BLOCKING, 0), cu.cuStreamDestroy)
    assert check(cu.cuStreamGetGreenCtx(stream)) == green
    assert check(cu.cuGreenCtxGetDevResource(green, MULTIPROCESSORS)).sm.smCount == 8
    assert check(cu.cuCtxGetDevResource(check(cu.cuCtxFromGreenCtx(green)), MULTIPROCESSORS)).sm.smCount == 8

    launch(kernel("mark_multiprocessor"), ((out,), (None,)), stream=stream, blocks=4096)
    event = own(cu.cuEventCreate(0), cu.cuEventDestroy)
    check(cu.cuGreenCtxRecordEvent(green, event))
    check(cu.cuEventSynchronize(event))
    assert sum(download(out, 256)) == 8
