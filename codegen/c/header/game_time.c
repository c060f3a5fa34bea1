#pragma once
#include "steady.c"

/* ---- The loop: game time and its steps ------------------------------------------------------ */

static void dusk_stepper_drop(dusk_stepper *stepper, uint64_t steps) {
    dusk_length length;

    dusk_beat_times(&stepper->step, steps, &length);
    dusk_add(&stepper->dropped, &length);
}

/* Counts the steps of a frame that has many. More than can be returned are dropped. */
DUSK_TIME_RARE
static uint32_t dusk_stepper_catch_up(dusk_stepper *stepper) {
    const uint64_t due = dusk_take_periods(&stepper->leftover, &stepper->step.period);

    if (due <= UINT32_MAX) return (uint32_t)due;
    dusk_stepper_drop(stepper, due - UINT32_MAX);
    return UINT32_MAX;
}

static uint32_t dusk_stepper_advance(dusk_stepper *stepper, const dusk_length *frame) {
    dusk_length *const leftover = &stepper->leftover;
    const dusk_length *const step = &stepper->step.period;
    uint32_t steps = 0;

    dusk_add_wrapping(leftover, frame);
    if (leftover->high >> 2 >= step->high) steps = dusk_stepper_catch_up(stepper);
    for (; !dusk_is_less_quickly(leftover, step); steps++) dusk_take_wrapping(leftover, step);
    stepper->count += steps;
    return steps;
}

/* The length of the steps so far, once there are so many. */
static dusk_length dusk_stepper_time(const dusk_stepper *stepper, uint64_t count) {
    dusk_length time = stepper->step.period;

    if (dusk_may_be_rounded(&time)) {
        dusk_beat_times(&stepper->step, count - stepper->earlier_count, &time);
    } else {
        dusk_multiply(&time, count - stepper->earlier_count);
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

static dusk_length dusk_loop_untaken_time(const dusk_loop *loop) {
    dusk_length time = loop->stepper.step.period;

    dusk_multiply(&time, loop->untaken);
    return time;
}

/* How far game time is ahead of the steps that were taken and the time left over. It is signed. */
static dusk_length dusk_loop_offset(const dusk_loop *loop) {
    dusk_length offset = dusk_loop_untaken_time(loop);

    dusk_add_wrapping(&offset, &loop->steady.held);
    return offset;
}

/* Takes the nearest whole number of steps in an offset as untaken, and holds the rest. */
static void dusk_loop_set_offset(dusk_loop *loop, dusk_length offset) {
    const dusk_length step = dusk_as_elapsed(&loop->stepper.step.period);
    dusk_length least = dusk_shifted_down(&step, 1), beyond = offset;

    dusk_add_few(&least, 1);
    loop->untaken = 0;
    if (!dusk_is_below(&offset, &least)) {
        dusk_take(&beyond, &least);

        const uint64_t steps = dusk_take_periods(&beyond, &loop->stepper.step.period);
        loop->untaken = steps < UINT32_MAX ? (uint32_t)steps + 1 : UINT32_MAX;
    }
    beyond = dusk_loop_untaken_time(loop);
    dusk_take_wrapping(&offset, &beyond);
    loop->steady.held = offset;
}

dusk_length dusk_loop_step(const dusk_loop *loop) {
    const dusk_beat *const step = &loop->stepper.step;
    return dusk_beat_lack(step) != 0 ? dusk_as_elapsed(&step->period) : step->period;
}
