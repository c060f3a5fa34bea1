#pragma once
#include "self_check_rate.c"
#include "self_check.h"
#include "strftime.c"

/* ---- The self-check: judging the date ------------------------------------------------------- */

static bool dusk_date_is_plausible(const dusk_check *check, int64_t seconds) {
    const int64_t half_a_year = INT64_C(180) * 86400;

    /* 2020 to 2069 leaves out where a missing epoch of 1900 or 2000 puts today. */
    if (!check->has_expected_date) return seconds >= 1577836800 && seconds < INT64_C(3155760000);
    return check->expected_date <= seconds + half_a_year &&
           check->expected_date > seconds - half_a_year;
}

static void dusk_suggest_epoch(dusk_report *report, const dusk_check *check, int64_t seconds) {
    /* The years that clocks commonly count from, and their Unix times. */
    static const struct {
        uint16_t year;
        int64_t offset;
    } epochs[] = {{2000, 946684800},  {1900, -INT64_C(2208988800)},  {1950, -631152000},
                  {1980, 315532800},  {1601, -INT64_C(11644473600)}, {1, -INT64_C(62135596800)}};

    for (size_t index = 0; index < sizeof epochs / sizeof epochs[0]; index++) {
        const uint16_t year = epochs[index].year;
        if (!dusk_date_is_plausible(check, seconds + epochs[index].offset)) continue;

        dusk_text *const text = dusk_report_begin(report, DUSK_LINE_HINT,
                                                  DUSK_TEXT("a clock that counts from "));
        dusk_put_count(text, year, DUSK_TEXT(" is "));
        dusk_put_count(text, dusk_distance(year, 1970), year > 1970 ? DUSK_TEXT(" years early") : DUSK_TEXT(" years late"));
        dusk_put(text, DUSK_TEXT(" unless the entry has `epoch = "));
        dusk_put_number(text, year, false, 4, '0');
        dusk_report_end(report, DUSK_TEXT("-01-01`"));
        return;
    }
}

static void dusk_judge_reading(dusk_report *report, const dusk_check *check, const dusk_date *date) {
    const uint32_t year = 31556952;
    const bool plausible = dusk_date_is_plausible(check, date->seconds);
    const char *const pattern = date->zone_known    ? DUSK_TEXT("%F %T, zone %z")
                                : date->local_clock ? DUSK_TEXT("%F %T on a local clock, zone unknown")
                                                    : DUSK_TEXT("%F %T UTC, zone unknown");
    dusk_text *const text =
        dusk_report_begin(report, plausible ? DUSK_LINE_OK : DUSK_LINE_FAIL,
                          DUSK_TEXT("the date is "));

    dusk_put_date(text, date, pattern, &dusk_date_english);
    if (plausible) {
        dusk_report_end(report, "");
        return;
    }
    if (check->has_expected_date) {
        const bool early = date->seconds < check->expected_date;
        const uint64_t ahead = (uint64_t)date->seconds - (uint64_t)check->expected_date;
        dusk_put(text, DUSK_TEXT(": about "));
        dusk_put_count(text, ((early ? 0 - ahead : ahead) + year / 2) / year, DUSK_TEXT(" years "));
        dusk_report_end(report, early ? DUSK_TEXT("early") : DUSK_TEXT("late"));
    } else {
        dusk_report_end(report, DUSK_TEXT(": not in 2020 to 2069"));
    }
    dusk_suggest_epoch(report, check, date->seconds);
    dusk_report_line(report, DUSK_LINE_HINT, DUSK_TEXT("is the clock set? Check `epoch` and `hz`"));
}

static void dusk_judge_date(dusk_report *report, const dusk_check *check) {
    dusk_date date = {0, 0, 0, false, false};
    const dusk_status status = dusk_date_read(&date);

    if (status == DUSK_OK) {
        dusk_judge_reading(report, check, &date);
    } else if (status == DUSK_MISSING) {
        dusk_report_line(report, DUSK_LINE_SKIP, DUSK_TEXT("date: there is no calendar clock"));
    } else if (status == DUSK_OUT_OF_RANGE) {
        dusk_report_failure(report, DUSK_TEXT("the date or zone is out of range"),
                            DUSK_TEXT("check `hz`, `epoch` and the reading's type"));
    } else {
        dusk_report_failure(report, DUSK_TEXT("the calendar clock failed"),
                            DUSK_TEXT("is it set? Check `ok`, and what the entry `requires`"));
    }
}
