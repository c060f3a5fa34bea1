#pragma once
#include "follow.c"
#include "grains.c"
#include "game_loop.h"
#include "counter.c"

/* ---- The loop: real time -------------------------------------------------------------------- */

enum {
    DUSK_TIME_UNSTARTED, /* the rate is unknown, so the counter is never read */
    DUSK_TIME_COUNTING,
    DUSK_TIME_INTERRUPTED, /* the last reading is good, but the one after it failed */
    DUSK_TIME_HALTED,      /* other code has stopped the counter, which may start from anywhere */
    DUSK_TIME_UNANCHORED   /* there is no good reading to count from */
};

/* One copy of the reader, for all the paths that are rarely taken. */
DUSK_TIME_RARE
static bool dusk_real_sample(uint64_t *reading) {
    return dusk_platform_read(reading);
}

/* Forgets the time since the last reading. */
static void dusk_real_anchor(dusk_real_clock *real) {
    real->state = dusk_real_sample(&real->last) ? DUSK_TIME_COUNTING : DUSK_TIME_UNANCHORED;
}

/* Takes up the rate of a counter that has been started. */
DUSK_TIME_RARE
static bool dusk_real_read_rate(dusk_real_clock *real) {
    dusk_rate rate = {0, 0};

    if (!dusk_platform_rate(&rate) || !rate.numerator || !rate.denominator) return false;
    /* Dividing again would take a slow machine milliseconds. */
    if (rate.numerator == real->tick.rate.numerator && rate.denominator == real->tick.rate.denominator)
        return true;
    dusk_length hertz = {rate.numerator, 0};
    const dusk_length denominator = {rate.denominator, 0};

    real->hertz = rate.denominator == 1 ? rate.numerator : dusk_take_periods(&hertz, &denominator);
    dusk_beat_set(&real->tick, rate.numerator, rate.denominator);
    real->needs_long_multiply = dusk_may_be_rounded(&real->tick.period) || real->tick.period.high >> 31 != 0;
    return true;
}

/* The clock is all zeros beforehand. */
static dusk_status dusk_real_start(dusk_real_clock *real) {
    if (!dusk_platform_start() || !dusk_real_read_rate(real)) {
        /* The frame cap needs some length for a tick. */
        real->tick.period.low = DUSK_TIME_UNITS_IN_NANO * DUSK_TIME_UNIT;
        return dusk_platform_bits() == 0 ? DUSK_MISSING : DUSK_FAILED;
    }
    dusk_real_anchor(real);
    return DUSK_OK;
}

/* Whether a counter that is too fast to read the same twice does so, again and again. */
static bool dusk_real_stands_still(const dusk_real_clock *real) {
    uint64_t first = 0, reading = 0;

    if (!dusk_platform_can_stop() || real->hertz < UINT32_C(1000000)) return false;
    for (int count = 0; count < 256; count++) {
        if (!dusk_real_sample(&reading) || (count != 0 && reading != first)) return false;
        first = reading;
    }
    return true;
}

/* Takes any reading but an ordinary one, and returns the ticks that passed. */
DUSK_TIME_RARE
static uint64_t dusk_real_recover(dusk_real_clock *real, uint64_t reading) {
    const uint64_t mask = dusk_counter_mask(), ahead = (reading - real->last) & mask;
    const uint8_t before = real->state;

    real->state = DUSK_TIME_COUNTING;
    if (before != DUSK_TIME_UNANCHORED && ahead == 0) {
        if (!dusk_real_stands_still(real)) return 0;
        real->state = DUSK_TIME_HALTED;
        /* It waits a frame before it starts the counter, so that other users see it stand too. */
        if (before == DUSK_TIME_HALTED) {
            dusk_platform_start();
            if (dusk_real_sample(&reading)) real->last = reading;
        }
        return 0;
    }
    if (before < DUSK_TIME_HALTED) return dusk_follow(&real->last, reading, mask, real->hertz);
    real->last = reading;
    return before == DUSK_TIME_HALTED && ahead <= real->hertz >> 2 ? ahead : 0;
}

/* Reads the counter, and adds to the total. A failed reading is made up for by the next. */
static inline void dusk_real_read(dusk_real_clock *real) {
    uint64_t reading;

    if (real->state == DUSK_TIME_UNSTARTED) return;
    if (!dusk_platform_read(&reading)) {
        if (real->state == DUSK_TIME_COUNTING) real->state = DUSK_TIME_INTERRUPTED;
        return;
    }
    const uint64_t mask = dusk_counter_mask(), ahead = (reading - real->last) & mask;
    if (real->state == DUSK_TIME_COUNTING && ahead != 0 && ahead <= mask >> 1) {
        real->last = reading;
        real->total += ahead;
    } else {
        real->total += dusk_real_recover(real, reading);
    }
}

/* The length of so many ticks. A clock that never started has no rate to divide by. */
static inline void dusk_real_length(const dusk_real_clock *real, uint64_t ticks, dusk_length *length) {
    const dusk_length *const tick = &real->tick.period;

    if (!real->needs_long_multiply && ticks >> 32 == 0) {
        dusk_set_product(length, (uint32_t)ticks, (uint32_t)tick->high,
                         (uint32_t)(tick->low >> 32));
    } else {
        dusk_beat_times(&real->tick, ticks, length);
    }
}
