#pragma once
#include "core.h"

/* ---- Following a counter -------------------------------------------------------------------- */

/* Moves on from the last reading to this one, and returns the ticks that passed. */
static uint64_t dusk_follow(uint64_t *last, uint64_t reading, uint64_t mask, uint64_t hertz) {
    uint64_t ahead = (reading - *last) & mask;

    /* A reading that is over half of the range ahead is also a shorter way behind. */
    if (ahead > mask >> 1) {
        const uint64_t behind = (*last - reading) & mask;

        /* Slightly behind is jitter: wait for the counter to catch up. */
        if (behind <= mask >> 8 && (behind <= hertz >> 2 || behind <= 16)) return 0;
        /* A wrap that would mean a gap of over 1024 seconds is a counter that was set back. */
        if (ahead >> 10 > hertz) ahead = 0;
    }
    *last = reading;
    return ahead;
}
