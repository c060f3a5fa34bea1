#pragma once
#include "platform.h"

/* The largest reading of the counter. */
static inline uint64_t dusk_counter_mask(void) {
    const unsigned bits = dusk_platform_bits();
    return bits - 1 < 63 ? (UINT64_C(1) << bits) - 1 : UINT64_MAX;
}

/* A wait gives up after so many equal readings, so that a dead counter doesn't hang the game. */
#define DUSK_TIME_EQUAL_READINGS UINT32_C(1000000)
