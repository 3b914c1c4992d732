/* What the generated entry points (entry_points.py) and the hand-written GPUs (gpus.c) share. */
#define NVML_NO_UNVERSIONED_FUNC_DEFS
#include <nvml.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* Handles lie above 4 GiB, so one that was cut to 32 bits is refused. */
#define HANDLE_BASE 0x5a0000000000ull
#define GPU_COUNT 2
#define DEVICE_COUNT 4 /* The last two are MIG devices of GPU 1. */
#define DEVICE(i) ((nvmlDevice_t)(HANDLE_BASE + (i)))
#define INDEX(device) ((uint64_t)(device) - HANDLE_BASE)

/* Replaces the made-up answer of an entry point. The compiler holds the parameters against the header. */
#define MODEL(name) __typeof__(name) model_##name; nvmlReturn_t model_##name

extern int initialised;

void begin(const char *function);
void note_number(const char *name, long long value);
void note_text(const char *name, const char *text, size_t limit);
nvmlReturn_t admit(void);

void standin_answer(const char *key, long long number, const char *text);
long long answer(const char *key, long long fallback);
unsigned long long made_up(const char *key, unsigned position);
const char *text_answer(const char *key, const char *fallback);
nvmlReturn_t write_text(const char *key, char *buffer, size_t size);
unsigned list_length(void);
