"""The code behind a kernel or a module: which build serves a name, and which loaded copy holds the variables."""

from __future__ import annotations

from _thread import RLock

from purecuda._ffi import process
from purecuda._jit.caching import build_for
from purecuda.core._device import Device
from purecuda.errors import NVRTCError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from purecuda._jit.build import Build, Entry
    from purecuda._jit.request import Request
    from purecuda._jit.templates.declaration import Declaration
    from purecuda.core._compile.object_code import ObjectCode
    from purecuda.core._kernel.kernel import Kernel


class Code:
    """A subclass supplies the builds. A kernel's name is None where it is the source's only one.

    Kernels that use variables all run from one loaded copy for each architecture, which no other Code shares.
    """

    def __init__(self) -> None:
        self._lock = RLock()
        self._holders: dict[str, tuple[Build, ObjectCode]] = {}  # The copy with the variables, by architecture.

    def arch_for(self, device_id: int | None) -> str:
        """The `arch` to give `build` for this device. None means the current device, looked up only if needed."""
        raise NotImplementedError

    def build(self, name: str | None, arch: str) -> Build:
        """The build that should have this kernel. For a module, None asks for the build with all its known kernels."""
        raise NotImplementedError

    def builds(self) -> list[Build]:
        """The builds that have been made so far."""
        raise NotImplementedError

    def builds_to_save(self, name: str | None, archs: Sequence[str] | None) -> list[Build]:
        raise NotImplementedError

    def template(self, name: str | None) -> Declaration | None:
        """The template that this name means, if it is one without its arguments. Nothing is compiled."""
        raise NotImplementedError

    def named_instances(self) -> list[tuple[str, str]]:
        """The instances that were asked for by name. Each name comes with a way to write that instance."""
        return []

    def without_checks(self) -> Code:
        """This code without the checks of PURECUDA_CHECK, so that a saved file is the same in either mode."""
        return self

    def forget(self, name: str | None) -> None:
        """Lets go of what was compiled for one instance. Its name is kept, for save()."""

    def can_serve_again(self) -> bool:
        """Whether an equal call of jit can share this: it is compiled, no file has changed, and it has no variables."""
        builds = self.builds()
        return bool(builds) and not self._holders and all(not b.uses_variables and b.is_current() for b in builds)

    def ask_for(self, name: str) -> str | None:
        """Take note that a module's kernel is wanted. Gives the problem, if it is plain already that there is none."""
        raise NotImplementedError

    def find(self, name: str | None, device_id: int | None = None) -> tuple[Build, Entry]:
        build = self.build(name, self.arch_for(device_id))
        entries = build.entries if name is None else build.matches(name)
        if not entries and self.template(name):
            raise ValueError(f"{name} is a template: choose an instance with instance(), or as module['{name}<...>']")
        if len(entries) != 1:
            raise ValueError(build.problem_with(str(name)))
        return build, entries[0]

    def kernel(self, name: str | None, device_id: int) -> Kernel:
        build, entry = self.find(name, device_id)
        if not build.uses_variables:
            return entry.kernel_in(build.shared_code())
        holder, code = self.holder(name, device_id)
        # A static kernel's symbol differs between compilations, and an instance can be spelt in several ways.
        for each in holder.entries:
            if each.name == entry.name or each.symbol == entry.symbol:
                return each.kernel_in(code)
        raise RuntimeError(
            f"{entry.name} uses a __device__ or __constant__ variable, and would get a second copy of it: the source's "
            "variables were loaded before this instance was asked for. Name it beforehand, as in "
            f"purecuda.module(source, names=[{entry.name!r}])."
        )

    def holder(self, name: str | None, device_id: int) -> tuple[Build, ObjectCode]:
        arch = self.arch_for(device_id)
        with self._lock:
            if arch not in self._holders:
                build = self._build_with_variables(name, arch)
                self._holders[arch] = build, build.new_code()
            return self._holders[arch]

    def _build_with_variables(self, name: str | None, arch: str) -> Build:
        return self.build(name, arch)


