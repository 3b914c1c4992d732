import os

# A process binds to one libcuda, so the suite needs its own: test_suite.py starts it.
collect_ignore = [] if "PURECUDA_TEST_RECORDING" in os.environ else ["suite"]
