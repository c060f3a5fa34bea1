#pragma once
#include "cap.c"
#include "core.c"
#include "display_lock.c"
#include "pacer.c"
#include "step.c"

/* ---- The game loop -------------------------------------------------------------------------- */

#define DUSK_TIME_LARGEST_TERM UINT32_C(1000000)

static void dusk_loop_note_scale(dusk_loop *loop) {
    loop->frame_scale[0] = loop->scale[0];
    loop->frame_scale[1] = loop->scale[1];
    loop->was_paused = loop->is_paused;
}

/* Makes the game's frame, when that is not simply the real one. */
static void dusk_loop_apply_scale(dusk_loop *loop) {
    dusk_loop_note_scale(loop);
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

/* From the real frame to the game's. It returns whether the display lock acted. */
static inline bool dusk_loop_decide(dusk_loop *loop) {
    dusk_copy(&loop->game, &loop->real);
    if (dusk_is_less_quickly(&loop->limit.harmless, &loop->real)) dusk_loop_cut(loop);

    const bool is_locked = loop->lock && loop->lock(loop);
    if (loop->apply_scale) {
        loop->apply_scale(loop);
    } else {
        dusk_add_quickly(&loop->elapsed, &loop->game);
    }
    return is_locked;
}

static inline void dusk_loop_repay(dusk_loop *loop) {
#ifdef DUSK_TIME_HAS_DISPLAY
    if (loop->display.debt != 0) dusk_display_repay(&loop->display, &loop->real);
#else
    (void)loop;
#endif
}

static void dusk_loop_run_paced(dusk_loop *loop) {
    dusk_pace(&loop->pacer, &loop->filter, &loop->coarse_filter, &loop->real);
    dusk_loop_repay(loop);

    const bool is_locked = dusk_loop_decide(loop);
    dusk_length frame = {loop->game.low, loop->game.high};
    /* Single steps and locked frames are exact already. */
    if (!loop->is_paused && !is_locked) dusk_even(&loop->offset, &frame, &loop->stepper);
    dusk_loop_apply(loop, &frame);
}

/* Makes steps of the real frame. One that is unlike those around it isn't smoothed. */
static void dusk_loop_make_steps(dusk_loop *loop, bool is_usual) {
    if (!dusk_loop_is_set_up(loop)) return;
    dusk_add_quickly(&loop->real_time, &loop->real);
    if (!is_usual) loop->pacer.locked_for = 0;
#ifdef DUSK_TIME_HAS_DISPLAY
    loop->is_on_display = is_usual && !loop->is_hosted && !loop->wait &&
                          dusk_display_follow(&loop->display, &loop->real);
#endif
    const bool is_off_display = is_usual && !loop->is_on_display;
    if (is_off_display && loop->run_paced) {
        loop->run_paced(loop);
    } else {
        if (is_off_display) dusk_loop_repay(loop);
        dusk_loop_decide(loop);
        dusk_loop_apply(loop, &loop->game);
    }
}

/* A game that keeps to the display has not waited for its step, and nor has one that is early. */
DUSK_TIME_RARE
static void dusk_loop_run_awaited(dusk_loop *loop, bool is_usual) {
    dusk_loop_make_steps(loop, is_usual && (loop->is_on_display || dusk_is_less(&loop->real, &loop->awaited)));
    loop->awaits_step = false;
    dusk_set(&loop->awaited, 0, 0);
}

static inline void dusk_loop_run(dusk_loop *loop, bool is_usual) {
    if (loop->awaits_step) {
        dusk_loop_run_awaited(loop, is_usual);
    } else {
        dusk_loop_make_steps(loop, is_usual);
    }
}

#ifdef DUSK_TIME_HAS_DISPLAY
/* On some consoles, reading the video mode has side effects, so this is done twice a second. */
DUSK_TIME_RARE
static void dusk_loop_check_mode(dusk_loop *loop) {
    const dusk_length interval = DUSK_TIME_NANOS(500000000);

    dusk_copy(&loop->next_mode_check, &loop->real_time);
    dusk_add(&loop->next_mode_check, &interval);
    if (!dusk_display_read_mode(&loop->display, &loop->stepper.step)) return;
    loop->is_on_display = false;
#ifndef DUSK_TIME_HZ_NUMERATOR
    /* A counter may count the display's lines or frames, so its rate may have changed too. */
    if (loop->clock_state.state != DUSK_TIME_UNSTARTED) dusk_real_read_rate(&loop->clock_state);
#endif
    dusk_cap_restart(&loop->cap, loop->counted);
}
#endif

static inline void dusk_loop_run_as_read(dusk_loop *loop) {
    const uint64_t ticks = loop->clock_state.total - loop->counted;
    const bool was_hosted = loop->is_hosted;

    loop->counted = loop->clock_state.total;
    loop->is_hosted = false;
    dusk_real_length(&loop->clock_state, ticks, &loop->real);
    dusk_loop_run(loop, !was_hosted);
#ifdef DUSK_TIME_HAS_DISPLAY
    if (!dusk_is_less_quickly(&loop->real_time, &loop->next_mode_check)) dusk_loop_check_mode(loop);
#endif
}

/* Counts the next frame from now. */
DUSK_TIME_RARE
static void dusk_loop_forget(dusk_loop *loop) {
    if (loop->clock_state.state != DUSK_TIME_UNSTARTED) dusk_real_anchor(&loop->clock_state);
    loop->counted = loop->clock_state.total;
    dusk_set(&loop->limit.waited, 0, 0);
    dusk_cap_restart(&loop->cap, loop->counted);
}

void dusk_loop_frame(dusk_loop *loop) {
    if (loop->is_hosted) {
        loop->leave_host(loop);
    } else if (loop->wait) {
        loop->wait(&loop->cap, &loop->clock_state);
    } else {
        dusk_real_read(&loop->clock_state);
    }
    dusk_loop_run_as_read(loop);
}

bool dusk_loop_poll(dusk_loop *loop) {
    if (!loop->wait || loop->is_hosted) {
        dusk_loop_frame(loop);
        return true;
    }
    if (!dusk_cap_poll(&loop->cap, &loop->clock_state)) return false;
    dusk_loop_run_as_read(loop);
    return true;
}

/* So that no later stamp is before an earlier one. */
static void dusk_loop_reach_stamp(dusk_loop *loop) {
    if (dusk_is_less(&loop->real_time, &loop->latest_stamp)) loop->real_time = loop->latest_stamp;
}

void dusk_loop_advance(dusk_loop *loop, dusk_length length) {
    loop->real = length;
    loop->is_hosted = true;
    loop->leave_host = dusk_loop_forget;
    dusk_set(&loop->limit.waited, 0, 0);
    dusk_loop_run(loop, true);
    dusk_loop_reach_stamp(loop);
}

uint64_t dusk_loop_real_now_nanos(dusk_loop *loop) {
    loop->latest_stamp = dusk_loop_since_frame(loop);
    dusk_add(&loop->latest_stamp, &loop->real_time);
    return dusk_length_nanos(loop->latest_stamp);
}

void dusk_loop_set_longest_frame(dusk_loop *loop, uint32_t milliseconds) {
    loop->limit.setting = dusk_length_from_millis(milliseconds);
    loop->limit.is_set = true;
    dusk_set(&loop->limit.harmless, 0, 0);
}

DUSK_TIME_RARE
dusk_status dusk_loop_init(dusk_loop *loop, uint32_t numerator, uint32_t denominator) {
    const dusk_length longest = DUSK_TIME_NANOS(250000000);

    for (size_t at = 0; at < sizeof *loop; at++) ((unsigned char *)loop)[at] = 0;
    loop->scale[0] = loop->scale[1] = loop->frame_scale[0] = loop->frame_scale[1] = 1;
    loop->max_steps = UINT32_MAX;
    loop->limit.setting = loop->limit.harmless = longest;
    if (numerator == 0 || denominator == 0) return DUSK_OUT_OF_RANGE;
    dusk_beat_set(&loop->stepper.step, numerator, denominator);
    return dusk_real_start(&loop->clock_state);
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
    loop->undo_scale = dusk_undo_scale;
    return DUSK_OK;
}

void dusk_loop_scale(const dusk_loop *loop, uint32_t *numerator, uint32_t *denominator) {
    const dusk_rate scale = dusk_lowest_terms(loop->scale[0], loop->scale[1] ? loop->scale[1] : 1);

    *numerator = (uint32_t)scale.numerator;
    *denominator = (uint32_t)scale.denominator;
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
    const dusk_coarse_filter fresh = {false, false, 0, 0, 0, 0, 0, 0};

#ifndef DUSK_TIME_HZ_NUMERATOR
    if (loop->clock_state.state != DUSK_TIME_UNSTARTED && dusk_platform_start())
        dusk_real_read_rate(&loop->clock_state);
#endif
#ifdef DUSK_TIME_HAS_DISPLAY
    dusk_display_restart(&loop->display, true);
    loop->display.debt = 0;
#endif
    dusk_loop_forget(loop);
    loop->is_hosted = false;
    dusk_loop_reach_stamp(loop);
    loop->pacer.debt = loop->pacer.line.late = 0;
    dusk_filter_start(&loop->filter, 0, 0);
    loop->coarse_filter = fresh;
}

dusk_status dusk_loop_set_frame_cap(dusk_loop *loop, uint32_t numerator, uint32_t denominator) {
    const dusk_cap fresh = {{{0, 0}, {0, 0}}, 0, 0, {0, 0}, {0, 0}, {0, 0}, {0, 0}, 0, 0, 0, 0, 0, 0, false};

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
    return DUSK_OK;
}

uint64_t dusk_loop_nanos_until_frame(dusk_loop *loop) {
    dusk_length left;

    if (!loop->wait || loop->is_hosted) return 0;
    dusk_cap_read(&loop->cap, &loop->clock_state);
    /* A host that asks will wake at the deadline, and has no beat of its own. */
    loop->cap.host_evidence = 0;
    dusk_set(&loop->cap.host_interval, 0, 0);
    return dusk_cap_left(&loop->cap, &left) ? dusk_nanos_to_cover(left) : 0;
}

uint64_t dusk_loop_nanos_until_step(dusk_loop *loop) {
    dusk_length left = loop->stepper.step.period;

    dusk_loop_real_now_nanos(loop);
    if (loop->is_paused || loop->scale[0] == 0 || !dusk_loop_is_set_up(loop)) return UINT64_MAX;
    if (loop->pending_steps != 0) return 0;
    dusk_take(&left, &loop->stepper.leftover);
    dusk_undo_scale(&left, loop->scale);
    if (!loop->is_hosted) {
        const uint64_t ticks = dusk_take_periods(&left, &loop->clock_state.tick.period);
        const bool has_rest = left.high != 0 || left.low >= DUSK_TIME_UNIT / 2;

        dusk_real_length(&loop->clock_state, dusk_add_or_max(ticks, has_rest), &left);
    }
    loop->awaited = dusk_length_from_nanos(dusk_length_nanos(left));
    loop->awaits_step = true;
    dusk_add(&left, &loop->real_time);
    dusk_take(&left, &loop->latest_stamp);
    return dusk_nanos_to_cover(left);
}

bool dusk_loop_clock_failed(const dusk_loop *loop) {
    return loop->clock_state.state != DUSK_TIME_COUNTING;
}
