#pragma once
#include "game_time.c"

/* ---- The loop: handing out steps ------------------------------------------------------------ */

enum {
    DUSK_TIME_BY_FRAME,      /* the game has never asked for a step, so all count as taken at once */
    DUSK_TIME_BY_FRAME_FROM, /* the same, and the offer says where the frame's steps began */
    DUSK_TIME_ONE_BY_ONE
};

/* From game time to real time. At a scale of 0, that is taken as none. */
static void dusk_undo_scale(dusk_length *length, const uint32_t scale[2]) {
    if (scale[0] == 0) {
        dusk_set(length, 0, 0);
    } else if (scale[0] != scale[1]) {
        dusk_scale_length(length, scale[1], scale[0]);
    }
}

static void dusk_loop_drop(dusk_loop *loop, dusk_length game_time) {
    dusk_undo_scale(&game_time, loop->scale);
    dusk_add(&loop->dropped, &game_time);
}

/* Applies the cap and the longest frame to the steps that are due, and returns how many to offer. */
DUSK_TIME_RARE
static uint32_t dusk_loop_limit_steps(dusk_loop *loop, uint32_t due) {
    const uint32_t kept = due < loop->max_steps ? due : loop->max_steps;
    const uint64_t waiting = (uint64_t)loop->untaken + kept;
    dusk_length cut, longest = loop->limit;

    dusk_beat_times(&loop->stepper.step, due - kept, &cut);
    if (dusk_is_less(&loop->game, &cut)) cut = loop->game;
    dusk_take(&loop->game, &cut);
    dusk_take(&loop->elapsed, &cut);
    dusk_loop_drop(loop, cut);
    loop->untaken = waiting < UINT32_MAX ? (uint32_t)waiting : UINT32_MAX;
    if (loop->is_paused) return kept;

    if (loop->scale[0] > loop->scale[1]) dusk_scale_length(&longest, loop->scale[0], loop->scale[1]);
    uint64_t most = dusk_take_periods(&longest, &loop->stepper.step.period);
    if (most < kept) most = kept;
    if (most == 0) most = 1;
    if (most < loop->untaken) loop->untaken = (uint32_t)most;
    dusk_stepper_drop(&loop->stepper, waiting - loop->untaken);
    dusk_beat_times(&loop->stepper.step, waiting - loop->untaken, &cut);
    dusk_loop_drop(loop, cut);
    return loop->untaken < loop->max_steps ? loop->untaken : loop->max_steps;
}

/* Takes the steps that the stepper has just counted, and returns how many the game is offered. */
static uint32_t dusk_loop_offer_steps(dusk_loop *loop, uint32_t due) {
    uint32_t steps = due;

    if (due > loop->max_steps || loop->untaken != 0) {
        steps = dusk_loop_limit_steps(loop, due);
    } else {
        loop->untaken = due;
    }
    loop->stepper.count -= due;
    if (loop->taking != DUSK_TIME_ONE_BY_ONE) {
        loop->stepper.count += steps;
        loop->untaken -= steps;
    }
    return steps;
}

/* Puts back the steps that the latest frame counted as taken. */
DUSK_TIME_RARE
static void dusk_loop_start_taking_one_by_one(dusk_loop *loop) {
    if (loop->taking == DUSK_TIME_BY_FRAME_FROM) {
        dusk_stepper_renumber(&loop->stepper, loop->offer.first_count, loop->offer.first_time);
    } else {
        loop->stepper.count -= loop->offered;
    }
    loop->untaken += loop->offered < ~loop->untaken ? loop->offered : ~loop->untaken;
    loop->taking = DUSK_TIME_ONE_BY_ONE;
    loop->offer_steps = dusk_loop_offer_steps;
}

