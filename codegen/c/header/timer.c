#pragma once
#include "grains.c"
#include "timer.h"

/* ---- Timers --------------------------------------------------------------------------------- */

/* A timer of no length has a length of one grain, so that it can be counted down. */
static bool dusk_is_no_length(const dusk_length *length) {
    return length->high == 0 && length->low <= 1;
}

static void dusk_timer_set_up(dusk_timer *timer, dusk_length length, bool repeats) {
    timer->length = dusk_as_period(length);
    if (dusk_is_zero(&timer->length)) timer->length.low = 1;
    timer->repeats = repeats;
    timer->is_paused = false;
    dusk_timer_reset(timer);
}

void dusk_timer_once(dusk_timer *timer, dusk_length length) {
    dusk_timer_set_up(timer, length, false);
}

dusk_status dusk_timer_repeating(dusk_timer *timer, dusk_length period) {
    const dusk_length rounded = dusk_as_period(period);

    if (dusk_is_no_length(&rounded)) return DUSK_OUT_OF_RANGE;
    dusk_timer_set_up(timer, period, true);
    return DUSK_OK;
}

uint32_t dusk_timer_advance(dusk_timer *timer, dusk_length frame) {
    const bool was_overdue = timer->is_overdue;

    if (timer->is_paused || timer->is_finished) return 0;
    dusk_add_wrapping(&timer->elapsed, &frame);
    if (!was_overdue && dusk_is_less_quickly(&timer->elapsed, &timer->length)) return 0;
    timer->is_overdue = false;
    if (!timer->repeats) {
        timer->is_finished = true;
        dusk_set(&timer->elapsed, 0, 0);
        return 1;
    }
    const uint64_t firings = dusk_take_periods(&timer->elapsed, &timer->length);
    return firings < UINT32_MAX ? (uint32_t)firings + was_overdue : UINT32_MAX;
}

uint32_t dusk_timer_repeat_while(dusk_timer *timer, dusk_length frame, bool is_held) {
    /* A timer that was never set up has no period to divide by. */
    const bool was_waiting =
        timer->is_overdue || timer->is_finished || dusk_is_no_length(&timer->length);

    if (timer->is_paused) return 0;
    if (!was_waiting) {
        dusk_add_wrapping(&timer->elapsed, &frame);
        if (dusk_is_less_quickly(&timer->elapsed, &timer->length)) return 0;
    }
    if (!is_held) {
        dusk_timer_expire(timer);
        return 0;
    }
    if (was_waiting) {
        dusk_timer_reset(timer);
        return 1;
    }
    const uint64_t firings = dusk_take_periods(&timer->elapsed, &timer->length);
    return firings < UINT32_MAX ? (uint32_t)firings : UINT32_MAX;
}

void dusk_timer_expire(dusk_timer *timer) {
    dusk_set(&timer->elapsed, 0, 0);
    timer->is_overdue = timer->repeats;
    timer->is_finished = !timer->repeats;
}

void dusk_timer_reset(dusk_timer *timer) {
    dusk_set(&timer->elapsed, 0, 0);
    timer->is_overdue = dusk_is_no_length(&timer->length);
    timer->is_finished = false;
}

/* A timer that is overdue or finished has run for its whole length. */
static dusk_length dusk_timer_passed(const dusk_timer *timer) {
    const bool has_ended = timer->is_overdue || timer->is_finished;
    return has_ended && !dusk_is_no_length(&timer->length) ? timer->length : timer->elapsed;
}

dusk_status dusk_timer_set_length(dusk_timer *timer, dusk_length length) {
    const dusk_length passed = dusk_timer_passed(timer);
    dusk_timer fresh;

    dusk_timer_set_up(&fresh, length, timer->repeats);
    if (fresh.repeats && fresh.is_overdue) return DUSK_OUT_OF_RANGE;
    timer->length = fresh.length;
    if (timer->is_finished) return DUSK_OK;
    timer->is_overdue = fresh.is_overdue || !dusk_is_less(&passed, &fresh.length);
    timer->elapsed = timer->is_overdue ? fresh.elapsed : passed;
    return DUSK_OK;
}

void dusk_timer_set_paused(dusk_timer *timer, bool paused) {
    timer->is_paused = paused;
}

bool dusk_timer_is_finished(const dusk_timer *timer) {
    return timer->is_finished;
}

uint64_t dusk_timer_elapsed_nanos(const dusk_timer *timer) {
    return dusk_length_nanos(dusk_timer_passed(timer));
}

uint64_t dusk_timer_remaining_nanos(const dusk_timer *timer) {
    return dusk_length_nanos(timer->length) - dusk_timer_elapsed_nanos(timer);
}

uint32_t dusk_timer_progress_q16(const dusk_timer *timer) {
    if (timer->is_finished) return UINT32_C(0x10000);
    if (timer->is_overdue) return dusk_is_no_length(&timer->length) ? 0 : UINT32_C(0xFFFF);
    return dusk_length_share(&timer->elapsed, &timer->length);
}
