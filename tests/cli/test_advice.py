import pytest

from purecuda._cli.advice import advise


@pytest.mark.parametrize(
    "machine",
    [
        (13000, 13000, 13000, 90),
        (13000, 13050, 13000, 90),  # A later runtime of the same major version works.
        (13020, 12090, 12090, 90),
        (12090, 12090, 12090, 70),
        (14000, 13050, 13050, 130),
        (None, 13050, 13050, None),
    ],
)
def test_versions_that_fit_need_no_advice(machine):
    assert advise(*machine) == []


@pytest.mark.parametrize(
    ("machine", "expected"),
    [
        ((12040, 13050, 12040, 80), ["The runtime (13.5) is too new for the driver", "CUDA 12.4", "purecuda[cu12]"]),
        ((12040, 12040, 13050, 80), ["NVRTC (13.5) is too new for the driver", 'pip install "purecuda[cu12]"']),
        ((13000, 12090, 13000, 70), ["NVRTC (13.0) is too new for this GPU (sm_70)", "uninstall", "purecuda[cu12]"]),
        ((13000, 13000, 13050, 90), ["not its PTX", '"nvidia-cuda-nvrtc==13.0.*"']),
        ((12040, 12090, 12090, 90), ["not its PTX", '"nvidia-cuda-nvrtc-cu12==12.4.*"']),
        ((12040, 12040, None, 80), ["NVRTC could not be loaded", "purecuda[cu12]"]),
        ((None, None, 13050, None), ["The runtime could not be loaded", "purecuda[cu13]"]),
        ((14000, 13050, None, 130), ["purecuda[cu13]"]),
        ((11080, 13050, 13050, 80), ["supports CUDA 11.8", "Upgrade the driver"]),
    ],
)
def test_a_misfit_is_named_with_its_cure(machine, expected):
    (text,) = advise(*machine)
    assert [part for part in expected if part not in text] == []


def test_installing_is_no_cure_while_a_variable_names_the_library(monkeypatch):
    monkeypatch.setenv("PURECUDA_LIBNVRTC", "/opt/libnvrtc.so.13")
    (text,) = advise(12040, 12040, 13050, 80)
    assert "unset PURECUDA_LIBNVRTC, and pip install" in text
