#pragma once
#include "cap.c"
#include "pacer.c"
#include "steady.c"

/* ---- The game loop -------------------------------------------------------------------------- */

#define DUSK_TIME_LARGEST_TERM UINT32_C(1000000)

/* Counts the steps of a frame that has many. More than can be returned are dropped. */
DUSK_TIME_RARE
static uint32_t dusk_stepper_catch_up(dusk_stepper *stepper) {
    const uint64_t due = dusk_take_periods(&stepper->leftover, &stepper->step.period);
    dusk_length excess;

    if (due <= UINT32_MAX) return (uint32_t)due;
    dusk_beat_times(&stepper->step, due - UINT32_MAX, &excess);
    dusk_add(&stepper->dropped, &excess);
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

/* Times the scale, rounded up. */
static void dusk_scale_length(dusk_length *length, const uint32_t scale[2]) {
    dusk_length whole = {0, 0};

    /* A frame of hours could overflow, so most of it is divided first. */
    if (length->high >> 42 != 0) {
        whole = *length;
        dusk_set(length, 0, dusk_divide_small(&whole, scale[1]));
        dusk_multiply(&whole, scale[0]);
    }
    if (scale[0] != 1) dusk_multiply(length, scale[0]);
    if (dusk_divide_small(length, scale[1]) != 0) dusk_add_few(length, 1);
    dusk_add_quickly(length, &whole);
}

/* Makes the game's frame, when that is not simply the real one. */
static void dusk_loop_apply_scale(dusk_loop *loop) {
    if (loop->is_paused) {
        dusk_set(&loop->game, 0, 0);
    } else if (loop->scale[0] != loop->scale[1]) {
        dusk_scale_length(&loop->game, loop->scale);
    } else {
        loop->apply_scale = NULL;
    }
    dusk_add(&loop->elapsed, &loop->game);
    dusk_add(&loop->game, &loop->single_steps);
    dusk_set(&loop->single_steps, 0, 0);
}

/* Cuts a frame to the limit, unless it is over that only by rounding. */
DUSK_TIME_RARE
static void dusk_loop_cut(dusk_loop *loop) {
    dusk_length excess = loop->game;

    dusk_take(&excess, &loop->limit);
    if (excess.high == 0 && excess.low <= UINT32_C(1) << 16) return;
    dusk_add(&loop->dropped, &excess);
    dusk_add_few(&loop->dropped, dusk_may_be_rounded(&loop->limit));
    loop->game = loop->limit;
}

/* From the real frame to the game's. */
static inline void dusk_loop_pass(dusk_loop *loop) {
    dusk_copy(&loop->game, &loop->real);
    if (loop->game.high >= loop->limit.high) dusk_loop_cut(loop);
    if (loop->apply_scale) {
        loop->apply_scale(loop);
    } else {
        dusk_add_quickly(&loop->elapsed, &loop->game);
    }
}

static uint32_t dusk_loop_run_paced(dusk_loop *loop) {
    dusk_pace(&loop->pacer, &loop->real);
    dusk_loop_pass(loop);

    dusk_length frame = {loop->game.low, loop->game.high};
    dusk_steady_apply(&loop->steady, &frame, &loop->stepper.step.period);
    return dusk_stepper_advance(&loop->stepper, &frame);
}

uint32_t dusk_loop_frame(dusk_loop *loop) {
    dusk_real_clock *const real = &loop->clock_state;

    if (loop->wait) {
        loop->wait(&loop->cap, real);
    } else {
        dusk_real_read(real);
    }
    const uint64_t ticks = real->total - loop->counted;
    loop->counted = real->total;
    dusk_real_length(real, ticks, &loop->real);
    if (loop->run_paced) return loop->run_paced(loop);
    dusk_loop_pass(loop);
    return dusk_stepper_advance(&loop->stepper, &loop->game);
}

DUSK_TIME_RARE
void dusk_loop_set_longest_frame(dusk_loop *loop, uint32_t milliseconds) {
    const dusk_length *slowest = &loop->clock_state.tick.period;

    if (dusk_is_less(slowest, &loop->cap.beat.period)) slowest = &loop->cap.beat.period;
    dusk_length least = dusk_as_elapsed(slowest);
    dusk_add(&least, &least);
    loop->longest_frame = milliseconds;
    loop->limit = dusk_length_from_millis(milliseconds);
    if (dusk_is_less(&loop->limit, &least)) loop->limit = least;
}

DUSK_TIME_RARE
dusk_status dusk_loop_init(dusk_loop *loop, uint32_t numerator, uint32_t denominator) {
    dusk_status status = DUSK_OUT_OF_RANGE;

    for (size_t at = 0; at < sizeof *loop; at++) ((unsigned char *)loop)[at] = 0;
    loop->scale[0] = loop->scale[1] = 1;
    if (numerator == 0 || denominator == 0) {
        numerator = denominator = 1;
    } else {
        status = dusk_real_start(&loop->clock_state);
    }
    dusk_beat_set(&loop->stepper.step, numerator, denominator);
    dusk_loop_set_longest_frame(loop, 250);
    return status;
}

dusk_status dusk_loop_init_paced(dusk_loop *loop, uint32_t numerator, uint32_t denominator) {
    const dusk_status status = dusk_loop_init(loop, numerator, denominator);

    loop->run_paced = dusk_loop_run_paced;
    return status;
}

uint32_t dusk_loop_alpha_q16(const dusk_loop *loop) {
    return dusk_length_share(&loop->stepper.leftover, &loop->stepper.step.period);
}

dusk_length dusk_loop_step(const dusk_loop *loop) {
    const dusk_beat *const step = &loop->stepper.step;
    return dusk_beat_lack(step) != 0 ? dusk_as_elapsed(&step->period) : step->period;
}

dusk_length dusk_loop_real_delta(const dusk_loop *loop) {
    return loop->real;
}

dusk_length dusk_loop_game_delta(const dusk_loop *loop) {
    return loop->game;
}

uint64_t dusk_loop_step_count(const dusk_loop *loop) {
    return loop->stepper.count;
}

uint64_t dusk_loop_elapsed_nanos(const dusk_loop *loop) {
    return dusk_length_nanos(loop->elapsed);
}

uint64_t dusk_loop_dropped_nanos(const dusk_loop *loop) {
    return dusk_length_nanos(loop->dropped);
}

dusk_status dusk_loop_set_scale(dusk_loop *loop, uint32_t numerator, uint32_t denominator) {
    if (numerator > DUSK_TIME_LARGEST_TERM || denominator - 1 >= DUSK_TIME_LARGEST_TERM) {
        return DUSK_OUT_OF_RANGE;
    }
    loop->scale[0] = numerator;
    loop->scale[1] = denominator;
    loop->apply_scale = dusk_loop_apply_scale;
    return DUSK_OK;
}

void dusk_loop_set_paused(dusk_loop *loop, bool paused) {
    loop->is_paused = paused;
    loop->apply_scale = dusk_loop_apply_scale;
}

bool dusk_loop_is_paused(const dusk_loop *loop) {
    return loop->is_paused;
}

void dusk_loop_single_step(dusk_loop *loop) {
    const dusk_length step = dusk_as_elapsed(&loop->stepper.step.period);

    if (!loop->is_paused) return;
    dusk_add(&loop->elapsed, &step);
    dusk_add(&loop->single_steps, &step);
}

dusk_status dusk_loop_set_step_rate(dusk_loop *loop, uint32_t numerator, uint32_t denominator) {
    dusk_stepper *const stepper = &loop->stepper;
    dusk_length length;

    if (numerator == 0 || denominator == 0) return DUSK_OUT_OF_RANGE;
    if (dusk_beat_is(&stepper->step, numerator, denominator)) return DUSK_OK;
    dusk_beat_times(&stepper->step, stepper->count - stepper->earlier_count, &length);
    dusk_add(&stepper->earlier, &length);
    stepper->earlier_count = stepper->count;
    dusk_beat_set(&stepper->step, numerator, denominator);
    dusk_beat_times(&stepper->step, dusk_take_periods(&stepper->leftover, &stepper->step.period),
                    &length);
    dusk_add(&stepper->dropped, &length);
    return DUSK_OK;
}

void dusk_loop_resync(dusk_loop *loop) {
    if (loop->clock_state.state != DUSK_TIME_UNSTARTED) dusk_real_anchor(&loop->clock_state);
    loop->counted = loop->clock_state.total;
    if (loop->wait) dusk_cap_restart(&loop->cap, &loop->clock_state);
}

dusk_status dusk_loop_set_frame_cap(dusk_loop *loop, uint32_t numerator, uint32_t denominator) {
    const dusk_cap fresh = {{{0, 0}, {0, 0}}, 0, {0, 0}, {0, 0}, {0, 0}, 0, 0, 0, 0, false};

    if (numerator == 0) {
        loop->wait = NULL;
        loop->cap = fresh;
    } else if (denominator == 0) {
        return DUSK_OUT_OF_RANGE;
    } else if (!dusk_beat_is(&loop->cap.beat, numerator, denominator)) {
        loop->wait = dusk_cap_wait;
        dusk_beat_set(&loop->cap.beat, numerator, denominator);
        dusk_cap_restart(&loop->cap, &loop->clock_state);
    }
    dusk_loop_set_longest_frame(loop, loop->longest_frame);
    return DUSK_OK;
}

uint64_t dusk_loop_nanos_until_frame(dusk_loop *loop) {
    dusk_length left;

    if (!loop->wait) return 0;
    dusk_cap_read(&loop->cap, &loop->clock_state);
    if (!dusk_cap_left(&loop->cap, &loop->clock_state, &left)) return 0;
    /* Rounded up, so that the frame is due after a wait of this length. */
    dusk_add_few(&left, (DUSK_TIME_UNITS_IN_NANO - 1) * DUSK_TIME_UNIT);
    return dusk_length_nanos(left);
}

uint32_t dusk_loop_refresh_nanos(const dusk_loop *loop) {
    return loop->pacer.locked_for != 0 ? (uint32_t)loop->pacer.line.period >> 4 : 0;
}

bool dusk_loop_clock_failed(const dusk_loop *loop) {
    return loop->clock_state.state != DUSK_TIME_COUNTING;
}
