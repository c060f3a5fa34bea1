#pragma once
#include "game_loop.h"
#include "wide.c"

/* ---- The pacer: a line through the clock's readings ----------------------------------------- */

/*
 * Flips lie on an even grid, and each reading comes a varying while after one. Times here are
 * nanoseconds, but the line's period is in sixteenths of them. A negative number is shifted as
 * every compiler does it, by rounding down.
 */
#define DUSK_TIME_SHORTEST_PERIOD INT32_C(900000)
#define DUSK_TIME_LONGEST_PERIOD INT32_C(67000000)

/* The ages at which a line can tell a stray reading, and at which it can be judged itself. */
enum { DUSK_TIME_AGE_TO_PREDICT = 8, DUSK_TIME_AGE_TO_JUDGE = 16, DUSK_TIME_MOST_TROUBLE = 24 };

/* What a reading says: how long the frame was shown, or one of these. */
enum { DUSK_TIME_STALL = -1, DUSK_TIME_AS_READ = -2, DUSK_TIME_LOST = -3 };

static inline int32_t dusk_least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t dusk_most(int32_t a, int32_t b) {
    return a > b ? a : b;
}

/* The square of a time in units of 256 ns, where anything over 8 ms counts as 8 ms. */
static inline int32_t dusk_square(int32_t nanos) {
    const int32_t units = dusk_least((nanos < 0 ? -nanos : nanos) >> 8, 0x7FFF);
    return units * units;
}

DUSK_TIME_RARE
static void dusk_line_start(dusk_line *line, int32_t frame) {
    const dusk_line none = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};

    *line = none;
    if (frame >= DUSK_TIME_SHORTEST_PERIOD && frame <= DUSK_TIME_LONGEST_PERIOD) {
        line->period = frame << 4;
        line->gain = UINT32_C(62000);
        line->age = 2;
    }
}

/* Whether the spread is over this many quarters of the jitter. Under vsync it is about two. */
static inline bool dusk_line_exceeds(const dusk_line *line, int32_t quarters) {
    return line->spread >> 3 > ((line->jitter >> 5) + 1) * quarters;
}

/* Whether the readings drift about as they do when nothing holds them to a grid. */
static inline bool dusk_line_wanders(const dusk_line *line) {
    return line->age >= DUSK_TIME_AGE_TO_JUDGE && dusk_line_exceeds(line, 32);
}

/* Whether there is enough evidence to lock. Doubt grows with each false start. */
DUSK_TIME_RARE
static bool dusk_line_convinces(const dusk_line *line, uint8_t doubt) {
    const int32_t period = line->period >> 4;
    const bool is_calm = line->spread < dusk_square(period >> 5);
    const int least_age = doubt == 0 ? 24 : doubt == 1 ? 40 : doubt < 4 ? 80 : 160;
    int32_t quarters = 4;

    if (line->age == 255) {
        quarters = 12;
    } else if (doubt < 2 && line->age >= (is_calm ? 40 : 128)) {
        quarters = 10;
    } else if (line->age < least_age) {
        return false;
    }
    /* A wider scatter is more likely a pattern of refreshes than lateness. */
    const int32_t most = dusk_least(dusk_square(period >> 3), dusk_square(INT32_C(1250000)) >> 1);
    return !dusk_line_exceeds(line, quarters) && line->spread < most << 1;
}

/* Whether an error is within an eighth of a period, or four standard deviations. */
static inline bool dusk_line_expects(const dusk_line *line, int32_t error) {
    const int32_t eighth = line->period >> 7;
    const bool is_near =
        (error <= eighth && error >= -eighth) || dusk_square(error) >> 4 <= line->spread;

    return (is_near || line->age < DUSK_TIME_AGE_TO_PREDICT) && error > -5 * eighth;
}

/* Whether a reading is clearly halfway between two flips. The third one halves the period. */
DUSK_TIME_RARE
static bool dusk_line_is_halfway(dusk_line *line, int32_t error) {
    const int32_t period = line->period >> 4;
    const bool is_halfway = line->age >= DUSK_TIME_AGE_TO_PREDICT &&
                            period > 4 * DUSK_TIME_SHORTEST_PERIOD &&
                            line->spread < dusk_square(period >> 3) >> 3 &&
                            dusk_square(error) >> 3 <= line->spread + dusk_square(period >> 8);

    line->halves = (uint8_t)(is_halfway ? line->halves + 1 : 0);
    if (line->halves == 3) {
        line->halves = 0;
        line->period >>= 1;
    }
    return is_halfway;
}

/* Moves the line to this reading and keeps its period, unless that has been happening a lot. */
DUSK_TIME_RARE
static int32_t dusk_line_slip(dusk_line *line, int32_t verdict) {
    line->trouble = (uint8_t)(line->trouble + 10);
    if (line->age < DUSK_TIME_AGE_TO_JUDGE || line->trouble > DUSK_TIME_MOST_TROUBLE)
        return DUSK_TIME_LOST;
    line->settling = 16;
    line->strays = 0;
    line->late = 0;
    return verdict;
}