class SourceCode(Code):
    """What jit() compiles: a build for each kernel that is asked for. Threads can compile several at once."""

    def __init__(self, request: Request) -> None:
        super().__init__()
        self.request = request
        self._compiled = request.with_checks() if process.is_checking else request
        self._builds: dict[tuple[str | None, str], Build] = {}  # By name and architecture.

    def arch_for(self, device_id: int | None) -> str:
        return self.request.options.get("arch") or f"native_{Device(device_id).arch}"

    def build(self, name: str | None, arch: str) -> Build:
        if (name, arch) not in self._builds:
            self._builds.setdefault(
                (name, arch), build_for(self._compiled, () if name is None else (name,), False, arch)
            )
        return self._builds[name, arch]

    def builds_to_save(self, name: str | None, archs: Sequence[str] | None) -> list[Build]:
        builds = {build.arch: build for build in (self.build(name, arch) for arch in archs or [self.arch_for(None)])}
        # Code for an architecture such as sm_90a runs on no later GPU, so the plain one is added where it compiles.
        for arch in sorted({arch.rstrip("af") for arch in builds}.difference(builds)):
            try:
                builds[arch] = self.build(name, arch)
            except NVRTCError:
                continue
        return list(builds.values())

    def builds(self) -> list[Build]:
        return list(self._builds.values())

    def template(self, name: str | None) -> Declaration | None:
        if "<" in (name or "") or not _may_be_a_template(self.request.source, name):
            return None
        from purecuda._jit.templates.declaration import declaration_in

        return declaration_in(self.request, name)

    def without_checks(self) -> Code:
        if self._compiled is self.request:
            return self
        plain = object.__new__(type(self))
        vars(plain).update(vars(self), _compiled=self.request, _builds={}, _holders={})
        return plain

    def forget(self, name: str | None) -> None:
        for key in list(self._builds):
            if name is not None and key[0] == name:
                self._builds.pop(key, None)


def _may_be_a_template(source: bytes, name: str | None) -> bool:
    """A quick search of the text, so that a plain kernel need not import the code that reads templates."""
    *before_kernels, _ = parts = source.split(b"__global__")
    if any(b"template" in part.rpartition(b"}")[2] for part in before_kernels):
        return True
    word = (name or "").rpartition(":")[2].encode()
    return b"include" in source and not any(word in part.partition(b"{")[0] for part in parts[1:])


class ModuleCode(SourceCode):
    """What module() compiles: one build of all kernels and of the instances that have been asked for by then."""

    def __init__(self, request: Request, names: Sequence[str]) -> None:
        super().__init__(request)
        self.names = tuple(dict.fromkeys(names))
        self.asked: dict[str, None] = {}  # Other instances, in order.

    def named_instances(self) -> list[tuple[str, str]]:
        return [(name, name) for name in (*self.names, *self.asked) if "<" in name]

    def ask_for(self, name: str) -> str | None:
        if "<" in name:
            self.asked[name] = None
            return None
        word, source = name.partition("(")[0].rpartition(":")[2].strip().encode(), self.request.source
        builds = [build for (each, _), build in list(self._builds.items()) if each is None]
        if not builds and (word + b"(" in source or word + b" (" in source):
            return None  # It looks like a kernel, so nothing need be compiled yet.
        build = builds[0] if builds else self.build(None, self.arch_for(None))
        if (count := len(build.matches(name))) == 1:
            return None
        if count or word not in source or "(" in name:
            return build.problem_with(name)
        return f"{build.problem_with(name)}. If a macro makes it a template, ask for module['{name}<float>']"

    def build(self, name: str | None, arch: str) -> Build:
        with self._lock:
            whole = self._builds.get((None, arch))
            if whole is None or (name is None and not all(map(whole.named, list(self.asked)))):
                whole = self._builds[None, arch] = self._build_whole(arch)
        # Only the compiler can tell whether sum<int> is the ops::sum<int> that is here, or of another template.
        if name is None or "<" not in name or whole.named(name):
            return whole
        return super().build(name, arch)

    def builds_to_save(self, name: str | None, archs: Sequence[str] | None) -> list[Build]:
        asked = list(self.asked)
        builds = super().builds_to_save(name, archs)
        # An instance that compiles for one architecture must not be left out silently because it fails for another.
        usable = [each for each in asked if any(build.named(each) for build in self.builds())]
        self.asked.update(dict.fromkeys(usable))
        for build in builds if name is None else ():
            for each in usable:
                if not build.named(each) and build.arch in (archs or ()):
                    super().build(each, build.arch)  # This raises the compiler's error.
        return builds

    def _build_with_variables(self, name: str | None, arch: str) -> Build:
        return self.build(None, arch)

    def _build_whole(self, arch: str) -> Build:
        asked = [name for name in list(self.asked) if name not in self.names]
        try:
            return build_for(self._compiled, (*self.names, *asked), True, arch)
        except (NVRTCError, ValueError):
            if not asked:
                raise
        # An instance that does not compile fails when it is used, and must not take the others with it.
        build_for(self._compiled, self.names, True, arch)
        for name in asked:
            try:
                super().build(name, arch)
            except (NVRTCError, ValueError):
                del self.asked[name]
        return build_for(self._compiled, (*self.names, *(name for name in asked if name in self.asked)), True, arch)
