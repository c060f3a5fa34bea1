/* The functions of specs/scripted.toml. scripted_sdk.rs has the same for the Rust hooks. */
#include <stdbool.h>
#include <string.h>

#include "script.h"

struct parts {
    uint8_t ignored[3];
    int32_t high;
    uint16_t low;
};

int16_t ScriptI16(int slot) { return (int16_t)slots[slot]; }
uint32_t ScriptU32(int slot) { return (uint32_t)slots[slot]; }
uint64_t ScriptU64(int slot) { return slots[slot]; }
int64_t ScriptI64(int slot) { return (int64_t)slots[slot]; }
long ScriptLong(int slot) { return (long)slots[slot]; }
bool ScriptSucceeds(int slot) { return STATUS(slot) == 0; }

double ScriptF64(int slot) {
    double number;
    memcpy(&number, &slots[slot], sizeof number);
    return number;
}

int ScriptOut(int slot, uint64_t *out) {
    *out = slots[slot];
    return STATUS(slot);
}

int ScriptHalves(int slot, int32_t *high, uint32_t *low) {
    *high = (int32_t)(slots[slot] >> 32);
    *low = (uint32_t)slots[slot];
    return STATUS(slot);
}

void ScriptParts(int slot, struct parts *out) {
    memset(out->ignored, 0xFF, sizeof out->ignored);
    out->high = (int32_t)(slots[slot] >> 16);
    out->low = (uint16_t)slots[slot];
}

int ScriptToLocal(const uint64_t *utc, uint64_t *local) {
    *local = *utc + slots[ZONE];
    return STATUS(ZONE);
}

/* Depends on the reading, so that a wrong one shows. */
double ScriptZoneAt(double reading) { return ScriptF64(ZONE) + (double)((int64_t)reading % 7); }
