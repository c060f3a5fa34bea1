#pragma once
#include "evener.c"

/* ---- The loop: game time and its steps ------------------------------------------------------ */

/* A loop that is still all zeros, or whose rate was refused, has no rate of steps. */
static inline bool dusk_loop_is_set_up(const dusk_loop *loop) {
    return loop->stepper.step.rate.numerator != 0;
}

static void dusk_stepper_drop(dusk_stepper *stepper, uint64_t steps) {
    dusk_length length;

    dusk_beat_times(&stepper->step, steps, &length);
    dusk_add(&stepper->dropped, &length);
}

/* The length of the steps so far. */
static dusk_length dusk_stepper_time(const dusk_stepper *stepper) {
    dusk_length time = stepper->step.period;

    if (dusk_may_be_rounded(&time)) {
        dusk_beat_times(&stepper->step, stepper->count - stepper->earlier_count, &time);
    } else {
        dusk_multiply(&time, stepper->count - stepper->earlier_count);
    }
    dusk_add(&time, &stepper->earlier);
    return time;
}

static void dusk_stepper_renumber(dusk_stepper *stepper, uint64_t count, dusk_length time) {
    stepper->count = stepper->earlier_count = count;
    stepper->earlier = time;
}

/* Times a fraction, rounded up. */
static void dusk_scale_length(dusk_length *length, uint32_t above, uint32_t below) {
    dusk_length whole = {0, 0};

    /* A frame of hours could overflow, so most of it is divided first. */
    if (length->high >> 42 != 0) {
        whole = *length;
        dusk_set(length, 0, dusk_divide_small(&whole, below));
        dusk_multiply(&whole, above);
    }
    if (above != 1) dusk_multiply(length, above);
    if (dusk_divide_small(length, below) != 0) dusk_add_few(length, 1);
    dusk_add_quickly(length, &whole);
}

/* From game time to real time. At a scale of 0, that is taken as none. */
static void dusk_undo_scale(dusk_length *length, const uint32_t scale[2]) {
    if (scale[0] == 0) {
        dusk_set(length, 0, 0);
    } else if (scale[0] != scale[1]) {
        dusk_scale_length(length, scale[1], scale[0]);
    }
}

static dusk_length dusk_loop_length_of(const dusk_loop *loop, uint32_t steps) {
    dusk_length time = loop->stepper.step.period;

    dusk_multiply(&time, steps);
    return time;
}

/* The whole steps that are nearest to a length, which may be negative. */
static uint32_t dusk_stepper_nearest(const dusk_stepper *stepper, dusk_length length) {
    dusk_length least = dusk_as_elapsed(&stepper->step.period);

    dusk_halve(&least);
    dusk_add_few(&least, 1);
    if (dusk_is_below(&length, &least)) return 0;
    dusk_take(&length, &least);

    const uint64_t steps = dusk_take_periods(&length, &stepper->step.period);
    return steps < UINT32_MAX ? (uint32_t)steps + 1 : UINT32_MAX;
}

/* Takes so many steps out of the offset, as pending. */
static void dusk_loop_set_pending(dusk_loop *loop, uint32_t steps) {
    const dusk_length length = dusk_loop_length_of(loop, steps);

    loop->pending_steps = steps;
    dusk_take_wrapping(&loop->offset, &length);
}

dusk_status dusk_loop_set_step_rate(dusk_loop *loop, uint32_t numerator, uint32_t denominator) {
    dusk_stepper *const stepper = &loop->stepper;
    dusk_length pending = dusk_loop_length_of(loop, loop->pending_steps);

    if (numerator == 0 || denominator == 0 || !dusk_loop_is_set_up(loop)) return DUSK_OUT_OF_RANGE;
    if (dusk_beat_is(&stepper->step, numerator, denominator)) return DUSK_OK;
    dusk_take(&loop->elapsed, &loop->single_steps);

    const uint64_t single_steps = dusk_take_periods(&loop->single_steps, &stepper->step.period);
    dusk_stepper_renumber(stepper, stepper->count, dusk_stepper_time(stepper));
    dusk_beat_set(&stepper->step, numerator, denominator);
    loop->single_steps = dusk_as_elapsed(&stepper->step.period);
    dusk_multiply(&loop->single_steps, single_steps);
    dusk_add(&loop->elapsed, &loop->single_steps);

    /* What was a small offset may be several of the new steps. Steps that are ahead by that much
     * take it from the time left over. */
    const dusk_length half = dusk_shifted_down(&stepper->step.period, 1);
    dusk_length repaid = dusk_size_of(&loop->offset);
    if (loop->offset.high >> 63 && dusk_is_less(&half, &repaid)) {
        if (dusk_is_less(&stepper->leftover, &repaid)) repaid = stepper->leftover;
        dusk_take(&stepper->leftover, &repaid);
        dusk_add_wrapping(&loop->offset, &repaid);
    }
    dusk_stepper_drop(stepper, dusk_take_periods(&stepper->leftover, &stepper->step.period));
    dusk_add_wrapping(&loop->offset, &pending);
    dusk_loop_set_pending(loop, dusk_stepper_nearest(stepper, loop->offset));

    /* Steps that are behind by that much gain one at most, so that no burst follows. */
    const uint64_t whole = dusk_take_periods(&pending, &stepper->step.period);
    if (whole < loop->pending_steps) {
        dusk_stepper_drop(stepper, loop->pending_steps - whole - 1);
        loop->pending_steps = (uint32_t)whole + 1;
    }
    return DUSK_OK;
}

dusk_length dusk_loop_step(const dusk_loop *loop) {
    const dusk_beat *const step = &loop->stepper.step;
    return dusk_beat_lack(step) != 0 ? dusk_as_elapsed(&step->period) : step->period;
}
