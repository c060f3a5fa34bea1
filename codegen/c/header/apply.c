#pragma once
#include "frame_limit.c"
#include "game_time.c"

/* ---- The loop: from a frame to pending steps ------------------------------------------------ */

/* Counts so much game time as real time that was missed. */
DUSK_TIME_RARE
static void dusk_loop_drop(dusk_loop *loop, dusk_length *game_time) {
    if (loop->undo_scale) loop->undo_scale(game_time, loop->scale);
    dusk_add(&loop->dropped, game_time);
}

/* Adds the steps that are due to those that were left, within the cap and the longest frame. */
DUSK_TIME_RARE
static void dusk_loop_limit_steps(dusk_loop *loop, uint64_t due) {
    const uint32_t kept = due < loop->max_steps ? (uint32_t)due : loop->max_steps;
    uint64_t pending = (uint64_t)loop->pending_steps + kept, most = UINT32_MAX;
    dusk_length length;

    dusk_beat_times(&loop->stepper.step, due - kept, &length);
    if (dusk_is_less(&loop->game, &length)) dusk_copy(&length, &loop->game);
    dusk_take(&loop->game, &length);
    dusk_take(&loop->elapsed, &length);
    dusk_loop_drop(loop, &length);
    if (loop->is_paused) {
        loop->allowed_steps = kept;
    } else {
        const uint32_t inverse[2] = {loop->scale[1], loop->scale[0]};

        dusk_loop_longest_frame(loop, &length);
        if (inverse[0] < inverse[1]) loop->undo_scale(&length, inverse);
        most = dusk_take_periods(&length, &loop->stepper.step.period);
        if (most < kept) most = kept;
        if (most == 0) most = 1;
        if (most > UINT32_MAX) most = UINT32_MAX;
    }
    if (pending < most) most = pending;
    loop->pending_steps = (uint32_t)most;
    dusk_beat_times(&loop->stepper.step, pending - most, &length);
    dusk_add(&loop->stepper.dropped, &length);
    dusk_loop_drop(loop, &length);
}

/* Gives the steps this length, which is the game's frame unless that was evened. */
static void dusk_loop_apply(dusk_loop *loop, const dusk_length *length) {
    dusk_length *const leftover = &loop->stepper.leftover;
    const dusk_length *const step = &loop->stepper.step.period;
    uint64_t due = 0;

    loop->allowed_steps = loop->max_steps;
    dusk_add_wrapping(leftover, length);
    /* Few frames hold four steps, so few pay for a division. */
    if (leftover->high >> 2 >= step->high) due = dusk_take_periods(leftover, step);
    for (; !dusk_is_less_quickly(leftover, step); due++) dusk_take_wrapping(leftover, step);
    if (due > loop->max_steps || loop->pending_steps != 0) {
        dusk_loop_limit_steps(loop, due);
    } else {
        loop->pending_steps = (uint32_t)due;
        if (loop->is_paused) loop->allowed_steps = (uint32_t)due;
    }
}
