#pragma once
#include "self_check_observe.c"
#include "self_check_report.c"

/* ---- The self-check: judging how the clocks moved ------------------------------------------- */

/* What is known of the time over which the clocks were watched. */
typedef struct {
    dusk_interval interval;
    bool by_frames;
    uint64_t truth; /* its length in nanoseconds, by the frames or else by the calendar clock */
    uint32_t tolerance_ppm;
} dusk_trial;

static uint64_t dusk_distance(uint64_t a, uint64_t b) {
    return a > b ? a - b : b - a;
}

static bool dusk_is_near(uint64_t thousandths, uint32_t factor) {
    return dusk_distance(thousandths, factor) <= factor / 25;
}

static const char *dusk_cause_of_wrong_rate(uint64_t thousandths, bool too_fast) {
    if (dusk_is_near(thousandths, 1000000)) {
        return too_fast ? DUSK_TEXT("`hz` is 1000 times too low: microseconds taken for milliseconds?")
                        : DUSK_TEXT("`hz` is 1000 times too high: milliseconds taken for microseconds?");
    }
    if (dusk_is_near(thousandths, 1000000000)) {
        return DUSK_TEXT("`hz` is a million times off: check the unit of the reading");
    }
    if (dusk_is_near(thousandths, 1500)) {
        return DUSK_TEXT("`hz` is 1.5 times off: is it the rate of a sibling console?");
    }
    if (dusk_is_near(thousandths, 1200)) return DUSK_TEXT("1.2 is 60 Hz over 50 Hz: is the video NTSC or PAL?");
    for (int power = 1; power <= 10; power++) {
        if (dusk_is_near(thousandths, UINT32_C(1000) << power)) {
            return DUSK_TEXT("`hz` is off by a power of two: check the prescaler, and fields against frames");
        }
    }
    return DUSK_TEXT("check `hz` against the SDK");
}

/* `slack` is the error that the clock's resolution alone explains. */
static void dusk_judge_length(dusk_report *report, const dusk_trial *trial, const char *name,
                              uint64_t measured, uint64_t slack) {
    const uint64_t truth = trial->truth, error = dusk_distance(measured, truth);
    const char *const direction = measured >= truth ? DUSK_TEXT("fast") : DUSK_TEXT("slow");
    const uint64_t tolerance = dusk_scale(truth, trial->tolerance_ppm, 0, 1000000);

    if (error <= dusk_add_or_max(slack, tolerance)) {
        dusk_text *const text = dusk_report_begin(report, DUSK_LINE_OK, name);
        dusk_put(text, DUSK_TEXT(" keeps time: "));
        dusk_put_count(text, dusk_scale(error, 1000000, 0, truth != 0 ? truth : 1),
                       DUSK_TEXT(" ppm "));
        dusk_report_end(report, direction);
        if (slack <= tolerance) return;
        dusk_put_count(dusk_report_begin(report, DUSK_LINE_HINT, DUSK_TEXT("give or take ")),
                       dusk_scale(slack, 1000000, 0, truth != 0 ? truth : 1), DUSK_TEXT(" ppm"));
        dusk_report_end(report, DUSK_TEXT(": measure for longer"));
        return;
    }
    const uint64_t less = measured < truth ? measured : truth;
    const uint64_t halves = dusk_scale(less + error, 2000, 0, less != 0 ? less : 1);
    const uint64_t thousandths = halves / 2 + halves % 2;
    dusk_text *const text = dusk_report_begin(report, DUSK_LINE_FAIL, name);

    dusk_put(text, DUSK_TEXT(" runs "));
    dusk_put_count(text, thousandths / 1000, ".");
    dusk_put_number(text, thousandths % 1000, false, 3, '0');
    dusk_put(text, DUSK_TEXT(" times too "));
    dusk_report_end(report, direction);
    dusk_report_line(report, DUSK_LINE_HINT, dusk_cause_of_wrong_rate(thousandths, measured > truth));
}

