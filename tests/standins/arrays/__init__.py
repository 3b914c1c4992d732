"""Small imitations of PyTorch, CuPy and JAX, which queue their work on the stand-in driver.

Each has the real library's streams, and its way of reusing memory. They offer only what the tests and purecuda use,
under the real names, so that one test runs on an imitation and on the library itself.
"""

import contextlib
import importlib
import sys

_SUBMODULES = {"torch": ("cuda", "_C"), "cupy": ("cuda",), "jax": ("numpy",)}


@contextlib.contextmanager
def imitation(name):
    """Gives the imitation of a library, which `import name` finds until the block ends."""
    module = importlib.import_module(f"{__name__}.{name}_like")
    modules = {name: module} | {f"{name}.{part}": getattr(module, part) for part in _SUBMODULES[name]}
    displaced = {key: sys.modules[key] for key in modules if key in sys.modules}
    sys.modules.update(modules)
    try:
        yield module
    finally:
        for key in modules:
            sys.modules.pop(key, None)
        sys.modules.update(displaced)
        module.library.reset()


def slowly(jax, array):
    """A copy of a JAX array that is still being computed. JAX shows no stream to give to slow_work()."""
    if jax.__name__ != "jax":
        return array * 1  # All of the imitation's work is slow.
    matrix = jax.numpy.zeros((8192, 8192))
    return array + (matrix @ matrix @ matrix @ matrix)[0, 0].astype(array.dtype)


def wrapper_tensor(torch, inner):
    """A tensor like DTensor: it looks like `inner`, and has no memory of its own."""

    class Wrapper(torch.Tensor):
        @staticmethod
        def __new__(cls):
            return torch.Tensor._make_wrapper_subclass(cls, inner.shape, dtype=inner.dtype, device=inner.device)

        def __init__(self):
            self.inner = inner

        @classmethod
        def __torch_dispatch__(cls, function, types, args=(), kwargs=None):
            return function(*(each.inner if isinstance(each, cls) else each for each in args), **kwargs or {})

    return Wrapper()
