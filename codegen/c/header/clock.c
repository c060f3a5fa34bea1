#pragma once
#include "clock.h"
#include "core.c"
#include "follow.c"
#include "counter.c"

/* ---- A plain clock -------------------------------------------------------------------------- */

/* Returns whether the counter has moved. */
static bool dusk_clock_read(dusk_clock *watch) {
    uint64_t reading;

    if (watch->rate.numerator == 0 || !dusk_platform_read(&reading)) return false;
    if (!watch->has_reading) watch->last = reading;
    watch->has_reading = true;

    const uint64_t ticks = dusk_follow(&watch->last, reading, dusk_counter_mask(), watch->hertz);
    watch->total += ticks;
    return ticks != 0;
}

/* The nanoseconds in so many ticks. The limits of a rate keep each product within 64 bits. */
static uint64_t dusk_clock_length(const dusk_clock *watch, uint64_t ticks) {
    uint64_t whole = 0, factor = watch->rate.denominator;

    if (watch->rate.numerator == 0) return 0;
    for (int round = 0;; round++, factor = DUSK_TIME_SECOND) {
        whole += ticks / watch->rate.numerator;
        if (round == 2) return whole;
        whole *= factor;
        ticks = ticks % watch->rate.numerator * factor;
    }
}

dusk_status dusk_clock_init(dusk_clock *watch) {
    for (size_t at = 0; at < sizeof *watch; at++) ((unsigned char *)watch)[at] = 0;
    if (!dusk_platform_start() || !dusk_platform_rate(&watch->rate) || !watch->rate.denominator) {
        watch->rate.numerator = 0;
        return dusk_platform_bits() == 0 ? DUSK_MISSING : DUSK_FAILED;
    }
    watch->hertz = watch->rate.numerator / watch->rate.denominator;
    dusk_clock_read(watch);
    return DUSK_OK;
}

dusk_status dusk_clock_resync(dusk_clock *watch) {
    dusk_clock fresh;
    const dusk_status status = dusk_clock_init(&fresh);

    if (status != DUSK_OK) return status;
    watch->at_other_rates = dusk_clock_nanos(watch);
    watch->total = 0;
    watch->rate.numerator = fresh.rate.numerator;
    watch->rate.denominator = fresh.rate.denominator;
    watch->hertz = fresh.hertz;
    dusk_clock_read(watch);
    return DUSK_OK;
}

uint64_t dusk_clock_nanos(dusk_clock *watch) {
    dusk_clock_read(watch);
    return watch->at_other_rates + dusk_clock_length(watch, watch->total);
}

uint64_t dusk_clock_millis(dusk_clock *watch) {
    return dusk_clock_nanos(watch) / 1000000;
}

uint64_t dusk_clock_lap_nanos(dusk_clock *watch) {
    const uint64_t before = watch->lap;

    watch->lap = dusk_clock_nanos(watch);
    return watch->lap - before;
}

bool dusk_clock_sleep_until(dusk_clock *watch, uint64_t nanos) {
    for (uint64_t now; (now = dusk_clock_nanos(watch)) < nanos;) {
        /* A longer sleep could hide a wrap of the counter. */
        const uint32_t quarter = (uint32_t)dusk_counter_mask() / 4 + 1;
        const uint64_t longest = dusk_clock_length(watch, quarter);

        dusk_platform_sleep(nanos - now < longest ? nanos - now : longest);
        for (uint32_t left = DUSK_TIME_EQUAL_READINGS; !dusk_clock_read(watch); left--) {
            if (left == 0) return false;
            /* A sleep that counts whole ticks may have been none. A coarse counter can also stand
             * for that many quick readings, so the first and the last are a tick apart. */
            if (left == DUSK_TIME_EQUAL_READINGS || left <= 2)
                dusk_platform_sleep(dusk_clock_length(watch, 1) + 1);
        }
    }
    return true;
}
