/* What specs/machine.toml needs beside the scripted SDK. scripted_machine.rs has the same. */
#include "scripted_sdk.c"
#include "time/timeplatform.h"

struct request {
    uint8_t ignored;
    int slot;
};

uint8_t scriptedIndex;

unsigned char *scriptedByte(uint32_t offset) { return (unsigned char *)slots + offset; }
void ScriptBytes(int slot, void *out) { memcpy(out, &slots[slot], sizeof slots[slot]); }
const void *ScriptPointer(int slot) { return STATUS(slot) == 0 ? &slots[slot] : NULL; }
float ScriptF32(const struct request *request) { return (float)(int32_t)slots[request->slot] / 8; }

#ifdef timeSetTablePlatform
__attribute__((constructor)) static void handOver(void) {
    static const struct {
        const void *unused;
        uint32_t (*plain)(int);
        int (*out)(int, uint64_t *);
    } inner = {NULL, ScriptU32, ScriptOut};
    static const void *const outer[] = {NULL, &inner};

    timeSetTablePlatform(outer);
}
#endif
