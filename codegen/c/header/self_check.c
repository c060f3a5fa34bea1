#pragma once
#include "self_check_date.c"
#include "self_check.h"

/* ---- The self-check ------------------------------------------------------------------------- */

void dusk_check_against_frames(dusk_check *check, uint32_t numerator, uint32_t denominator,
                               uint32_t frames, void (*wait)(void *user)) {
    check->tolerance_ppm = 10000;
    check->has_expected_date = false;
    check->expected_date = 0;
    check->wait_for_frame = wait;
    check->numerator = wait != NULL ? numerator : 0;
    check->denominator = denominator;
    check->length = frames != 0 ? frames : 1;
}

void dusk_check_against_calendar(dusk_check *check, uint32_t seconds) {
    dusk_check_against_frames(check, 1, 1, seconds, NULL);
    check->numerator = 1;
}

static void dusk_check_clocks(dusk_report *report, const dusk_check *check) {
    dusk_observer seen;
    dusk_trial trial;

    dusk_observer_init(&seen);
    trial.tolerance_ppm = check->tolerance_ppm;
    trial.by_frames = check->wait_for_frame != NULL;
    if (trial.by_frames) {
        const uint64_t period = (uint64_t)check->denominator * DUSK_TIME_SECOND;
        trial.interval = dusk_observe_frames(&seen, check->length, check->wait_for_frame, report->user);
        trial.truth = dusk_scale(check->length, period, 0, check->numerator);
    } else {
        trial.interval = dusk_observe_seconds(&seen, check->length);
        trial.truth = trial.interval.calendar;
    }
    dusk_judge_counter(report, &seen, &trial);
    if (trial.by_frames && seen.has_calendar) dusk_judge_calendar(report, &seen.calendar, &trial);
    dusk_judge_date(report, check);
}

bool dusk_check_run(const dusk_check *check, void (*print)(const char *line, void *user), void *user) {
    dusk_report report;

    report.print = print;
    report.user = user;
    report.has_checked = report.has_failed = false;
    report.text.buffer = report.line;
    report.text.size = sizeof report.line;
    report.text.length = 0;

    if (check->numerator == 0 || check->denominator == 0) {
        dusk_report_failure(&report, DUSK_TEXT("the check has no frames to measure against"),
                            DUSK_TEXT("give it a rate above 0, and a function that waits"));
    } else {
        dusk_check_clocks(&report, check);
    }
    if (!report.has_checked && !report.has_failed) {
        dusk_report_line(&report, DUSK_LINE_FAIL, DUSK_TEXT("the platform has no clock to check"));
    }
    dusk_report_end(&report, report.has_failed ? DUSK_TEXT("self-check FAILED") : DUSK_TEXT("self-check passed"));
    return !report.has_failed;
}
