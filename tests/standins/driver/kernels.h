/* Loaded code. Modules and libraries are one thing here, and so are functions and kernels,
   except that a module or function belongs to one device. */
#pragma once

#include "standin.h"

#define MAX_PARAMETERS 512
#define MAX_PARAMETER_BYTES 4096

typedef struct Launch Launch;

typedef struct Kernel {
    struct Kernel *next;
    struct Code *code;
    char name[256];
    size_t count, bytes;
    struct { unsigned short offset, size; } parameters[MAX_PARAMETERS];
    int attributes[DEVICE_COUNT][CU_FUNC_ATTRIBUTE_MAX];
    void (*model)(const Launch *launch);
    struct Kernel *functions[DEVICE_COUNT]; /* of a library's kernel, made when they are first asked for */
    struct Kernel *original;                /* of such a function, which holds the attributes; else itself */
    CUdevice device;                        /* or ANY_DEVICE */
} Kernel;

#define ANY_DEVICE (-1)
typedef struct Code { Kernel *kernels; CUdevice device; int runs_on[DEVICE_COUNT]; } Code;

CUresult standin_function_of(Kernel **function, Kernel *kernel, CUdevice device);

/* Finds the kernels of a cubin, of PTX or of what the stand-in linker made. */
CUresult standin_read_image(Code *code, const char *image);
size_t standin_image_size(const char *image);
char *standin_read_file(const char *path); /* NULL if there is none; the caller frees it */
Kernel *standin_add_kernel(Code *code, const char *name, size_t length);

/* The stand-in linker's output: a fatbin header, then its inputs, each padded to 8 bytes. */
typedef struct { uint32_t magic; uint16_t version, header_size; uint64_t size; } Bundle;
#define BUNDLE_MAGIC 0xBA55ED50
#define PADDED(size) (((size) + 7) / 8 * 8)
