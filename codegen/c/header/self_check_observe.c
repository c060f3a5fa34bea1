#pragma once
#include "core.c"
#include "platform.h"

/* ---- The self-check: watching raw readings, with no fault hidden ---------------------------- */

/* A calendar clock that stands for this many readings, and 5 s of the counter, has stopped. */
#define DUSK_TIME_PATIENT_READINGS UINT32_C(1000000)

/* What was seen of one clock. */
typedef struct {
    uint64_t last, total; /* the total is of the steps forward */
    uint64_t smallest_step;
    uint32_t forward, backward;
    bool has_last, has_failed;
} dusk_series;

typedef struct {
    dusk_series counter, calendar; /* the calendar is in nanoseconds */
    dusk_rate rate;
    uint64_t mask;
    bool has_counter, has_started, has_calendar;
} dusk_observer;

/* How far each clock moved over the same time. */
typedef struct {
    uint64_t ticks, calendar;
} dusk_interval;

/* Returns whether the reading changed. */
static bool dusk_series_see(dusk_series *series, bool succeeded, uint64_t reading, uint64_t mask) {
    if (!succeeded) {
        series->has_failed = true;
        return false;
    }
    const uint64_t step = series->has_last ? (reading - series->last) & mask : 0;
    series->last = reading;
    series->has_last = true;
    if (step > mask >> 1) {
        series->backward += series->backward < UINT32_MAX;
    } else if (step > 0) {
        if (series->forward == 0 || step < series->smallest_step) series->smallest_step = step;
        series->forward += series->forward < UINT32_MAX;
        series->total = dusk_add_or_max(series->total, step);
    }
    return step > 0;
}

static void dusk_observe_counter(dusk_observer *seen) {
    uint64_t reading = 0;

    if (!seen->has_started) return;
    const bool succeeded = dusk_platform_read(&reading);
    dusk_series_see(&seen->counter, succeeded, reading, seen->mask);
}

/* This and the next return whether the calendar clock changed. */
static bool dusk_observe_calendar(dusk_observer *seen) {
    dusk_date date = {0, 0, 0, false, false};

    if (!seen->has_calendar) return false;
    const bool succeeded = dusk_date_read(&date) == DUSK_OK;
    const uint64_t reading = (uint64_t)date.seconds * DUSK_TIME_SECOND + date.nanoseconds;
    return dusk_series_see(&seen->calendar, succeeded, reading, UINT64_MAX);
}

static bool dusk_observe_both(dusk_observer *seen) {
    dusk_observe_counter(seen);
    return dusk_observe_calendar(seen);
}

/* Starts the counter, and reads each clock in a tight loop to find its resolution. */
static void dusk_observer_init(dusk_observer *seen) {
    const dusk_series nothing = {0, 0, 0, 0, 0, false, false};
    const unsigned bits = dusk_platform_bits();
    dusk_date date;

    seen->counter = seen->calendar = nothing;
    seen->rate.numerator = seen->rate.denominator = 0;
    seen->has_started = dusk_platform_start() && dusk_platform_rate(&seen->rate) &&
                        seen->rate.numerator != 0 && seen->rate.denominator != 0;
    seen->has_counter = seen->has_started || bits != 0;
    seen->mask = bits >= 1 && bits < 64 ? (UINT64_C(1) << bits) - 1 : UINT64_MAX;
    seen->has_calendar = dusk_date_read(&date) == DUSK_OK;

    /* Enough readings to catch one that is torn. A date is far slower to read. */
    for (int reading = 0; reading < 20000; reading++) dusk_observe_counter(seen);
    for (int reading = 0; reading < 200; reading++) dusk_observe_calendar(seen);
}

static uint64_t dusk_observer_nanoseconds(const dusk_observer *seen, uint64_t ticks) {
    if (!seen->has_started) return 0;
    return dusk_scale(ticks, seen->rate.denominator * DUSK_TIME_SECOND, 0, seen->rate.numerator);
}

static dusk_interval dusk_observer_totals(const dusk_observer *seen) {
    const dusk_interval totals = {seen->counter.total, seen->calendar.total};
    return totals;
}

static dusk_interval dusk_observer_since(const dusk_observer *seen, dusk_interval start) {
    const dusk_interval since = {seen->counter.total - start.ticks,
                                 seen->calendar.total - start.calendar};
    return since;
}

static dusk_interval dusk_observe_frames(dusk_observer *seen, uint32_t frames,
                                         void (*wait)(void *user), void *user) {
    wait(user);
    dusk_observe_both(seen);
    const dusk_interval start = dusk_observer_totals(seen);
    for (; frames > 0; frames--) {
        wait(user);
        dusk_observe_both(seen);
    }
    return dusk_observer_since(seen, start);
}

static bool dusk_await_calendar_change(dusk_observer *seen) {
    const dusk_interval start = dusk_observer_totals(seen);

    for (int turn = 0; turn < 100; turn++) {
        for (uint32_t reading = 0; reading < DUSK_TIME_PATIENT_READINGS; reading++) {
            if (dusk_observe_both(seen)) return true;
        }
        const uint64_t waited = dusk_observer_since(seen, start).ticks;
        if (waited == 0 && seen->calendar.forward == 0 && seen->counter.forward == 0) break;
        if (dusk_observer_nanoseconds(seen, waited) >= UINT64_C(5) * DUSK_TIME_SECOND) break;
    }
    return false;
}

/* From one change of the calendar clock to another, so that its resolution doesn't matter. */
static dusk_interval dusk_observe_seconds(dusk_observer *seen, uint32_t seconds) {
    const uint64_t length = (uint64_t)seconds * DUSK_TIME_SECOND;
    dusk_interval start = dusk_observer_totals(seen);

    if (!seen->has_started || !seen->has_calendar) return dusk_observer_since(seen, start);
    /* The first change may have come before this looked. */
    dusk_observe_both(seen);
    if (dusk_await_calendar_change(seen)) {
        start = dusk_observer_totals(seen);
        while (dusk_await_calendar_change(seen)) {
            /* A wrong clock may run a thousand times too slowly, so either one ends the wait. */
            const dusk_interval since = dusk_observer_since(seen, start);
            if (since.calendar >= length) break;
            if (dusk_observer_nanoseconds(seen, since.ticks) >= length) break;
            if (seen->calendar.backward >= DUSK_TIME_PATIENT_READINGS) break;
        }
    }
    return dusk_observer_since(seen, start);
}
