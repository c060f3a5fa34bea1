#pragma once
#include "core.h"

/*
 * (value * times + plus) / over, rounded down, or UINT64_MAX if that is too large. It works a bit
 * at a time, so it is small and needs no library, but it is too slow for each frame.
 */
static uint64_t dusk_scale(uint64_t value, uint64_t times, uint64_t plus, uint64_t over) {
    uint64_t high = 0, low = 0;

    for (int bit = 0; bit < 64; bit++, times <<= 1) {
        high = high << 1 | low >> 63;
        low <<= 1;
        if (times >> 63) {
            low += value;
            high += low < value;
        }
    }
    low += plus;
    high += low < plus;
    if (high >= over) return UINT64_MAX;

    /* Long division: high holds the remainder, and the quotient moves into low. */
    for (int bit = 0; bit < 64; bit++) {
        const bool carries = high >> 63 != 0;
        high = high << 1 | low >> 63;
        low <<= 1;
        if (carries || high >= over) {
            high -= over;
            low |= 1;
        }
    }
    return low;
}
