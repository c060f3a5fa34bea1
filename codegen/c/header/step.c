#pragma once
#include "apply.c"
#include "real.c"

/* ---- The loop: handing out steps ------------------------------------------------------------ */

static inline uint32_t dusk_loop_take_up_to(dusk_loop *loop, uint32_t most) {
    if (loop->pending_steps < most) most = loop->pending_steps;
    if (loop->allowed_steps < most) most = loop->allowed_steps;
    if (loop->is_paused && !loop->was_paused) return 0;
    loop->pending_steps -= most;
    loop->allowed_steps -= most;
    loop->stepper.count += most;
    return most;
}

uint32_t dusk_loop_take_steps(dusk_loop *loop) {
    return dusk_loop_take_up_to(loop, UINT32_MAX);
}

bool dusk_loop_next_step(dusk_loop *loop, dusk_step *step) {
    const dusk_length unit = {DUSK_TIME_UNIT, 0};
    dusk_length real_time = loop->real_time, age = {0, 0};

    if (dusk_loop_take_up_to(loop, 1) == 0) return false;
    if (!loop->was_paused) {
        if (loop->pending_steps != 0) age = dusk_loop_length_of(loop, loop->pending_steps);
        dusk_add(&age, &loop->stepper.leftover);
        if (loop->undo_scale) loop->undo_scale(&age, loop->frame_scale);
        /* Subtract one unit, so that rounding never stamps a step too early. */
        dusk_take(&age, &unit);
        dusk_take(&real_time, &age);
    }
    const uint64_t nanos = dusk_length_nanos(real_time);
    if (nanos > loop->latest_step_nanos) loop->latest_step_nanos = nanos;

    step->number = loop->stepper.count;
    step->time_nanos = dusk_length_nanos(dusk_stepper_time(&loop->stepper));
    step->real_time_nanos = loop->latest_step_nanos;
    step->length = dusk_loop_step(loop);
    return true;
}

/* Reads the time since the latest frame. While the host gives the frames, there is none. */
static dusk_length dusk_loop_since_frame(dusk_loop *loop) {
    dusk_real_clock *const real = &loop->clock_state;
    dusk_length since = {0, 0};

    if (!loop->is_hosted) {
        dusk_real_read(real);
        dusk_real_length(real, real->total - loop->counted, &since);
    }
    return since;
}

void dusk_loop_set_step_count(dusk_loop *loop, uint64_t count) {
    const dusk_length size = dusk_size_of(&loop->offset);
    dusk_length length = dusk_length_from_nanos(UINT64_C(1) << 63);

    if (!dusk_loop_is_set_up(loop)) return;
    const uint64_t most = dusk_take_periods(&length, &loop->stepper.step.period);
    if (count > most) count = most;
    if (count >> 63) count = UINT64_C(1) << 63;
    dusk_beat_times(&loop->stepper.step, count, &loop->elapsed);
    dusk_stepper_renumber(&loop->stepper, count, loop->elapsed);
    loop->pending_steps = 0;
    dusk_add(&loop->elapsed, &loop->stepper.leftover);
    (loop->offset.high >> 63 ? dusk_take : dusk_add)(&loop->elapsed, &size);
    dusk_add(&loop->elapsed, &loop->single_steps);

    const dusk_length waited = dusk_loop_since_frame(loop);
    dusk_set(&length, 0, 0);
    dusk_raise_to_twice(&length, &loop->stepper.step.period);
    dusk_loop_raise_to_two_frames(loop, &length);
    if (dusk_is_less(&length, &waited)) {
        loop->limit.waited = waited;
        dusk_set(&loop->limit.harmless, 0, 0);
    }
}

void dusk_loop_set_max_steps(dusk_loop *loop, uint32_t max_steps) {
    loop->max_steps = max_steps;
}