static bool dusk_counter_is_sound(dusk_report *report, const dusk_observer *seen) {
    const dusk_series *const counter = &seen->counter;

    if (!seen->has_counter) {
        dusk_report_line(report, DUSK_LINE_SKIP, DUSK_TEXT("counter: there are no tick hooks"));
    } else if (!seen->has_started) {
        dusk_report_failure(report, DUSK_TEXT("the counter failed to start"),
                            DUSK_TEXT("check `start`, and the reader of `hz`"));
    } else if (counter->has_failed) {
        dusk_report_failure(report, DUSK_TEXT("the counter failed to give a reading"),
                            DUSK_TEXT("check `ok`, and what the entry `requires`"));
    } else if (counter->backward > counter->forward) {
        dusk_report_failure(report, DUSK_TEXT("the counter runs backwards"),
                            DUSK_TEXT("check `counts`: is it \"up\" or \"down\"?"));
    } else if (counter->backward > 0) {
        dusk_report_failure(report, DUSK_TEXT("the counter stepped back"),
                            DUSK_TEXT("it may wrap sooner than `bits` says, or its halves may be read in "
                            "the wrong order"));
    } else if (counter->forward == 0) {
        dusk_report_failure(report, DUSK_TEXT("the counter never moved"),
                            DUSK_TEXT("it may need a `start`, or the reader may be wrong"));
    } else {
        dusk_report_line(report, DUSK_LINE_OK,
                         DUSK_TEXT("the counter moves, and never stepped back"));
        dusk_text *const text = dusk_report_begin(report, DUSK_LINE_OK, DUSK_TEXT("resolution: "));
        dusk_put_count(text, counter->smallest_step, DUSK_TEXT(" ticks ("));
        dusk_put_duration(text, dusk_observer_nanoseconds(seen, counter->smallest_step));
        dusk_report_end(report, DUSK_TEXT(") or finer"));
        return true;
    }
    return false;
}

static void dusk_judge_counter_rate(dusk_report *report, const dusk_observer *seen,
                                    const dusk_trial *trial) {
    const uint64_t ticks = trial->interval.ticks, truth = trial->truth;
    const uint64_t resolution = dusk_observer_nanoseconds(seen, seen->counter.smallest_step);

    /* With few steps seen, the smallest may be a whole frame; it never excuses more than 5%. */
    dusk_judge_length(report, trial,
                      DUSK_TEXT("the counter"), dusk_observer_nanoseconds(seen, ticks),
                      resolution < truth / 20 ? resolution : truth / 20);

    dusk_text *const text = dusk_report_begin(report, DUSK_LINE_HINT, DUSK_TEXT("measured "));
    dusk_put_count(text, dusk_scale(ticks, DUSK_TIME_SECOND, truth / 2, truth),
                   DUSK_TEXT(" Hz; the entry says "));
    dusk_put_rate(text, seen->rate);
    dusk_report_end(report, DUSK_TEXT(" Hz"));
    if (!trial->by_frames) {
        dusk_report_line(report, DUSK_LINE_HINT,
                         DUSK_TEXT("(against the calendar clock, whose `hz` counts too)"));
    }
}

static void dusk_judge_counter(dusk_report *report, const dusk_observer *seen,
                               const dusk_trial *trial) {
    if (!dusk_counter_is_sound(report, seen)) return;
    if (trial->truth != 0) {
        dusk_judge_counter_rate(report, seen, trial);
    } else if (seen->has_calendar) {
        dusk_text *const text = dusk_report_begin(
            report, DUSK_LINE_FAIL,
                                              DUSK_TEXT("the calendar clock stood still while the counter ran "));
        dusk_put_duration(text, dusk_observer_nanoseconds(seen, trial->interval.ticks));
        dusk_report_end(report, "");
        dusk_report_line(report, DUSK_LINE_HINT,
                         DUSK_TEXT("check its reader; or are the counter's microseconds taken for milliseconds?"));
    } else {
        dusk_report_failure(report,
                            DUSK_TEXT("there is no calendar clock to measure the counter against"),
                            DUSK_TEXT("check against video frames"));
    }
}

static void dusk_judge_calendar(dusk_report *report, const dusk_series *seen,
                                const dusk_trial *trial) {
    if (seen->backward > 0 || seen->has_failed) {
        dusk_report_failure(report, DUSK_TEXT("the calendar clock stepped back or failed at times"),
                            DUSK_TEXT("check the real-time reader's type and weights"));
    } else if (seen->forward != 0) {
        const uint64_t step = seen->smallest_step;
        dusk_judge_length(report, trial, DUSK_TEXT("the calendar clock"), trial->interval.calendar,
                          step < DUSK_TIME_SECOND ? step : DUSK_TIME_SECOND);
    } else if (trial->truth <= DUSK_TIME_SECOND / 2 * 3) {
        /* It may count whole seconds. */
        dusk_report_line(report, DUSK_LINE_SKIP,
                         DUSK_TEXT("the calendar clock's rate: too few frames to see it move"));
    } else {
        dusk_report_failure(report, DUSK_TEXT("the calendar clock never moved"),
                            DUSK_TEXT("check the real-time reader"));
    }
}
