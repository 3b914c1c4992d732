"""The explanation of every status, by its name."""

BY_NAME: dict[str, str] = {}

FORKED = (
    "This process was forked after its parent had started using CUDA, and CUDA does not survive a fork. "
    "Start workers with the spawn method: multiprocessing.get_context('spawn')."
)
UNKNOWN = "Neither purecuda nor the library knows status {number}."
