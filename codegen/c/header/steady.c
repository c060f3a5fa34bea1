#pragma once
#include "grains.c"
#include "game_loop.h"

/* ---- The loop: even steps ------------------------------------------------------------------- */

/*
 * Frames that are nearly a whole number or a whole part of a step can end close to a step's
 * boundary for minutes, and the least wobble would then give no step in one and two in the next. So
 * from the first that would cross the boundary, they count as exactly that length, and the
 * difference is held, up to a quarter of a step either way. Any other frame gives a little of it
 * back. No frame changes by more than 1/32 of a step.
 */
enum { DUSK_TIME_MOST_TRUST = 64 };

static dusk_length dusk_negated(const dusk_length *a) {
    dusk_length negated = {0, 0};

    dusk_take_wrapping(&negated, a);
    return negated;
}

static dusk_length dusk_size_of(const dusk_length *a) {
    return a->high >> 63 ? dusk_negated(a) : *a;
}

/* Finds the multiple or the part of a step that the frame is within 1/32 of a step of. */
static bool dusk_find_beat(const dusk_length *frame, const dusk_length *step, dusk_length *beat) {
    const bool is_short = dusk_is_less(frame, step);
    const dusk_length *const each = is_short ? frame : step,
                             tolerance = dusk_shifted_down(step, 5);
    dusk_length least = *(is_short ? step : frame), most = least;
    uint32_t times = 1;

    dusk_take(&least, &tolerance);
    dusk_add_wrapping(&most, &tolerance);
    for (*beat = *each; dusk_is_less(beat, &least); times++) {
        if (times == 8) return false;
        dusk_add(beat, each);
    }
    if (dusk_is_less(&most, beat)) return false;
    if (is_short) {
        *beat = *step;
        if (times != 1 && dusk_divide_small(beat, times) != 0) dusk_add_few(beat, 1);
    }
    return true;
}

/* As signed numbers. */
static inline bool dusk_is_below(const dusk_length *a, const dusk_length *b) {
    return a->high != b->high ? (int64_t)a->high < (int64_t)b->high : a->low < b->low;
}

/*
 * Whether the frame takes the phase over a boundary that the beat wouldn't. With several frames to
 * a step, each one's share has its own, since a crossing there changes which frame gets the step.
 */
static bool dusk_steady_crosses(dusk_length phase, const dusk_length *frame, const dusk_length *beat) {
    while (!dusk_is_less_quickly(&phase, beat)) dusk_take_wrapping(&phase, beat);
    dusk_add_wrapping(&phase, frame);
    dusk_take_wrapping(&phase, beat);
    return !dusk_is_less_quickly(&phase, beat);
}

/* Moves a frame to the beat, or as far towards it as the time held may go. That is signed. */
static void dusk_steady_towards(dusk_steady *steady, dusk_length *frame, const dusk_length *beat,
                                const dusk_length *step, const dusk_length *phase) {
    dusk_length *const held = &steady->held, limit = {step->high << 62 | step->low >> 2, step->high >> 2};
    const bool holds_more = !dusk_is_less_quickly(frame, beat);

    /* A frame of several steps is rarely on the beat by chance. A shorter one often is. */
    if (dusk_is_zero(held) && !dusk_is_less_quickly(step, beat) && !dusk_steady_crosses(*phase, frame, beat))
        return;
    if (!holds_more) limit = dusk_negated(&limit);
    if (!(holds_more ? dusk_is_below(held, &limit) : dusk_is_below(&limit, held))) return;
    dusk_add_wrapping(held, frame);
    dusk_take_wrapping(held, beat);
    dusk_copy(frame, beat);
    if (!(holds_more ? dusk_is_below(&limit, held) : dusk_is_below(held, &limit))) return;
    dusk_add_wrapping(frame, held);
    dusk_take_wrapping(frame, &limit);
    dusk_copy(held, &limit);
}

DUSK_TIME_RARE
static void dusk_steady_apply_to_any(dusk_steady *steady, dusk_length *frame,
                                     const dusk_stepper *stepper) {
    const dusk_length step = dusk_as_elapsed(&stepper->step.period);
    const dusk_length half = dusk_shifted_down(&step, 1), size = dusk_size_of(&steady->held);
    dusk_length beat, given = dusk_shifted_down(dusk_is_less(frame, &step) ? frame : &step, 6);

    /* Over half a step is left from a slower rate of steps, and has to go back. */
    if (!dusk_is_less(&half, &size) && dusk_find_beat(frame, &step, &beat)) {
        dusk_steady_towards(steady, frame, &beat, &step, &stepper->leftover);
    } else {
        if (dusk_is_less(&size, &given)) given = size;
        if (steady->held.high >> 63) given = dusk_negated(&given);
        dusk_take_wrapping(&steady->held, &given);
        dusk_add_wrapping(frame, &given);
    }
    if (frame->high >> 63) dusk_set(frame, INT64_MAX, UINT64_MAX);
}

/* Most frames are clearly one step long, with clearly under half of one held, and need no search. */
static inline void dusk_steady_apply(dusk_steady *steady, dusk_length *frame,
                                     const dusk_stepper *stepper) {
    const dusk_length *const step = &stepper->step.period;
    const uint64_t gap =
        frame->high > step->high ? frame->high - step->high : step->high - frame->high;
    const uint64_t held = steady->held.high >> 63 ? 0 - steady->held.high : steady->held.high;

    if (gap >= step->high >> 6 || held >= step->high >> 1 || dusk_may_be_rounded(step)) {
        dusk_steady_apply_to_any(steady, frame, stepper);
    } else {
        dusk_steady_towards(steady, frame, step, step, &stepper->leftover);
    }
}
