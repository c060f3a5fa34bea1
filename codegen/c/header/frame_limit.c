#pragma once
#include "game_loop.h"
#include "grains.c"

/* ---- The loop: how much of a long frame the game may have ----------------------------------- */

/*
 * The longest frame bounds real time, so at a scale of 100 it allows 100 times the work, and that
 * makes the next frame as long. After three such frames in a row, the allowance is halved until
 * frames fit again, but only until the game gets no more than it would at normal speed.
 */
enum { DUSK_TIME_OVERLONG_FRAMES = 3 };

DUSK_TIME_RARE
static void dusk_raise_to_twice(dusk_length *length, const dusk_length *period) {
    dusk_length twice = dusk_as_elapsed(period);

    dusk_add(&twice, &twice);
    if (dusk_is_less(length, &twice)) dusk_copy(length, &twice);
}

/* Raises a length to two periods of the frame cap, two ticks, and twice the wait for a step. */
static void dusk_loop_raise_to_two_frames(const dusk_loop *loop, dusk_length *length) {
    dusk_raise_to_twice(length, &loop->clock_state.tick.period);
    dusk_raise_to_twice(length, &loop->cap.beat.period);
    dusk_raise_to_twice(length, &loop->awaited);
}

DUSK_TIME_RARE
static void dusk_loop_longest_frame(const dusk_loop *loop, dusk_length *longest) {
    dusk_copy(longest, &loop->limit.setting);
    if (!loop->limit.is_set) dusk_raise_to_twice(longest, &loop->stepper.step.period);
    dusk_loop_raise_to_two_frames(loop, longest);
}

static bool dusk_loop_is_too_fast(const dusk_loop *loop, int halvings) {
    return loop->scale[0] != 0 && (loop->scale[0] - 1) >> halvings >= loop->scale[1];
}

static void dusk_loop_note_load(dusk_loop *loop, dusk_length frame, const dusk_length *longest) {
    dusk_frame_limit *const limit = &loop->limit;
    dusk_length half = *longest;

    dusk_halve(&half);
    const bool is_light = !dusk_is_less(&half, &frame);
    if (!dusk_is_less(longest, &frame)) {
        limit->overlong_frames = 0;
    } else if (limit->overlong_frames < DUSK_TIME_OVERLONG_FRAMES) {
        limit->overlong_frames++;
    }
    for (; limit->overlong_frames == DUSK_TIME_OVERLONG_FRAMES && dusk_is_less(longest, &frame) &&
           dusk_loop_is_too_fast(loop, limit->halvings);
         limit->halvings++) {
        dusk_halve(&frame);
    }
    if (limit->halvings != 0 && is_light) limit->halvings--;
    while (limit->halvings != 0 && !dusk_loop_is_too_fast(loop, limit->halvings - 1))
        limit->halvings--;
}

/* Cuts the game's frame to what it may have of the real one, and drops the rest. */
DUSK_TIME_RARE
static void dusk_loop_cut(dusk_loop *loop) {
    dusk_frame_limit *const limit = &loop->limit;
    dusk_length *const frame = &loop->game, most, lost;

    dusk_loop_longest_frame(loop, &most);
    dusk_take(frame, &limit->waited);
    dusk_set(&limit->waited, 0, 0);
    dusk_loop_note_load(loop, *frame, &most);
    dusk_copy(&limit->harmless, &limit->setting);
    if (limit->overlong_frames != 0 || limit->halvings != 0) dusk_set(&limit->harmless, 0, 0);

    for (int done = 0; done < limit->halvings; done++) dusk_halve(&most);
    dusk_copy(&lost, &most);
    /* A frame that is over the longest only by rounding is kept whole. */
    if (limit->halvings == 0) dusk_add_few(&lost, UINT32_C(1) << 16);
    if (dusk_is_less(&lost, frame)) dusk_copy(frame, &most);
    if (!dusk_is_less(frame, &loop->real)) return;

    dusk_copy(&lost, &loop->real);
    dusk_take(&lost, frame);
    dusk_add_few(&lost, dusk_may_be_rounded(frame));
    dusk_add(&loop->dropped, &lost);
}
