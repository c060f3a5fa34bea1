#pragma once
#include "pacer_line.c"

/* ---- Evening out the frames of a counter whose readings often repeat ------------------------ */

/*
 * Such a counter gives several frames of no length, and then a whole tick. The filter gives each
 * frame their running mean, plus a little of what it owes. It sets that length only as the counter
 * moves, so the frames of one tick are equal. It stays within a tick of the readings.
 */
enum { DUSK_TIME_REPEAT_WEIGHT = 6, DUSK_TIME_ENOUGH_REPEATS = 24, DUSK_TIME_MOST_REPEATS = 48 };

static void dusk_coarse_filter_weigh(dusk_coarse_filter *filter, int32_t frame) {
    const int32_t apart = dusk_most(frame - filter->tick, filter->tick - frame);
    const bool is_a_tick = frame <= INT32_C(1010000000) && apart <= filter->tick >> 3;
    const int change = !is_a_tick             ? -DUSK_TIME_REPEAT_WEIGHT
                       : filter->has_repeated ? DUSK_TIME_REPEAT_WEIGHT
                                              : -1;

    filter->evidence =
        (uint8_t)dusk_most(dusk_least(filter->evidence + change, DUSK_TIME_MOST_REPEATS), 0);
    if (filter->evidence == 0) filter->age = 0;
    if (is_a_tick || filter->evidence == 0) filter->tick = frame;
}

/* Takes a frame and what the pacer adds to it. If it acts, it adds to that, and returns true. */
static bool dusk_coarse_filter_correct(dusk_coarse_filter *filter, int32_t frame,
                                       int32_t *correction) {
    const int32_t available = filter->owed + frame + *correction;
    int32_t owed = 0;

    if (filter->age < 128) filter->age++;
    filter->mean += (dusk_least(frame, filter->tick) - filter->mean) / filter->age;
    if (frame != 0) {
        dusk_coarse_filter_weigh(filter, frame);
        filter->length = dusk_most(filter->mean + (filter->owed >> 7), 0);
    }
    filter->is_watching =
        frame == 0 || filter->has_repeated || filter->evidence != 0 || filter->owed != 0;
    filter->has_repeated = frame == 0;
    if (filter->evidence >= DUSK_TIME_ENOUGH_REPEATS) {
        owed = dusk_most(dusk_least(available - filter->length, filter->tick), -filter->tick);
    } else if (filter->owed == 0) {
        return false;
    }
    owed = dusk_least(owed, available);
    *correction += filter->owed - owed;
    filter->owed = owed;
    return true;
}
