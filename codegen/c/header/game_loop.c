#pragma once
#include "cap.c"
#include "overload.c"
#include "pacer.c"
#include "step.c"

/* ---- The game loop -------------------------------------------------------------------------- */

#define DUSK_TIME_LARGEST_TERM UINT32_C(1000000)

/* Makes the game's frame, when that is not simply the real one. */
static void dusk_loop_apply_scale(dusk_loop *loop) {
    loop->offer.scale[0] = loop->scale[0];
    loop->offer.scale[1] = loop->scale[1];
    loop->offer.was_paused = loop->is_paused;
    if (loop->is_paused) {
        dusk_set(&loop->game, 0, 0);
    } else if (loop->scale[0] != loop->scale[1]) {
        dusk_scale_length(&loop->game, loop->scale[0], loop->scale[1]);
    } else {
        loop->apply_scale = NULL;
    }
    dusk_add(&loop->elapsed, &loop->game);
    dusk_add(&loop->game, &loop->single_steps);
    dusk_set(&loop->single_steps, 0, 0);
}

/* Whether the real frame is over the limit, by more than rounding. */
DUSK_TIME_RARE
static bool dusk_loop_has_spike(const dusk_loop *loop) {
    dusk_length excess = loop->real;

    dusk_take(&excess, &loop->limit);
    return excess.high != 0 || excess.low > UINT32_C(1) << 16;
}

/* Keeps this much of the real frame, and drops the rest. */
DUSK_TIME_RARE
static void dusk_loop_shorten(dusk_loop *loop, const dusk_length *kept) {
    dusk_take(&loop->game, kept);
    dusk_add(&loop->dropped, &loop->game);
    dusk_add_few(&loop->dropped, dusk_may_be_rounded(kept));
    dusk_copy(&loop->game, kept);
}

/* From the real frame to the game's. */
static inline void dusk_loop_pass(dusk_loop *loop, bool is_paced) {
    const bool is_spike = loop->real.high >= loop->limit.high && dusk_loop_has_spike(loop);

    dusk_copy(&loop->game, &loop->real);
    if (is_paced && (is_spike || loop->overlong_frames != 0 || loop->halvings != 0)) {
        const dusk_length allowance = dusk_loop_allowance(loop);

        if (is_spike || (loop->halvings != 0 && dusk_is_less(&allowance, &loop->real)))
            dusk_loop_shorten(loop, &allowance);
    } else if (is_spike) {
        dusk_loop_shorten(loop, &loop->limit);
    }
    if (loop->apply_scale) {
        loop->apply_scale(loop);
    } else {
        dusk_add_quickly(&loop->elapsed, &loop->game);
    }
}

static uint32_t dusk_loop_run_paced(dusk_loop *loop) {
    dusk_pace(&loop->pacer, &loop->filter, &loop->real);
    dusk_loop_pass(loop, true);

    dusk_length frame = {loop->game.low, loop->game.high};
    /* Single steps are exact already. */
    if (!loop->is_paused) dusk_steady_apply(&loop->steady, &frame, &loop->stepper);
    return dusk_stepper_advance(&loop->stepper, &frame);
}

/* A loop that is still all zeros has no rate of steps. */
static inline bool dusk_loop_is_set_up(const dusk_loop *loop) {
    return loop->stepper.step.rate.numerator != 0;
}

/* Makes steps of the real frame, and returns how many. */
static uint32_t dusk_loop_run(dusk_loop *loop) {
    uint32_t steps;

    if (!dusk_loop_is_set_up(loop)) return 0;
    dusk_add_quickly(&loop->real_time, &loop->real);
    if (loop->run_paced) {
        steps = loop->run_paced(loop);
    } else {
        dusk_loop_pass(loop, false);
        steps = dusk_stepper_advance(&loop->stepper, &loop->game);
    }
    if (loop->offer_steps) steps = loop->offer_steps(loop, steps);
    if (loop->taking == DUSK_TIME_BY_FRAME_FROM) loop->taking = DUSK_TIME_BY_FRAME;
    return loop->offered = steps;
}

static inline uint32_t dusk_loop_run_as_read(dusk_loop *loop) {
    const uint64_t ticks = loop->clock_state.total - loop->counted;

    loop->counted = loop->clock_state.total;
    loop->is_hosted = false;
    dusk_real_length(&loop->clock_state, ticks, &loop->real);
    return dusk_loop_run(loop);
}

