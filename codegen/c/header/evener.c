#pragma once
#include "grains.c"
#include "game_loop.h"

/* ---- The loop: even steps ------------------------------------------------------------------- */

/*
 * Frames that are nearly a whole number or a whole part of a step can end close to a step's
 * boundary for minutes, and the least wobble would then give no step in one and two in the next. So
 * from the first that would cross the boundary, they count as exactly that length, and the
 * differences add up to an offset of up to a quarter of a step either way. Any other frame gives a
 * little of it back. No frame changes by more than 1/32 of a step.
 */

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
static bool dusk_crosses(dusk_length phase, const dusk_length *frame, const dusk_length *beat) {
    while (!dusk_is_less_quickly(&phase, beat)) dusk_take_wrapping(&phase, beat);
    dusk_add_wrapping(&phase, frame);
    dusk_take_wrapping(&phase, beat);
    return !dusk_is_less_quickly(&phase, beat);
}

/* Moves a frame to the beat, or as far towards it as the offset may go. That is signed. */
static void dusk_even_towards(dusk_length *offset, dusk_length *frame, const dusk_length *beat,
                              const dusk_length *step, const dusk_length *phase) {
    dusk_length limit = {step->high << 62 | step->low >> 2, step->high >> 2};
    const bool is_longer = !dusk_is_less_quickly(frame, beat);

    /* A frame of several steps is rarely on the beat by chance. A shorter one often is. */
    if (dusk_is_zero(offset) && !dusk_is_less_quickly(step, beat) && !dusk_crosses(*phase, frame, beat))
        return;
    if (!is_longer) limit = dusk_negated(&limit);
    if (!(is_longer ? dusk_is_below(offset, &limit) : dusk_is_below(&limit, offset))) return;
    dusk_add_wrapping(offset, frame);
    dusk_take_wrapping(offset, beat);
    dusk_copy(frame, beat);
    if (!(is_longer ? dusk_is_below(&limit, offset) : dusk_is_below(offset, &limit))) return;
    dusk_add_wrapping(frame, offset);
    dusk_take_wrapping(frame, &limit);
    dusk_copy(offset, &limit);
}

DUSK_TIME_RARE
static void dusk_even_any(dusk_length *offset, dusk_length *frame, const dusk_stepper *stepper) {
    const dusk_length step = dusk_as_elapsed(&stepper->step.period);
    const dusk_length half = dusk_shifted_down(&step, 1), size = dusk_size_of(offset);
    dusk_length beat, given = dusk_shifted_down(dusk_is_less(frame, &step) ? frame : &step, 6);

    /* Over half a step is left from a slower rate of steps, and has to go back. */
    if (!dusk_is_less(&half, &size) && dusk_find_beat(frame, &step, &beat)) {
        dusk_even_towards(offset, frame, &beat, &step, &stepper->leftover);
    } else {
        if (dusk_is_less(&size, &given)) given = size;
        if (offset->high >> 63) given = dusk_negated(&given);
        dusk_take_wrapping(offset, &given);
        dusk_add_wrapping(frame, &given);
    }
    if (frame->high >> 63) dusk_set(frame, INT64_MAX, UINT64_MAX);
}

/* Most frames are clearly one step long, with an offset of clearly under half of one, and need no search. */
static inline void dusk_even(dusk_length *offset, dusk_length *frame, const dusk_stepper *stepper) {
    const dusk_length *const step = &stepper->step.period;
    const uint64_t gap =
        frame->high > step->high ? frame->high - step->high : step->high - frame->high;
    const uint64_t size = offset->high >> 63 ? 0 - offset->high : offset->high;

    if (gap >= step->high >> 6 || size >= step->high >> 1 || dusk_may_be_rounded(step)) {
        dusk_even_any(offset, frame, stepper);
    } else {
        dusk_even_towards(offset, frame, step, step, &stepper->leftover);
    }
}
