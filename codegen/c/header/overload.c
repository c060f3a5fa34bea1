#pragma once
#include "game_loop.h"
#include "grains.c"

/* ---- The loop: a scale that the machine can't reach ----------------------------------------- */

/*
 * The longest frame bounds real time, so at a scale of 100 it allows 100 times the work, and that
 * makes the next frame as long. After three such frames in a row, the allowance is halved until
 * frames fit again, but only until the game gets no more than it would at normal speed.
 */
enum { DUSK_TIME_OVERLONG_FRAMES = 3 };

static bool dusk_loop_is_too_fast(const dusk_loop *loop, int halvings) {
    return loop->scale[0] > (uint64_t)loop->scale[1] << halvings;
}

/* The most of the real frame that the game may have. */
DUSK_TIME_RARE
static dusk_length dusk_loop_allowance(dusk_loop *loop) {
    const dusk_length half = dusk_shifted_down(&loop->limit, 1);
    dusk_length expected = loop->real;

    if (!dusk_is_less(&loop->limit, &expected)) {
        loop->overlong_frames = 0;
    } else if (loop->overlong_frames < DUSK_TIME_OVERLONG_FRAMES) {
        loop->overlong_frames++;
    }
    for (; loop->overlong_frames == DUSK_TIME_OVERLONG_FRAMES &&
           dusk_is_less(&loop->limit, &expected) && dusk_loop_is_too_fast(loop, loop->halvings);
         loop->halvings++) {
        expected = dusk_shifted_down(&expected, 1);
    }
    if (loop->halvings != 0 && !dusk_is_less(&half, &loop->real)) loop->halvings--;
    while (loop->halvings != 0 && !dusk_loop_is_too_fast(loop, loop->halvings - 1)) loop->halvings--;
    return loop->halvings != 0 ? dusk_shifted_down(&loop->limit, loop->halvings) : loop->limit;
}
