#pragma once
#include "grains.h"

/* ---- Saved games: the bytes ----------------------------------------------------------------- */

/*
 * A save is a version, a kind, the part's fields and a CRC-32. Numbers have their least significant
 * byte first. Each byte is touched alone, as a cartridge's save memory requires.
 */
enum { DUSK_TIME_SAVE_VERSION = 1 };

typedef struct {
    const volatile unsigned char *next;
    bool is_bad;
} dusk_reader;

typedef volatile unsigned char *dusk_writer;

static uint32_t dusk_checksum(const volatile unsigned char *bytes, size_t length) {
    uint32_t sum = UINT32_MAX;

    while (length-- != 0) {
        sum ^= *bytes++;
        for (int bit = 0; bit < 8; bit++) sum = sum >> 1 ^ (UINT32_C(0xEDB88320) & (0 - (sum & 1)));
    }
    return ~sum;
}

static void dusk_write(dusk_writer *out, uint64_t number, int bytes) {
    for (; bytes != 0; bytes--, number >>= 8) *(*out)++ = (unsigned char)(number & 0xFF);
}

static void dusk_write_length(dusk_writer *out, const dusk_length *length) {
    dusk_write(out, length->low, 8);
    dusk_write(out, length->high, 8);
}

static dusk_writer dusk_write_start(void *buffer, unsigned kind) {
    dusk_writer out = (dusk_writer)buffer;

    dusk_write(&out, DUSK_TIME_SAVE_VERSION, 1);
    dusk_write(&out, kind, 1);
    return out;
}

static dusk_status dusk_write_end(dusk_writer out, void *buffer) {
    const dusk_writer start = (dusk_writer)buffer;

    dusk_write(&out, dusk_checksum(start, (size_t)(out - start)), 4);
    return DUSK_OK;
}

static uint64_t dusk_read(dusk_reader *in, int bytes) {
    uint64_t number = 0;

    for (int at = bytes - 1; at >= 0; at--) number = number << 8 | in->next[at];
    in->next += bytes;
    return number;
}

static bool dusk_read_flag(dusk_reader *in) {
    const uint64_t flag = dusk_read(in, 1);

    if (flag > 1) in->is_bad = true;
    return flag != 0;
}

static dusk_length dusk_read_length(dusk_reader *in) {
    dusk_length length;

    length.low = dusk_read(in, 8);
    length.high = dusk_read(in, 8);
    if (length.high >> 63) in->is_bad = true;
    return length;
}

/* Checks all but the fields of a save that should be `length` bytes long, and goes to the first. */
static dusk_status dusk_read_start(dusk_reader *in, const void *bytes, size_t size, unsigned kind,
                                   uint32_t length) {
    const volatile unsigned char *const start = (const volatile unsigned char *)bytes;

    if (size == 0) return DUSK_DAMAGED;
    if (start[0] == 0 || start[0] == 0xFF) return DUSK_MISSING;
    if (start[0] != DUSK_TIME_SAVE_VERSION) return DUSK_NEWER;
    if (size < length || start[1] != kind) return DUSK_DAMAGED;
    in->next = start + length - 4;
    if (dusk_read(in, 4) != dusk_checksum(start, (size_t)length - 4)) return DUSK_DAMAGED;
    in->next = start + 2;
    in->is_bad = false;
    return DUSK_OK;
}
