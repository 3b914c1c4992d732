import sys
import sysconfig

# Whether NVIDIA has a wheel of the pinned release for this interpreter. Where it has, a missing peer is a failure.
PEER_INSTALLS = sys.version_info >= (3, 11) and not (
    sys.version_info < (3, 14) and sysconfig.get_config_var("Py_GIL_DISABLED")
)
