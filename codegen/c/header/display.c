#pragma once
#include "game_loop.h"
#include "grains.c"

/* ---- The loop: whole refreshes of a display whose rate is known ----------------------------- */

/*
 * Each frame is rounded by itself. The differences are added up only to tell when the frames don't
 * keep to the display. It then stands aside, and gives that sum back, so no time is lost. Lengths
 * are compared by their high halves, which count about 2.3 ns. A frame of over 0.3 s is a stall.
 */
#define DUSK_TIME_LONGEST_ON_DISPLAY (INT32_C(1) << 27)

static inline int32_t dusk_coarse(const dusk_length *length) {
    return length->high >> 30 ? INT32_C(1) << 30 : (int32_t)length->high;
}

/* Leaves what is left of a length after the nearest whole periods, and returns how many. */
static inline uint32_t dusk_nearest(int32_t *length, int32_t period) {
    uint32_t periods = 0;

    for (; *length > period >> 1; periods++) *length -= period;
    return periods;
}

#ifdef DUSK_TIME_HAS_DISPLAY

/* The most frames that must fit before it follows the display again. */
enum { DUSK_TIME_MOST_PATIENCE = 1024 };

DUSK_TIME_RARE
static void dusk_display_restart(dusk_display *display, bool is_out_of_phase) {
    if (display->fitted > display->patience) {
        const bool is_ahead = display->error.high >> 63;
        const int32_t nanos = (int32_t)dusk_short_nanos(dusk_size_of(&display->error));

        display->debt += is_ahead ? -nanos : nanos;
    }
    dusk_set(&display->error, 0, 0);
    display->fitted = display->patience = 0;
    display->is_out_of_phase = is_out_of_phase;
    display->is_settling = true;
}

/* It waits for longer after each time that it has followed the display only briefly. */
DUSK_TIME_RARE
static void dusk_display_stand_aside(dusk_display *display, int long_enough) {
    const int kept = display->fitted - display->patience;
    int patience = display->patience;

    if (display->is_settling) {
        patience = 0;
    } else if (kept >= long_enough || patience == 0) {
        patience = 4;
    } else if (kept > 0 && patience < DUSK_TIME_MOST_PATIENCE) {
        patience *= 2;
    }
    dusk_display_restart(display, false);
    display->patience = (uint16_t)patience;
    display->is_settling = false;
}

/* Rounds a frame that keeps to the display, and returns whether it does. */
static inline bool dusk_display_follow(dusk_display *display, dusk_length *frame) {
    const int32_t refresh = (int32_t)display->refresh.high;
    /* Late readings move each frame by up to a quarter of a refresh. */
    const uint32_t most = (uint32_t)((refresh >> 2) + (refresh >> 3));
    int32_t rest = dusk_coarse(frame);

    if (refresh == 0) return false;
    if (rest > DUSK_TIME_LONGEST_ON_DISPLAY || display->is_out_of_phase) {
        dusk_display_restart(display, rest > DUSK_TIME_LONGEST_ON_DISPLAY);
        return false;
    }
    const uint32_t refreshes = dusk_nearest(&rest, refresh);
    const bool is_stray = refreshes == 0 || (uint32_t)rest + most > 2 * most;
    if (is_stray || (uint32_t)display->error.high + (uint32_t)rest + 2 * most > 4 * most) {
        /* One frame that doesn't fit, after 32 that did, says nothing against the rate. */
        dusk_display_stand_aside(display, is_stray ? 32 : DUSK_TIME_MOST_PATIENCE);
        return false;
    }
    const dusk_length *shown = &display->refresh;
    dusk_length several;
    if (refreshes != 1) {
        dusk_copy(&several, shown);
        dusk_multiply(&several, refreshes);
        shown = &several;
    }
    dusk_add_wrapping(&display->error, frame);
    dusk_take_wrapping(&display->error, shown);
    display->is_settling = false;
    if (display->fitted < 2 * DUSK_TIME_MOST_PATIENCE) display->fitted++;
    if (display->fitted <= display->patience) {
        if (display->fitted == display->patience) dusk_set(&display->error, 0, 0);
        return false;
    }
    dusk_copy(frame, shown);
    return true;
}

/* Gives back what it can in a frame that doesn't keep to the display. */
DUSK_TIME_RARE
static void dusk_display_repay(dusk_display *display, dusk_length *frame) {
    const uint32_t length = dusk_short_nanos(*frame);
    int32_t repaid = display->debt;

    if (repaid < 0 && (uint32_t)-repaid > length) repaid = -(int32_t)length;
    display->debt -= repaid;

    const dusk_length size = dusk_length_from_nanos((uint32_t)(repaid < 0 ? -repaid : repaid));
    (repaid < 0 ? dusk_take : dusk_add)(frame, &size);
}

/* Reads the video mode, and returns whether it has changed. */
static bool dusk_display_read_mode(dusk_display *display, const dusk_beat *step) {
    dusk_rate rate;
    dusk_beat beat;

    if (!dusk_platform_refresh_rate(&rate)) rate.numerator = rate.denominator = 0;
    if (rate.numerator == display->rate.numerator && rate.denominator == display->rate.denominator)
        return false;
    dusk_display_restart(display, display->rate.numerator != 0);
    display->rate.numerator = rate.numerator;
    display->rate.denominator = rate.denominator;
    dusk_set(&display->refresh, 0, 0);
    if (rate.numerator == 0 || rate.denominator == 0) return true;
    /* Steps are often at this rate, and dividing again would cost a slow machine a frame. */
    if (rate.numerator != step->rate.numerator || rate.denominator != step->rate.denominator) {
        dusk_beat_set(&beat, rate.numerator, rate.denominator);
        step = &beat;
    }
    beat.period = dusk_as_elapsed(&step->period);
    /* A display of over 6,000 Hz is not followed. */
    if (beat.period.high >> 16 != 0 && beat.period.high >> 27 == 0) display->refresh = beat.period;
    return true;
}

#endif
