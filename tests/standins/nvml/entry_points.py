"""Writes a C body for every function of nvml.h: log the inputs, check them, make up the outputs.

It reads the header's types only, never the generator's rules, so it is a check on those rules.
"""

import re

from codegen.parse import parse

# Calls that fill a list: its count, its arrays, and the status that asking for the count alone gives.
SHORT, FINE = "NVML_ERROR_INSUFFICIENT_SIZE", "NVML_SUCCESS"
LISTS = {
    "nvmlSystemGetHicVersion": ("hwbcCount", ["hwbcEntries"], SHORT),
    "nvmlSystemGetTopologyGpuSet": ("count", ["deviceArray"], FINE),
    "nvmlUnitGetDevices": ("deviceCount", ["devices"], SHORT),
    "nvmlDeviceGetTopologyNearestGpus": ("count", ["deviceArray"], FINE),
    "nvmlDeviceGetSupportedMemoryClocks": ("count", ["clocksMHz"], SHORT),
    "nvmlDeviceGetSupportedGraphicsClocks": ("count", ["clocksMHz"], SHORT),
    "nvmlDeviceGetEncoderSessions": ("sessionCount", ["sessionInfos"], FINE),
    "nvmlDeviceGetFBCSessions": ("sessionCount", ["sessionInfo"], FINE),
    "nvmlDeviceGetComputeRunningProcesses_v3": ("infoCount", ["infos"], SHORT),
    "nvmlDeviceGetGraphicsRunningProcesses_v3": ("infoCount", ["infos"], SHORT),
    "nvmlDeviceGetMPSComputeRunningProcesses_v3": ("infoCount", ["infos"], SHORT),
    "nvmlDeviceGetSamples": ("sampleCount", ["samples"], FINE),
    "nvmlDeviceGetAccountingPids": ("count", ["pids"], SHORT),
    "nvmlDeviceGetRetiredPages": ("pageCount", ["addresses"], SHORT),
    "nvmlDeviceGetRetiredPages_v2": ("pageCount", ["addresses", "timestamps"], SHORT),
    "nvmlDeviceGetProcessUtilization": ("processSamplesCount", ["utilization"], SHORT),
    "nvmlDeviceGetGpuInstancePossiblePlacements_v2": ("count", ["placements"], FINE),
    "nvmlGpuInstanceGetComputeInstancePossiblePlacements": ("count", ["placements"], FINE),
    "nvmlDeviceGetRunningProcessDetailList": ("numProcArrayEntries", ["procArray"], SHORT),
    "nvmlDeviceGetProcessesUtilizationInfo": ("processSamplesCount", ["procUtilArray"], SHORT),
    "nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts": ("entryCount", ["entries"], FINE),
    "nvmlSystemGetCPER_v1": ("bufferSize", ["buffer"], SHORT),
    "nvmlDeviceGetSupportedVgpus": ("vgpuCount", ["vgpuTypeIds"], SHORT),
    "nvmlDeviceGetCreatableVgpus": ("vgpuCount", ["vgpuTypeIds"], SHORT),
    "nvmlDeviceGetActiveVgpus": ("vgpuCount", ["vgpuInstances"], SHORT),
    "nvmlGpuInstanceGetCreatableVgpus": ("vgpuCount", ["vgpuTypeIds"], SHORT),
    "nvmlGpuInstanceGetActiveVgpus": ("vgpuCount", ["vgpuInstances"], SHORT),
    "nvmlDeviceGetVgpuTypeSupportedPlacements": ("count", ["placementIds"], SHORT),
    "nvmlDeviceGetVgpuTypeCreatablePlacements": ("count", ["placementIds"], SHORT),
    "nvmlGpuInstanceGetVgpuTypeCreatablePlacements": ("count", ["placementIds"], SHORT),
    "nvmlVgpuInstanceGetEncoderSessions": ("sessionCount", ["sessionInfo"], FINE),
    "nvmlVgpuInstanceGetFBCSessions": ("sessionCount", ["sessionInfo"], FINE),
    "nvmlVgpuInstanceGetAccountingPids": ("count", ["pids"], SHORT),
    "nvmlDeviceGetVgpuUtilization": ("vgpuInstanceSamplesCount", ["utilizationSamples"], SHORT),
    "nvmlDeviceGetVgpuInstancesUtilizationInfo": ("vgpuInstanceCount", ["vgpuUtilArray"], SHORT),
    "nvmlDeviceGetVgpuProcessUtilization": ("vgpuProcessSamplesCount", ["utilizationSamples"], SHORT),
    "nvmlDeviceGetVgpuProcessesUtilizationInfo": ("vgpuProcessCount", ["vgpuProcUtilArray"], SHORT),
}
# These declare one struct and accept a later version of it.
LATER_STRUCTS = {
    "nvmlDeviceGetGpuInstanceProfileInfoV": "nvmlGpuInstanceProfileInfo_v3_t",
    "nvmlDeviceGetGpuInstanceProfileInfoByIdV": "nvmlGpuInstanceProfileInfo_v3_t",
}
INPUT_FIELDS = {
    "nvmlDeviceGetAccountingStats_v2": "pid",
    "nvmlDeviceGetCoolerInfo": "index",
    "nvmlDeviceGetRunningProcessDetailList": "mode",
    "nvmlDeviceGetVgpuTypeSupportedPlacements": "mode",
    "nvmlDeviceGetVgpuTypeCreatablePlacements": "mode",
    "nvmlEventSetGetContextInfo_v1": "index",
    "nvmlEventSetGetContextData_v1": "index",
    "nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1": "index",
}
COUNTS = re.compile(
    r"^(count|size|num[A-Z]\w+|total\w+Modes|bridgeCount|\w+FeaturesCount|\w+(List|Chain|Report|Tab)Size)$"
)
ANSWERING = re.compile(r"Get|Query|Is|OnSame|Create|Wait")