bool dusk_loop_next_step(dusk_loop *loop, dusk_step *step) {
    const dusk_length unit = {DUSK_TIME_UNIT, 0};
    dusk_offer *const offer = &loop->offer;

    if (loop->taking != DUSK_TIME_ONE_BY_ONE) dusk_loop_start_taking_one_by_one(loop);
    if (loop->offered == 0 || loop->untaken == 0) return false;
    if (loop->is_paused && !offer->was_paused) return false;
    loop->offered--;
    loop->untaken--;

    dusk_length real_time = loop->real_time, age = {0, 0};
    if (!offer->was_paused) {
        if (loop->untaken != 0) age = dusk_loop_untaken_time(loop);
        dusk_add(&age, &loop->stepper.leftover);
        dusk_undo_scale(&age, offer->scale);
        /* Less a unit, so that rounding can't make it a nanosecond early. */
        dusk_take(&age, &unit);
        dusk_take(&real_time, &age);
    }
    const uint64_t nanos = dusk_length_nanos(real_time);
    if (nanos > offer->latest_real_time) offer->latest_real_time = nanos;

    step->number = ++loop->stepper.count;
    step->time_nanos = dusk_length_nanos(dusk_stepper_time(&loop->stepper, step->number));
    step->real_time_nanos = offer->latest_real_time;
    step->length = dusk_loop_step(loop);
    return true;
}

/* Notes where the frame's steps began, before a change hides that. */
static void dusk_loop_note_start_of_offer(dusk_loop *loop, uint64_t count) {
    loop->taking = DUSK_TIME_BY_FRAME_FROM;
    loop->offer.first_count = count;
    loop->offer.first_time = dusk_stepper_time(&loop->stepper, count);
}

void dusk_loop_set_step_count(dusk_loop *loop, uint64_t count) {
    const dusk_length offset = dusk_loop_offset(loop), size = dusk_size_of(&offset);

    dusk_beat_times(&loop->stepper.step, count, &loop->elapsed);
    dusk_stepper_renumber(&loop->stepper, count, loop->elapsed);
    dusk_add(&loop->elapsed, &loop->stepper.leftover);
    (offset.high >> 63 ? dusk_take : dusk_add)(&loop->elapsed, &size);
    dusk_add(&loop->elapsed, &loop->single_steps);
    if (loop->taking != DUSK_TIME_ONE_BY_ONE) dusk_loop_note_start_of_offer(loop, count);
}

void dusk_loop_set_max_steps(dusk_loop *loop, uint32_t max_steps) {
    loop->max_steps = max_steps;
    loop->offer_steps = dusk_loop_offer_steps;
}

dusk_status dusk_loop_set_step_rate(dusk_loop *loop, uint32_t numerator, uint32_t denominator) {
    dusk_stepper *const stepper = &loop->stepper;
    dusk_length untaken = dusk_loop_untaken_time(loop), offset = loop->steady.held;

    if (numerator == 0 || denominator == 0) return DUSK_OUT_OF_RANGE;
    if (dusk_beat_is(&stepper->step, numerator, denominator)) return DUSK_OK;
    if (loop->taking == DUSK_TIME_BY_FRAME && loop->offered != 0)
        dusk_loop_note_start_of_offer(loop, stepper->count - loop->offered);
    dusk_stepper_renumber(stepper, stepper->count, dusk_stepper_time(stepper, stepper->count));
    dusk_beat_set(&stepper->step, numerator, denominator);

    /* What was a small offset may be several of the new steps. One that is ahead comes out of the
     * time left over. */
    const dusk_length half = dusk_shifted_down(&stepper->step.period, 1);
    dusk_length repaid = dusk_size_of(&offset);
    if (offset.high >> 63 && dusk_is_less(&half, &repaid)) {
        if (dusk_is_less(&stepper->leftover, &repaid)) repaid = stepper->leftover;
        dusk_take(&stepper->leftover, &repaid);
        dusk_add_wrapping(&offset, &repaid);
    }
    dusk_stepper_drop(stepper, dusk_take_periods(&stepper->leftover, &stepper->step.period));
    dusk_add_wrapping(&offset, &untaken);
    dusk_loop_set_offset(loop, offset);

    /* One that is behind gives a step at most, so that no burst follows. */
    const uint64_t whole = dusk_take_periods(&untaken, &stepper->step.period);
    if (whole < loop->untaken) {
        dusk_stepper_drop(stepper, loop->untaken - whole - 1);
        loop->untaken = (uint32_t)whole + 1;
    }
    loop->offer_steps = dusk_loop_offer_steps;
    return DUSK_OK;
}
