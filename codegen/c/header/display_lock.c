#pragma once
#include "display.c"

/* ---- The loop: running at the display's speed ----------------------------------------------- */

/* The speed is reported in these parts, of which NTSC's 1000/1001 is a whole number. */
#define DUSK_TIME_SPEED_PARTS UINT32_C(960960)

static dusk_length dusk_loop_refresh(const dusk_loop *loop) {
    if (loop->is_on_display) return loop->display.refresh;
    return dusk_length_from_nanos(loop->pacer.locked_for ? (uint32_t)loop->pacer.line.period >> 4 : 0);
}

/* Finds the game time that the lock gives to each refresh. Returns the coarse refresh, or 0. */
static int32_t dusk_loop_find_lock(const dusk_loop *loop, dusk_length *locked) {
    const dusk_length exact = dusk_loop_refresh(loop);

    *locked = dusk_as_elapsed(&loop->stepper.step.period);

    const int32_t refresh = dusk_coarse(&exact), step = dusk_coarse(locked);
    const int32_t shorter = step < refresh ? step : refresh, longer = step < refresh ? refresh : step;
    int32_t rest = longer;

    if (longer >> 4 >= shorter) return 0;
    const uint32_t times = dusk_nearest(&rest, shorter);
    const int32_t whole = step <= refresh ? refresh : longer - rest;
    if (times > 8 || dusk_product((uint32_t)(rest < 0 ? -rest : rest), 100) > (uint32_t)whole) return 0;
    if (times == 1) return refresh;
    if (step <= refresh) {
        dusk_multiply(locked, times);
    } else if (dusk_divide_small(locked, times) != 0) {
        dusk_add_few(locked, 1);
    }
    return refresh;
}

/* Makes the game's frame whole refreshes at the display's speed, and returns whether it did. */
static bool dusk_loop_lock(dusk_loop *loop) {
    int32_t frame = dusk_coarse(&loop->real);
    dusk_length locked;
    const int32_t refresh = dusk_loop_find_lock(loop, &locked);

    if (refresh == 0 || frame > DUSK_TIME_LONGEST_ON_DISPLAY) return false;
    if (dusk_is_less(&loop->game, &loop->real)) return false;
    const uint32_t refreshes = dusk_nearest(&frame, refresh);
    if (refreshes != 1) dusk_multiply(&locked, refreshes);
    dusk_copy(&loop->game, &locked);
    return true;
}

void dusk_loop_set_display_lock(dusk_loop *loop, bool is_on) {
    loop->lock = is_on ? dusk_loop_lock : NULL;
}

bool dusk_loop_display_lock(const dusk_loop *loop, uint32_t *numerator, uint32_t *denominator) {
    dusk_length locked;
    const uint32_t refresh = loop->lock ? (uint32_t)dusk_loop_find_lock(loop, &locked) : 0;

    if (refresh == 0) return false;
    const uint64_t parts = (locked.high * DUSK_TIME_SPEED_PARTS + (refresh >> 1)) / refresh;
    const dusk_rate speed = dusk_lowest_terms(parts, DUSK_TIME_SPEED_PARTS);
    *numerator = (uint32_t)speed.numerator;
    *denominator = (uint32_t)speed.denominator;
    return true;
}

uint32_t dusk_loop_refresh_nanos(const dusk_loop *loop) {
    return dusk_short_nanos(dusk_loop_refresh(loop));
}
