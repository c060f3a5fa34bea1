#pragma once
#include "core.h"

/* ---- The self-check ------------------------------------------------------------------------- */

/*
 * Checks the platform's clocks on the machine itself: that the counter moves and never steps back,
 * its resolution, the rates of both clocks, and the date. Each failure suggests its cause.
 *
 * Set one up with either function below. You may then change its first three members.
 */
typedef struct {
    uint32_t tolerance_ppm; /* how far off a rate may be; by default 10,000, which is 1% */
    bool has_expected_date; /* if not, any date from 2020 to 2069 passes */
    int64_t expected_date;  /* the Unix time, to within 180 days */

    void (*wait_for_frame)(void *user);
    uint32_t numerator, denominator, length;
} dusk_check;

/* Measures over so many video frames, at this rate. `wait` returns when the next one starts. */
DUSK_TIME_API void dusk_check_against_frames(dusk_check *check, uint32_t numerator,
                                             uint32_t denominator, uint32_t frames,
                                             void (*wait)(void *user));

/*
 * Measures the counter against the calendar clock, for about so many seconds. This can't find a
 * wrong rate where both read the same hardware.
 */
DUSK_TIME_API void dusk_check_against_calendar(dusk_check *check, uint32_t seconds);

/*
 * Runs the check, and returns whether it passed. `print` is given each line of the report, in ASCII
 * and with no line end, and may be null. Both callbacks are given `user`.
 */
DUSK_TIME_API bool dusk_check_run(const dusk_check *check,
                                  void (*print)(const char *line, void *user), void *user);
