/* Lets a test dictate answers and read back the calls. Keys are "function" for a status, else "function.output". */
#include "standin.h"

int initialised;

static struct { char key[128], text[4096]; long long number; } answers[128];
static int answer_count;
static char calls[1 << 18];
static size_t calls_length;
static __thread const char *current;
static __thread unsigned long long inputs_hash;

static int find(const char *key) {
    for (int i = 0; i < answer_count; i++)
        if (!strcmp(answers[i].key, key)) return i;
    return -1;
}

static int find_output(const char *output) {
    char key[256];
    snprintf(key, sizeof key, "%s.%s", current, output);
    return find(key);
}

void standin_answer(const char *key, long long number, const char *text) {
    int i = find(key);
    if (i < 0) i = answer_count++;
    snprintf(answers[i].key, sizeof answers[i].key, "%s", key);
    snprintf(answers[i].text, sizeof answers[i].text, "%s", text);
    answers[i].number = number;
}

void standin_forget_answers(void) { answer_count = 0; }

const char *standin_take_calls(void) {
    calls[calls_length] = 0;
    calls_length = 0;
    return calls;
}

static unsigned long long mix(unsigned long long hash, const char *text) {
    while (*text) hash = (hash ^ (unsigned char)*text++) * 0x100000001b3ull;
    return hash;
}

static void record(const char *text) {
    size_t length = strlen(text), start = calls_length;
    inputs_hash = mix(inputs_hash, text);
    if (start + length >= sizeof calls) return;
    memcpy(calls + start, text, length);
    calls_length = start + length;
}

void begin(const char *function) {
    current = function;
    inputs_hash = 0;
    record("\n");
    record(function);
}

void note_number(const char *name, long long value) {
    char text[128];
    snprintf(text, sizeof text, "\t%s=%lld", name, value);
    record(text);
}

void note_text(const char *name, const char *value, size_t limit) {
    char text[512];
    snprintf(text, sizeof text, "\t%s=%.*s", name, (int)limit, value ? value : "");
    record(text);
}

nvmlReturn_t admit(void) {
    int i = find(current);
    if (i >= 0 && answers[i].number) return answers[i].number;
    return initialised || !strncmp(current, "nvmlInit", 8) ? NVML_SUCCESS : NVML_ERROR_UNINITIALIZED;
}

long long answer(const char *output, long long fallback) {
    int i = find_output(output);
    return i < 0 ? fallback : answers[i].number;
}

const char *text_answer(const char *output, const char *fallback) {
    int i = find_output(output);
    return i < 0 ? fallback : answers[i].text;
}

/* Depends on every input, so swapped arguments and swapped outputs both show in the result. */
unsigned long long made_up(const char *output, unsigned position) {
    unsigned long long hash = (mix(inputs_hash, output) + position) * 0x9e3779b97f4a7c15ull;
    return hash ^ hash >> 29;
}

nvmlReturn_t write_text(const char *output, char *buffer, size_t size) {
    char fallback[16];
    snprintf(fallback, sizeof fallback, "text-%04x", (unsigned short)made_up(output, 0));
    const char *text = text_answer(output, fallback);
    if (strlen(text) >= size) return NVML_ERROR_INSUFFICIENT_SIZE;
    strcpy(buffer, text);
    return NVML_SUCCESS;
}

/* "function.length" entries, then "function.growth" more after each of the next "function.spurts" calls. */
unsigned list_length(void) {
    char key[256];
    unsigned length = answer("length", 3);
    int spurts = find_output("spurts");
    if (spurts >= 0 && answers[spurts].number-- > 0) {
        snprintf(key, sizeof key, "%s.length", current);
        standin_answer(key, length + answer("growth", 1), "");
    }
    return length;
}

const char *nvmlErrorString(nvmlReturn_t status) {
    static __thread char text[32];
    snprintf(text, sizeof text, "stand-in status %d", status);
    return text;
}
