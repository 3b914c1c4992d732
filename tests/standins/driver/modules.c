/* Modules and libraries. Kernels' names and parameters are read from real cubins and PTX. */
#include "memory.h"
#include "modules.h"

#include <elf.h>
#include <stdio.h>

static int is_elf(const char *image) { return !strncmp(image, ELFMAG, SELFMAG); }
static int is_bundle(const char *image) { return !strncmp(image, "\x50\xED\x55\xBA", 4); }

size_t standin_image_size(const char *image) {
    if (is_bundle(image)) return sizeof(Bundle) + ((const Bundle *)image)->size;
    if (!is_elf(image)) return strlen(image) + 1;
    const Elf64_Ehdr *elf = (const Elf64_Ehdr *)image;
    size_t sections = elf->e_shoff + elf->e_shnum * elf->e_shentsize;
    size_t segments = elf->e_phoff + elf->e_phnum * elf->e_phentsize;
    return sections > segments ? sections : segments;
}

static void add_parameter(Kernel *kernel, size_t index, size_t offset, size_t size) {
    if (index >= MAX_PARAMETERS || offset + size > MAX_PARAMETER_BYTES) abort();
    kernel->parameters[index].offset = offset;
    kernel->parameters[index].size = size;
    if (index >= kernel->count) kernel->count = index + 1;
    if (offset + size > kernel->bytes) kernel->bytes = offset + size;
}

/* A function's .nv.info section is a list of records: a format, a tag, and 2 bytes of value or of length. */
static void read_records(Kernel *kernel, const unsigned char *at, const unsigned char *end) {
    enum { WITH_LENGTH = 4, PARAMETER = 0x17 };
    while (at < end) {
        const uint16_t *halves = (const uint16_t *)at;
        if (at[1] == PARAMETER) add_parameter(kernel, halves[4], halves[5], halves[7] >> 2);
        at += 4 + (at[0] == WITH_LENGTH ? halves[1] : 0);
    }
}

/* A __device__ or __constant__ variable, which gets memory on a device when it is first asked for there. */
typedef struct Variable { struct Variable *next; Code *code; char *name, *initial; size_t size; char *at[DEVICE_COUNT]; } Variable;
static Variable *variables;

static void read_variables(Code *code, const char *image, const Elf64_Shdr *sections, const Elf64_Shdr *table) {
    const Elf64_Sym *symbol = (const Elf64_Sym *)(image + table->sh_offset), *end = symbol + table->sh_size / sizeof *end;
    for (; symbol < end; symbol++) {
        if (ELF64_ST_TYPE(symbol->st_info) != STT_OBJECT || !symbol->st_shndx || !symbol->st_size) continue;
        const Elf64_Shdr *home = sections + symbol->st_shndx;
        Variable *variable = malloc(sizeof *variable);
        char *name = strdup(image + sections[table->sh_link].sh_offset + symbol->st_name);
        *variable = (Variable){NULL, code, name, calloc(symbol->st_size, 1), symbol->st_size};
        if (home->sh_type == SHT_PROGBITS) memcpy(variable->initial, image + home->sh_offset + symbol->st_value, variable->size);
        standin_lock();
        variable->next = variables;
        variables = variable;
        standin_unlock();
    }
}

static void drop_variables(Code *code) {
    standin_lock();
    for (Variable **link = &variables, *variable; (variable = *link);) {
        if (variable->code != code) {
            link = &variable->next;
            continue;
        }
        *link = variable->next;
        for (int device = 0; device < DEVICE_COUNT; device++) {
            Allocation *allocation = standin_find((CUdeviceptr)variable->at[device]);
            if (allocation) allocation->use_count = 0; /* The driver waits for the work that uses it. */
            standin_release((CUdeviceptr)variable->at[device]);
        }
        free(variable->name), free(variable->initial), free(variable);
    }
    standin_unlock();
}

/* A cubin runs on later devices of its own major version, and PTX on all later ones. */
static void note_architecture(Code *code, int architecture, int is_ptx) {
    for (int device = 0; device < DEVICE_COUNT; device++) {
        int major = ATTRIBUTE_OF(device, COMPUTE_CAPABILITY_MAJOR), minor = ATTRIBUTE_OF(device, COMPUTE_CAPABILITY_MINOR);
        code->runs_on[device] |= architecture <= 10 * major + minor && (is_ptx || architecture / 10 == major);
    }
}