/* Takes a reading that doesn't fit: either it was held up, or the grid has moved. */
DUSK_TIME_RARE
static int32_t dusk_line_stray(dusk_line *line, int32_t error, int32_t uneven, int32_t shown) {
    const bool expects_shift = line->shifts >= 2;

    if (error < 0) return dusk_line_slip(line, DUSK_TIME_AS_READ);
    line->strays++;
    line->late = error;
    if (line->strays < (expects_shift ? 2 : 3)) {
        line->trouble = (uint8_t)(line->trouble + 6);
        if (line->trouble > DUSK_TIME_MOST_TROUBLE) return DUSK_TIME_LOST;
        if (expects_shift || (line->strays == 2 && uneven > error >> 2)) return DUSK_TIME_AS_READ;
        return shown;
    }
    line->shifts = line->shifts == 0 ? 2 : 3;
    /* The grid has moved. If this frame had the usual length, it has kept its period. */
    if (dusk_square(uneven) >> 3 > line->jitter + 2) return DUSK_TIME_LOST;
    return dusk_line_slip(line, DUSK_TIME_AS_READ);
}

static inline void dusk_line_fit(dusk_line *line, int32_t error, int32_t uneven) {
    if (line->trouble != 0) line->trouble--;
    if (line->age != 255) line->age++;
    const int memory = line->age >= 40 ? 5 : line->age >= 16 ? 4 : line->age >= 8 ? 2 : 1;

    line->spread += (dusk_square(error) - line->spread) >> memory;
    /* The short frame after a stray reading says no more about the usual jitter than that did. */
    if (line->strays == 0) {
        line->jitter += (dusk_square(uneven) - line->jitter) >> memory;
    } else {
        if (line->shifts != 0) line->shifts--;
        line->strays = 0;
    }
    if (line->settling != 0) {
        line->settling--;
        line->late = error - (error >> (4 - (line->settling >> 2)));
        return;
    }
    /* As in least squares, the phase takes about 4/n of the error, and the period about 8/n^2. */
    const int32_t gain = (int32_t)(line->gain >> 8), nudge = ((error + 128) >> 8) * gain;
    line->late = error - nudge;
    line->period += (((nudge + 8) >> 4) * gain) >> 1;
    line->gain -= (line->gain * line->gain) >> 18;
    if (line->spread >> 1 > line->jitter && line->gain < 1024) line->gain = 1024;
}

/* Many frames of several periods from the start, or a long run of them, mean too short a period. */
static inline void dusk_line_count(dusk_line *line, uint8_t periods, int32_t shown) {
    line->run = (uint8_t)(periods > 1 && periods == line->periods ? line->run + 1 : 0);
    line->periods = periods;
    if (line->run == 64) {
        line->run = 0;
        /* No display is slower than 48 Hz. */
        if (shown < INT32_C(21000000)) line->period *= periods;
    }
    if (periods > 1 && line->age < DUSK_TIME_AGE_TO_JUDGE)
        line->trouble = (uint8_t)(line->trouble + 4);
}

static inline bool dusk_line_has_failed(const dusk_line *line) {
    const int32_t period = line->period >> 4;

    /* Readings a quarter of a period from the line would fit any line. */
    if (line->age >= DUSK_TIME_AGE_TO_JUDGE && line->spread >> 2 > dusk_square(period >> 3))
        return true;
    return period < DUSK_TIME_SHORTEST_PERIOD || period > DUSK_TIME_LONGEST_PERIOD ||
           line->trouble > DUSK_TIME_MOST_TROUBLE || dusk_line_wanders(line);
}

/* Takes a frame from 0 to 2^30 ns. A line that is lost must be started again. */
static inline int32_t dusk_line_follow(dusk_line *line, int32_t frame) {
    if (line->period == 0) return DUSK_TIME_LOST;

    const int32_t period = (line->period + 8) >> 4;
    /* Readings can be very late but not very early, so they lean towards the earlier flip. */
    const int32_t earliest = (period >> 3) * (line->age < DUSK_TIME_AGE_TO_JUDGE ? 3 : 2);
    int32_t shown = period, error = line->late + frame - period;
    uint8_t periods = 1;

    for (; error >= period - earliest; periods++, shown += period, error -= period) {
        if (periods == 8) return dusk_line_slip(line, DUSK_TIME_STALL);
    }
    if (!dusk_line_expects(line, error)) {
        const int32_t half = error > 0 ? period >> 1 : -(period >> 1);

        if (!dusk_line_is_halfway(line, error - half))
            return dusk_line_stray(line, error, frame - shown, shown);
        shown += half;
        error -= half;
    }
    dusk_line_fit(line, error, frame - shown);
    dusk_line_count(line, periods, shown);
    return dusk_line_has_failed(line) ? (int32_t)DUSK_TIME_LOST : shown;
}
