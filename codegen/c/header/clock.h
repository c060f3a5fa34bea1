#pragma once
#include "core.h"

/* ---- A plain clock -------------------------------------------------------------------------- */

/*
 * The time since the start, through the counter's wraps, for a port that has its own loop. Nothing
 * is clamped or smoothed. Read it at least once in each wrap. A reading changes it, so threads that
 * share one need a lock. Its members are private.
 */
typedef struct {
    dusk_rate rate;
    uint64_t hertz, last, total, at_other_rates, lap;
    bool has_reading;
} dusk_clock;

/* Starts the counter. If this fails, the clock is safe to use, but stands at 0. */
DUSK_TIME_API dusk_status dusk_clock_init(dusk_clock *watch);

/*
 * Takes up the counter's rate again. Call it straight after changing the speed of a counter whose
 * rate is read at run time. The time so far stays. If this fails, the clock keeps the old rate.
 */
DUSK_TIME_API dusk_status dusk_clock_resync(dusk_clock *watch);

/* Each of these reads the counter. The time never falls. */
DUSK_TIME_API uint64_t dusk_clock_nanos(dusk_clock *watch);
DUSK_TIME_API uint64_t dusk_clock_millis(dusk_clock *watch);

/* The time since the last lap, or since the start. Laps add up to the whole, with nothing lost. */
DUSK_TIME_API uint64_t dusk_clock_lap_nanos(dusk_clock *watch);

/*
 * Sleeps until the clock shows this time, or spins if the platform can't sleep. It ends as late as
 * the platform's sleeps do. It returns false, and early, if the counter stands still.
 */
DUSK_TIME_API bool dusk_clock_sleep_until(dusk_clock *watch, uint64_t nanos);