static void read_cubin(Code *code, const char *image) {
    enum { ABI_VERSION = 8, ARCHITECTURE_MOVED = 8 };
    const Elf64_Ehdr *elf = (const Elf64_Ehdr *)image;
    note_architecture(code, elf->e_flags >> (image[ABI_VERSION] >= ARCHITECTURE_MOVED ? 8 : 0) & 0xff, 0);
    const Elf64_Shdr *sections = (const Elf64_Shdr *)(image + elf->e_shoff);
    const char *names = image + sections[elf->e_shstrndx].sh_offset, prefix[] = ".nv.info.";
    for (const Elf64_Shdr *section = sections; section < sections + elf->e_shnum; section++) {
        const char *name = names + section->sh_name;
        if (section->sh_type == SHT_SYMTAB) read_variables(code, image, sections, section);
        if (strncmp(name, prefix, strlen(prefix))) continue;
        name += strlen(prefix);
        const unsigned char *records = (const unsigned char *)image + section->sh_offset;
        read_records(standin_add_kernel(code, name, strlen(name)), records, records + section->sh_size);
    }
}

/* Reads ".param .u32 name" or ".param .align 8 .b8 name[24]". */
static void read_declaration(Kernel *kernel, const char *text) {
    unsigned alignment = 0, bits = 8, count = 1;
    if (sscanf(text, ".param .align %u .b8 %*[^[][%u", &alignment, &count) != 2) {
        sscanf(text, ".param .%*c%u", &bits);
        alignment = bits / 8;
    }
    add_parameter(kernel, kernel->count, (kernel->bytes + alignment - 1) / alignment * alignment, bits / 8 * count);
}

static CUresult read_ptx(Code *code, const char *text) {
    REQUIRE(strstr(text, ".version") && !(*text & 0x80) && strchr(text, '\n'), CUDA_ERROR_INVALID_IMAGE);
    for (const char *at = text; *at; at++) REQUIRE(!(*at & 0x80), CUDA_ERROR_INVALID_PTX);
    const char *target = strstr(text, ".target sm_");
    note_architecture(code, target ? atoi(target + strlen(".target sm_")) : 0, 1);
    while ((text = strstr(text, ".entry "))) {
        text += strlen(".entry ");
        Kernel *kernel = standin_add_kernel(code, text, strcspn(text, "( \r\n"));
        const char *end = strchr(text, ')');
        REQUIRE(end, CUDA_ERROR_INVALID_PTX);
        for (const char *at = text; (at = strstr(at, ".param ")) && at < end; at++) read_declaration(kernel, at);
    }
    return CUDA_SUCCESS;
}

CUresult standin_read_image(Code *code, const char *image) {
    if (is_elf(image)) {
        read_cubin(code, image);
        return CUDA_SUCCESS;
    }
    if (!is_bundle(image)) return read_ptx(code, image);
    const char *end = image + standin_image_size(image);
    for (image += sizeof(Bundle); image < end;) {
        const Member *member = (const Member *)image;
        REQUIRE(!member->inflated_size, CUDA_ERROR_NOT_SUPPORTED);
        TRY(standin_read_image(code, image + member->header_size));
        image += member->header_size + member->size;
    }
    return CUDA_SUCCESS;
}

char *standin_read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    fseek(file, 0, SEEK_END);
    size_t size = ftell(file);
    rewind(file);
    char *contents = calloc(size + 1, 1);
    contents[fread(contents, 1, size, file)] = 0;
    fclose(file);
    return contents;
}

static int is_code(const void *handle) { return standin_is(handle, KIND_MODULE) || standin_is(handle, KIND_LIBRARY); }

static CUresult unload(void *handle, Kind kind) {
    REQUIRE(standin_is(handle, kind), CUDA_ERROR_INVALID_HANDLE);
    for (Kernel *kernel = ((Code *)handle)->kernels; kernel; kernel = kernel->next) {
        for (int device = 0; device < DEVICE_COUNT; device++) standin_delete(kernel->functions[device]);
        standin_delete(kernel);
    }
    drop_variables(handle);
    standin_delete(handle);
    return CUDA_SUCCESS;
}