uint32_t dusk_loop_frame(dusk_loop *loop) {
    if (loop->wait) {
        loop->wait(&loop->cap, &loop->clock_state);
    } else {
        dusk_real_read(&loop->clock_state);
    }
    return dusk_loop_run_as_read(loop);
}

bool dusk_loop_poll(dusk_loop *loop, uint32_t *steps) {
    if (loop->wait && !dusk_cap_poll(&loop->cap, &loop->clock_state)) return false;

    const uint32_t due = loop->wait ? dusk_loop_run_as_read(loop) : dusk_loop_frame(loop);
    if (steps) *steps = due;
    return true;
}

/* So that no later stamp is before an earlier one. */
static void dusk_loop_reach_stamp(dusk_loop *loop) {
    if (dusk_is_less(&loop->real_time, &loop->latest_stamp)) loop->real_time = loop->latest_stamp;
}

uint32_t dusk_loop_advance(dusk_loop *loop, dusk_length length) {
    loop->real = length;
    loop->is_hosted = true;

    const uint32_t steps = dusk_loop_run(loop);
    dusk_loop_reach_stamp(loop);
    return steps;
}

uint64_t dusk_loop_real_now_nanos(dusk_loop *loop) {
    dusk_real_clock *const real = &loop->clock_state;

    dusk_set(&loop->latest_stamp, 0, 0);
    if (!loop->is_hosted) {
        dusk_real_read(real);
        dusk_real_length(real, real->total - loop->counted, &loop->latest_stamp);
    }
    dusk_add(&loop->latest_stamp, &loop->real_time);
    return dusk_length_nanos(loop->latest_stamp);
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
    loop->scale[0] = loop->scale[1] = loop->offer.scale[0] = loop->offer.scale[1] = 1;
    loop->max_steps = UINT32_MAX;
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
    if (!dusk_loop_is_set_up(loop)) return 0;
    return dusk_length_share(&loop->stepper.leftover, &loop->stepper.step.period);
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

void dusk_loop_resync(dusk_loop *loop) {
    if (loop->clock_state.state != DUSK_TIME_UNSTARTED) {
#ifndef DUSK_TIME_HZ_NUMERATOR
        if (dusk_real_read_rate(&loop->clock_state)) dusk_loop_set_longest_frame(loop, loop->longest_frame);
#endif
        dusk_real_anchor(&loop->clock_state);
    }
    loop->counted = loop->clock_state.total;
    loop->is_hosted = false;
    dusk_loop_reach_stamp(loop);
    loop->pacer.debt = loop->pacer.line.late = 0;
    dusk_filter_start(&loop->filter, 0, 0);
    if (loop->wait) dusk_cap_restart(&loop->cap, loop->counted);
}

dusk_status dusk_loop_set_frame_cap(dusk_loop *loop, uint32_t numerator, uint32_t denominator) {
    const dusk_cap fresh = {{{0, 0}, {0, 0}}, 0, {0, 0}, {0, 0}, {0, 0}, {0, 0}, 0, 0, 0, 0, 0, 0, false};

    if (numerator == 0) {
        loop->wait = NULL;
        loop->cap = fresh;
    } else if (denominator == 0) {
        return DUSK_OUT_OF_RANGE;
    } else if (!dusk_beat_is(&loop->cap.beat, numerator, denominator)) {
        loop->wait = dusk_cap_wait;
        dusk_beat_set(&loop->cap.beat, numerator, denominator);
        dusk_cap_restart(&loop->cap, loop->counted);
    }
    dusk_loop_set_longest_frame(loop, loop->longest_frame);
    return DUSK_OK;
}

uint64_t dusk_loop_nanos_until_frame(dusk_loop *loop) {
    dusk_length left;

    if (!loop->wait) return 0;
    dusk_cap_read(&loop->cap, &loop->clock_state);
    /* A host that asks will wake at the deadline, and has no beat of its own. */
    loop->cap.host_evidence = 0;
    dusk_set(&loop->cap.host_interval, 0, 0);
    if (!dusk_cap_left(&loop->cap, &left)) return 0;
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
