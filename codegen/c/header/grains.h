#pragma once
#include "core.h"

/* ---- Lengths of time ------------------------------------------------------------------------ */

/*
 * An exact length of time, up to 682 years. It counts a unit so fine that a step of 1/60 s, or a
 * third of one, is a whole number. Hand these to timers, so that nothing is rounded on the way.
 */
typedef struct {
    uint64_t low, high;
} dusk_length;

DUSK_TIME_API dusk_length dusk_length_from_nanos(uint64_t nanoseconds);
DUSK_TIME_API dusk_length dusk_length_from_millis(uint32_t milliseconds);

/* The period of numerator / denominator hertz, or no time if either is 0. */
DUSK_TIME_API dusk_length dusk_length_from_rate(uint32_t numerator, uint32_t denominator);

/* The whole nanoseconds. */
DUSK_TIME_API uint64_t dusk_length_nanos(dusk_length length);

/* With DUSK_TIME_FLOAT defined, a file gets this, and dusk_loop_alpha. */
#ifdef DUSK_TIME_FLOAT
static inline float dusk_length_seconds(dusk_length length) {
    return (float)dusk_length_nanos(length) / 1e9f;
}
#endif

/* Private: a rate, and its period rounded down. */
typedef struct {
    dusk_length period;
    dusk_rate rate;
} dusk_beat;