static CUresult load(void *handle, Kind kind, const char *image) {
    REQUIRE(handle && image, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(kind == KIND_LIBRARY || standin_current_context(), CUDA_ERROR_INVALID_CONTEXT);
    Code *code = standin_new(kind, sizeof *code);
    code->device = kind == KIND_MODULE ? standin_current_context()->device : ANY_DEVICE;
    CUresult status = standin_read_image(code, image);
    if (!status && kind == KIND_MODULE && !code->runs_on[code->device]) status = CUDA_ERROR_NO_BINARY_FOR_GPU;
    if (status) unload(code, kind);
    else *(Code **)handle = code;
    return status;
}

static CUresult load_file(void *handle, Kind kind, const char *path) {
    char *image = standin_read_file(path);
    CUresult status = image ? load(handle, kind, image) : CUDA_ERROR_FILE_NOT_FOUND;
    free(image);
    return status;
}

static CUresult find(void *found, void *code, const char *name) {
    REQUIRE(found && name, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(is_code(code), CUDA_ERROR_INVALID_HANDLE);
    for (Kernel *kernel = ((Code *)code)->kernels; kernel; kernel = kernel->next) {
        if (strcmp(kernel->name, name)) continue;
        *(Kernel **)found = kernel;
        return CUDA_SUCCESS;
    }
    return CUDA_ERROR_NOT_FOUND;
}

CUresult cuModuleLoad(CUmodule *module, const char *path) {
    ENTER();
    return load_file(module, KIND_MODULE, path);
}

CUresult cuModuleLoadData(CUmodule *module, const void *image) {
    ENTER();
    return load(module, KIND_MODULE, image);
}

CUresult cuModuleLoadDataEx(CUmodule *module, const void *image, unsigned count, CUjit_option *options, void **values) {
    ENTER();
    CUresult status = load(module, KIND_MODULE, image);
    for (unsigned i = 0; i < count && status == CUDA_ERROR_INVALID_PTX; i++)
        if (options[i] == CU_JIT_ERROR_LOG_BUFFER) strcpy(values[i], "ptxas: non-ASCII character");
    return status;
}

CUresult cuModuleUnload(CUmodule module) {
    ENTER();
    return unload(module, KIND_MODULE);
}

CUresult cuModuleGetFunction(CUfunction *function, CUmodule module, const char *name) {
    ENTER();
    TRY(find(function, module, name));
    if (standin_is(module, KIND_MODULE)) return CUDA_SUCCESS;
    REQUIRE(standin_current_context(), CUDA_ERROR_INVALID_CONTEXT);
    return standin_function_of((Kernel **)function, (Kernel *)*function, standin_current_context()->device);
}

CUresult cuLibraryLoadData(CUlibrary *library, const void *image, CUjit_option *jit_options, void **jit_values,
                           unsigned jit_count, CUlibraryOption *options, void **values, unsigned count) {
    ENTER();
    return load(library, KIND_LIBRARY, image);
}

CUresult cuLibraryLoadFromFile(CUlibrary *library, const char *path, CUjit_option *jit_options, void **jit_values,
                               unsigned jit_count, CUlibraryOption *options, void **values, unsigned count) {
    ENTER();
    return load_file(library, KIND_LIBRARY, path);
}

CUresult cuLibraryUnload(CUlibrary library) {
    ENTER();
    return unload(library, KIND_LIBRARY);
}

CUresult cuLibraryGetKernel(CUkernel *kernel, CUlibrary library, const char *name) {
    ENTER();
    return find(kernel, library, name);
}

CUresult cuLibraryGetModule(CUmodule *module, CUlibrary library) {
    ENTER();
    REQUIRE(standin_is(library, KIND_LIBRARY), CUDA_ERROR_INVALID_HANDLE);
    REQUIRE(standin_current_context(), CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE(((Code *)library)->runs_on[standin_current_context()->device], CUDA_ERROR_NO_BINARY_FOR_GPU);
    *module = (CUmodule)library;
    return CUDA_SUCCESS;
}

CUresult cuLibraryGetGlobal(CUdeviceptr *address, size_t *size, CUlibrary library, const char *name) {
    ENTER();
    REQUIRE(standin_is(library, KIND_LIBRARY), CUDA_ERROR_INVALID_HANDLE);
    CUcontext context = standin_current_context();
    REQUIRE(context, CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE(((Code *)library)->runs_on[context->device], CUDA_ERROR_NO_BINARY_FOR_GPU);
    Variable *variable = variables;
    while (variable && (variable->code != (Code *)library || strcmp(variable->name, name))) variable = variable->next;
    REQUIRE(variable, CUDA_ERROR_NOT_FOUND);
    if (!variable->at[context->device]) {
        Allocation *allocation;
        TRY(standin_allocate(&allocation, variable->size, context->device));
        allocation->context = context;
        variable->at[context->device] = memcpy(allocation->start, variable->initial, variable->size);
    }
    *address = (CUdeviceptr)variable->at[context->device];
    *size = variable->size;
    return CUDA_SUCCESS;
}

#if STANDIN_VERSION >= 12040
CUresult cuLibraryGetKernelCount(unsigned *count, CUlibrary library) {
    ENTER();
    REQUIRE(standin_is(library, KIND_LIBRARY), CUDA_ERROR_INVALID_HANDLE);
    *count = 0;
    for (Kernel *kernel = ((Code *)library)->kernels; kernel; kernel = kernel->next) ++*count;
    return CUDA_SUCCESS;
}

CUresult cuLibraryEnumerateKernels(CUkernel *kernels, unsigned count, CUlibrary library) {
    ENTER();
    REQUIRE(standin_is(library, KIND_LIBRARY), CUDA_ERROR_INVALID_HANDLE);
    for (Kernel *kernel = ((Code *)library)->kernels; kernel && count--; kernel = kernel->next)
        *kernels++ = (CUkernel)kernel;
    return CUDA_SUCCESS;
}
#endif

/* NVRTC asks the driver for its compilation cache through this, and calls it without checking that it exists. */
CUresult cuGetExportTable(const void **table, const CUuuid *id) {
    *table = NULL;
    return CUDA_ERROR_NOT_SUPPORTED;
}
