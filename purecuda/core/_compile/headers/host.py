"""The names of the headers that serve host code."""

from __future__ import annotations

import re

_C = """
assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal stdalign stdarg stdatomic stdbool
stddef stdint stdio stdlib stdnoreturn string tgmath threads time uchar wchar wctype
"""
_CXX = """
algorithm any array atomic barrier bit bitset charconv chrono codecvt compare complex concepts condition_variable
coroutine deque exception execution expected filesystem format forward_list fstream functional future initializer_list
iomanip ios iosfwd iostream istream iterator latch limits list locale map mdspan memory memory_resource mutex new
numbers numeric optional ostream print queue random ranges ratio regex scoped_allocator semaphore set shared_mutex
source_location span sstream stack stdexcept stop_token streambuf string string_view strstream syncstream system_error
thread tuple type_traits typeindex typeinfo unordered_map unordered_set utility valarray variant vector version
"""
_SYSTEM = """
aio alloca byteswap cpuid cxxabi dirent dlfcn elf endian err error execinfo fcntl features fnmatch ftw getopt glob grp
iconv ifaddrs langinfo libgen link malloc memory mqueue netdb omp paths poll pthread pwd regex sched search semaphore
spawn strings syscall sysexits syslog termios ucontext unistd utime values wordexp
arm_neon emmintrin immintrin intrin mmintrin nmmintrin pmmintrin smmintrin tmmintrin x86intrin xmmintrin
conio direct io process tchar windows Windows winsock2 ws2tcpip
"""
_OF_SYSTEM = {
    *_CXX.split(),
    *(f"c{name}" for name in _C.split()),
    *(f"{name}.h" for name in (_C + _SYSTEM).split()),
}
_SYSTEM_FOLDERS = ("sys/", "arpa/", "net/", "netinet/", "linux/", "bits/", "ext/", "experimental/", "tr1/")
_OF_LIBRARIES = (
    r"(?:cublas(?:_v2|_api|Lt|Xt)?|cufft(?:w|Xt|Mp)?|cusparse(?:_v2|Lt)?|cusolver(?:Dn|Sp\w*|Rf|Mg|_common)|curand"
    r"|curand_mtgp32_host|cudnn\w*|cutensor|cudss|cufile|cupti\w*|nccl|npp\w*|nvml|nvjpeg|nvrtc|nvvm|nvJitLink|nvFatbin"
    r"|nvToolsExt\w*|cuda|cuda_(?:profiler_api|occupancy|\w+_interop)|cuda(?:Profiler|Typedefs|E?GL|VDPAU|D3D\d+)"
    r"|(?:crt/)?(?:device|math)_functions|(?:device|sm_\d+)_(?:atomic|double)_functions|sm_\d+_intrinsics"
    r"|driver_functions|channel_descriptor|Python|mpi)\.h"
    r"|(?:nvtx3|torch|ATen|c10|THC?|pybind11|numpy|GL|GLFW)/.*"
)


def is_of_host(header: str, with_libraries: bool = True) -> bool:
    """Whether it is of C, C++ or the operating system; or of CUDA's host libraries, Python, PyTorch, MPI or OpenGL."""
    if header in _OF_SYSTEM or header.startswith(_SYSTEM_FOLDERS):
        return True
    return with_libraries and re.fullmatch(_OF_LIBRARIES, header) is not None
