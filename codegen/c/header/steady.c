#pragma once
#include "grains.c"
#include "game_loop.h"

/* ---- The loop: even steps ------------------------------------------------------------------- */

/*
 * Frames that are nearly a whole number or a whole part of a step can end close to a step's
 * boundary for minutes, and the least wobble would then give no step in one and two in the next. So
 * they count as exactly that length, and the difference is held, to a quarter of a step either way.
 * Stray frames among them have half a step of play. Any other frame gives a little of the
 * difference back.
 */

/* Each frame on the beat earns 1 of trust, and each stray one costs 2. */
enum { DUSK_TIME_LEAST_TRUST = 8, DUSK_TIME_MOST_TRUST = 64 };

static dusk_length dusk_negated(const dusk_length *a) {
    dusk_length negated = {0, 0};

    dusk_take_wrapping(&negated, a);
    return negated;
}

static dusk_length dusk_size_of(const dusk_length *a) {
    return a->high >> 63 ? dusk_negated(a) : *a;
}

/* Finds the multiple or the part of a step that the frame is within step / 2^shift of. */
static bool dusk_find_beat(const dusk_length *frame, const dusk_length *step, unsigned shift,
                           dusk_length *beat) {
    const bool is_short = dusk_is_less(frame, step);
    const dusk_length *const each = is_short ? frame : step,
                             tolerance = dusk_shifted_down(step, shift);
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
 * Moves a frame to the beat, or as far towards it as the time held may go with that much play.
 * Returns whether it got there. The time held is signed.
 */
static bool dusk_steady_towards(dusk_steady *steady, dusk_length *frame, const dusk_length *beat,
                                const dusk_length *play) {
    dusk_length *const held = &steady->held, bound = {0, 0};
    const bool holds_more = !dusk_is_less_quickly(frame, beat);

    if (holds_more) {
        dusk_copy(&bound, play);
        if (!dusk_is_below(held, &bound)) return !dusk_is_less_quickly(beat, frame);
    } else {
        dusk_take_wrapping(&bound, play);
        if (!dusk_is_below(&bound, held)) return false;
    }
    dusk_add_wrapping(held, frame);
    dusk_take_wrapping(held, beat);
    dusk_copy(frame, beat);
    if (!(holds_more ? dusk_is_below(&bound, held) : dusk_is_below(held, &bound))) return true;
    dusk_add_wrapping(frame, held);
    dusk_take_wrapping(frame, &bound);
    dusk_copy(held, &bound);
    return false;
}

static void dusk_steady_give_back(dusk_steady *steady, dusk_length *frame) {
    const bool is_ahead = steady->held.high >> 63 != 0;
    const dusk_length size = dusk_size_of(&steady->held);
    dusk_length change = dusk_shifted_down(frame, 6);

    if (dusk_is_less(&size, &change)) change = size;
    if (is_ahead) change = dusk_negated(&change);
    dusk_take_wrapping(&steady->held, &change);
    dusk_add_wrapping(frame, &change);
    if (frame->high >> 63) dusk_set(frame, INT64_MAX, UINT64_MAX);
}

DUSK_TIME_RARE
static void dusk_steady_apply_to_any(dusk_steady *steady, dusk_length *frame,
                                     const dusk_length *period) {
    const dusk_length step = dusk_as_elapsed(period);
    const uint8_t trust = steady->trust;
    const dusk_length half = dusk_shifted_down(&step, 1);
    const dusk_length size = dusk_size_of(&steady->held);
    dusk_length beat, play;

    steady->trust = 0;
    if (dusk_is_less(&half, &size)) {
        dusk_steady_give_back(steady, frame);
    } else if (dusk_find_beat(frame, &step, 5, &beat)) {
        play = dusk_shifted_down(&step, 2);
        if (!dusk_is_less(&beat, &step))
            steady->trust = (uint8_t)(trust + (trust < DUSK_TIME_MOST_TRUST));
        dusk_steady_towards(steady, frame, &beat, &play);
    } else if (trust >= DUSK_TIME_LEAST_TRUST && dusk_find_beat(frame, &step, 1, &beat) &&
               !dusk_is_less(&beat, &step)) {
        play = dusk_shifted_down(&step, 1);
        /* A stray frame that the play can't take up means that the beat has ended. */
        if (dusk_steady_towards(steady, frame, &beat, &play)) steady->trust = (uint8_t)(trust - 2);
    } else {
        dusk_steady_give_back(steady, frame);
    }
}

/* Most frames are clearly one step long, and need no search. */
static inline void dusk_steady_apply(dusk_steady *steady, dusk_length *frame,
                                     const dusk_length *step) {
    const uint64_t gap =
        frame->high > step->high ? frame->high - step->high : step->high - frame->high;

    if (gap >= step->high >> 6 || dusk_may_be_rounded(step) ||
        steady->held.high + (step->high >> 1) - 1 >= step->high - 3) {
        dusk_steady_apply_to_any(steady, frame, step);
    } else {
        const dusk_length play = {step->high << 62 | step->low >> 2, step->high >> 2};

        if (steady->trust < DUSK_TIME_MOST_TRUST) steady->trust++;
        dusk_steady_towards(steady, frame, step, &play);
    }
}