def source():
    api = parse(["nvml.h"], defines=["NVML_NO_UNVERSIONED_FUNC_DEFS"])
    functions = [f for f in api.functions.values() if f.name != "nvmlErrorString"]
    return '#include "standin.h"\n' + "\n".join(EntryPoint(api, function).text() for function in functions)


def declaration(ctype):
    const = "const " if ctype.const else ""
    if ctype.typedefs:
        return const + ctype.typedefs[0]
    return declaration(ctype.inner) + " *" if ctype.kind == "pointer" else const + (ctype.tag or "void")


def is_handle(ctype):
    return ctype.kind == "pointer" and bool(ctype.typedefs)


class EntryPoint:
    def __init__(self, api, function):
        self.api, self.name, self.params = api, function.name, function.params
        self.count, self.arrays, self.status_of_counting = LISTS.get(self.name, (None, [], None))
        self.places = {}  # Every input and output by its C name: the expression that reaches it, and its type.
        self.checks = []
        for param in self.params:
            self.add_places(param.name, param.type)

    def add_places(self, name, ctype):
        if ctype.kind != "pointer" or is_handle(ctype) or ctype.inner.kind == "char" or name in self.arrays:
            self.places[name] = (name, ctype)
            if "nvmlDevice_t" in ctype.typedefs:
                self.checks.append(f"if (INDEX({name}) >= DEVICE_COUNT) return NVML_ERROR_INVALID_ARGUMENT;")
        elif ctype.inner.kind != "record" or name in ("values", "fields"):
            self.places[name] = (f"*{name}", ctype.inner)
        else:
            struct = ctype.inner
            if self.name in LATER_STRUCTS:
                struct = self.api.typedefs[LATER_STRUCTS[self.name]].type
            spelling = [*struct.typedefs, struct.tag]
            pointer = f"(({LATER_STRUCTS.get(self.name, spelling[0])} *){name})"
            for field in self.api.records[struct.tag].fields:
                key = field.name if field.name not in self.places else f"{name}.{field.name}"
                self.places[key] = (f"{pointer}->{field.name}", field.type)
                macro = next((m[1] for s in spelling if (m := re.fullmatch(r"(\w+_v\d)_\w+", s))), None)
                if field.name == "version" and macro in self.api.constants:
                    self.checks.append(
                        f"if ({pointer}->version != {macro}) return NVML_ERROR_ARGUMENT_VERSION_MISMATCH;"
                    )

    def text(self):
        parameters = ", ".join(f"{declaration(param.type)} {param.name}" for param in self.params) or "void"
        arguments = ", ".join(param.name for param in self.params)
        body = [
            f'begin("{self.name}");',
            *self.notes(),
            "nvmlReturn_t refusal = admit();",
            "if (refusal) return refusal;",
            *self.checks,
            f"if (model_{self.name}) return model_{self.name}({arguments});",
            *(self.outputs() if ANSWERING.search(self.name) else ()),
            "return NVML_SUCCESS;",
        ]
        model = f"extern __typeof__({self.name}) model_{self.name} __attribute__((weak));"
        return "\n".join([model, f"nvmlReturn_t {self.name}({parameters}) {{", *body, "}"])

    def is_input(self, name):
        """Whether the caller's value matters. NVML ignores what lies in an output, so callers leave garbage there."""
        expression, ctype = self.places[name]
        if name in ("length", "size", "version", "activationStatus") or name.endswith("SetSize"):
            return False
        if expression == name:
            return ctype.kind != "pointer" or is_handle(ctype) or ctype.inner.const
        if not ANSWERING.search(self.name):
            return True
        inputs = (
            "type",
            "pstate",
            "fan",
            "sensorType",
            "lastSeenTimeStamp",
            "nameSpace",
            "timeoutms",
            "timeoutMs",
            "vgpuTypeId",
        )
        return "->" in expression and (name in inputs or INPUT_FIELDS.get(self.name) == name)

    def notes(self):
        for name, (expression, ctype) in self.places.items():
            if not self.is_input(name):
                continue
            if ctype.kind in ("int", "enum", "float") or is_handle(ctype):
                yield f'note_number("{name}", (long long){expression});'
            elif ctype.target and ctype.inner.kind == "char":
                yield f'note_text("{name}", {expression}, {ctype.length or 400});'

    def outputs(self):
        texts = [p for p in self.params if p.type.target and p.type.inner.kind == "char" and not p.type.inner.const]
        room = next((self.places[name][0] for name in ("length", "size") if texts and name in self.places), None)
        for name, (expression, ctype) in self.places.items():
            if self.is_input(name) or name == self.count or name in self.arrays:
                continue
            if ctype.kind == "pointer" and ctype.inner.kind == "char" and room:
                tell = f"{room} = 64, " if room[0] == "*" else ""
                yield f'if (write_text("{name}", {name}, {room})) return {tell}NVML_ERROR_INSUFFICIENT_SIZE;'
            elif expression not in (name, room) and not expression.endswith("->version"):
                yield from self.fill(name, expression, ctype, "0")
        if self.count:
            count, first = self.places[self.count][0], self.places[self.arrays[0]][0]
            yield f"unsigned room = {first} ? {count} : 0, entries = {count} = list_length();"
            yield f"if (entries > room) return room ? {SHORT} : {self.status_of_counting};"
            yield "for (unsigned i = 0; i < entries; i++) {"
            for name in self.arrays:
                expression, ctype = self.places[name]
                yield from self.fill(name, f"{expression}[i]", ctype.inner, "i")
            yield "}"

    def fill(self, key, expression, ctype, position):
        number = f'made_up("{key}", {position})'
        if ctype.kind == "record":
            for field in self.api.records[ctype.tag].fields:
                yield from self.fill(f"{key}.{field.name}", f"({expression}).{field.name}", field.type, position)
            return
        if ctype.kind == "array" and ctype.inner.kind == "char":
            yield f'write_text("{key}", {expression}, {ctype.length});'
            return
        if ctype.kind == "array":
            index = f"i{len(expression)}"
            yield f"for (unsigned {index} = 0; {index} < {ctype.length}; {index}++) {{"
            yield from self.fill(key, f"{expression}[{index}]", ctype.inner, f"{position} * 131 + {index}")
            yield "}"
            return
        if ctype.kind == "pointer":
            if is_handle(ctype):
                yield f"{expression} = (void *)DEVICE({position} % GPU_COUNT);"
            return
        if ctype.kind == "enum":
            values = [str(value) for name, value in self.api.enums[ctype.tag].members if not name.endswith("COUNT")]
            number = f"(long long[]){{{', '.join(values)}}}[{number} % {len(values)}]"
        elif COUNTS.match(key.rpartition(".")[2]):
            number = "2"
        yield f'{expression} = answer("{key}", {number});'
