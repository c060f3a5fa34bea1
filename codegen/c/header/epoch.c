#pragma once
#include "calendar.c"
#include "calendar_range.c"
#include "calendar_seconds.c"
#include "core.c"
#include "epoch.h"
#include "platform.h"

/* ---- Dates ---------------------------------------------------------------------------------- */

/* A caller may have filled a date in by hand, or read it from a damaged file. */
static bool dusk_date_is_valid(const dusk_date *date) {
    return date->nanoseconds < DUSK_TIME_SECOND && date->zone > -93600 && date->zone < 93600 &&
           date->seconds > -DUSK_TIME_BEYOND_ANY_DATE && date->seconds < DUSK_TIME_BEYOND_ANY_DATE &&
           dusk_civil_in_range(date->seconds + date->zone);
}

static dusk_status dusk_date_store(dusk_date *date, const dusk_date *value) {
    if (!dusk_date_is_valid(value)) return DUSK_OUT_OF_RANGE;
    *date = *value;
    return DUSK_OK;
}

/* From 1970, rounded down. It wraps for a date that is not valid. */
static int64_t dusk_date_local_days(const dusk_date *date) {
    const int64_t local = (int64_t)((uint64_t)date->seconds + (uint64_t)date->zone);
    return local / 86400 - (local % 86400 < 0);
}

dusk_status dusk_date_read(dusk_date *date) {
    dusk_date now = {0, 0, 0, false, false};
    const dusk_status status = dusk_platform_date(&now);
    return status == DUSK_OK ? dusk_date_store(date, &now) : status;
}

dusk_status dusk_date_from_unix(dusk_date *date, int64_t seconds, uint32_t nanoseconds) {
    const dusk_date made = {seconds, nanoseconds, 0, false, false};
    return dusk_date_store(date, &made);
}

dusk_status dusk_date_from_fields(dusk_date *date, int year, int month, int day, int hours,
                                  int minutes, int seconds) {
    const int32_t fields[6] = {year, month, day, hours, minutes, seconds};
    dusk_date made = {0, 0, 0, false, true};

    if (!dusk_civil_seconds(fields, &made.seconds)) return DUSK_OUT_OF_RANGE;
    return dusk_date_store(date, &made);
}

dusk_status dusk_date_set_zone(dusk_date *date, int32_t seconds_east) {
    dusk_date moved = *date;

    if (!dusk_date_is_valid(date)) return DUSK_OUT_OF_RANGE;
    if (date->local_clock) moved.seconds += (int64_t)date->zone - seconds_east;
    moved.zone = seconds_east;
    moved.zone_known = true;
    return dusk_date_store(date, &moved);
}

dusk_status dusk_date_fields(const dusk_date *date, dusk_fields *fields) {
    static const uint16_t before[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};

    if (!dusk_date_is_valid(date)) return DUSK_OUT_OF_RANGE;
    const dusk_civil civil = dusk_civil_at(date->seconds + date->zone);
    const bool leap = civil.year % 4 == 0 && (civil.year % 100 != 0 || civil.year % 400 == 0);
    const int32_t from_thursday = (int32_t)dusk_date_local_days(date) % 7;

    fields->year = (int16_t)civil.year;
    fields->month = (uint8_t)civil.month;
    fields->day = (uint8_t)civil.day;
    fields->hours = (uint8_t)civil.hours;
    fields->minutes = (uint8_t)civil.minutes;
    fields->seconds = (uint8_t)civil.seconds;
    fields->weekday = (uint8_t)((from_thursday + 10) % 7 + 1);
    fields->day_of_year = (uint16_t)(before[civil.month - 1] + civil.day + (leap && civil.month > 2));
    return DUSK_OK;
}

dusk_status dusk_date_add_seconds(dusk_date *date, int64_t seconds) {
    dusk_date moved = *date;

    if (seconds < -DUSK_TIME_BEYOND_ANY_DATE || seconds > DUSK_TIME_BEYOND_ANY_DATE ||
        !dusk_date_is_valid(date)) {
        return DUSK_OUT_OF_RANGE;
    }
    moved.seconds += seconds;
    return dusk_date_store(date, &moved);
}

int64_t dusk_date_seconds_since(const dusk_date *date, const dusk_date *earlier) {
    const int64_t seconds = (int64_t)((uint64_t)date->seconds - (uint64_t)earlier->seconds);

    if (seconds > 0 && date->nanoseconds < earlier->nanoseconds) return seconds - 1;
    if (seconds < 0 && date->nanoseconds > earlier->nanoseconds) return seconds + 1;
    return seconds;
}

int64_t dusk_date_days_since(const dusk_date *date, const dusk_date *earlier) {
    return dusk_date_local_days(date) - dusk_date_local_days(earlier);
}
