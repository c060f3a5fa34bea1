#pragma once
#include "core.h"

/* ---- Shares --------------------------------------------------------------------------------- */

/*
 * part / whole in 65,536ths, up to 65,535, from the leading 24 to 31 bits of each. The whole is at
 * least 2^32, and the part is no more.
 */
static uint32_t dusk_share(uint64_t part, uint64_t whole) {
    const uint32_t top = (uint32_t)(whole >> 32);
    const unsigned shift = top >> 23 ? 33 : top >> 15 ? 24 : top >> 7 ? 16 : 8;
    const uint32_t divisor = (uint32_t)(whole >> shift);
    /* The 1 makes up for the bits that were cut, so that a half is never a little less. */
    uint32_t rest = (uint32_t)(part >> shift) + 1, share = 0;

    if (rest >= divisor) return 0xFFFF;
    for (int bit = 0; bit < 16; bit++) {
        rest <<= 1;
        share <<= 1;
        if (rest >= divisor) {
            rest -= divisor;
            share++;
        }
    }
    return share;
}
