#pragma once
#include "core.h"

/* ---- Dates ---------------------------------------------------------------------------------- */

/* An instant and its zone. Local time is seconds + zone, and is in the years -9999 to 9999. */
typedef struct {
    int64_t seconds;      /* since 1970 in UTC, rounded down */
    uint32_t nanoseconds; /* after that */
    int32_t zone;         /* seconds east of UTC, under 26 hours; 0 if that is unknown */
    bool zone_known;
    bool local_clock; /* it came as local time, which stands for UTC too while the zone is unknown */
} dusk_date;

/* Local time, in the Gregorian calendar. */
typedef struct {
    int16_t year;
    uint8_t month, day; /* from 1 */
    uint8_t hours, minutes, seconds;
    uint8_t weekday;      /* from 1 for Monday to 7 for Sunday */
    uint16_t day_of_year; /* from 1 */
} dusk_fields;

/* Reads the calendar clock, and the zone at that instant. */
DUSK_TIME_API dusk_status dusk_date_read(dusk_date *date);

/* Make a date whose zone is unknown: from Unix time, or from local time. */
DUSK_TIME_API dusk_status dusk_date_from_unix(dusk_date *date, int64_t seconds,
                                              uint32_t nanoseconds);
DUSK_TIME_API dusk_status dusk_date_from_fields(dusk_date *date, int year, int month, int day,
                                                int hours, int minutes, int seconds);

/* Gives a date its zone. One from a local clock keeps its local time, and any other its instant. */
DUSK_TIME_API dusk_status dusk_date_set_zone(dusk_date *date, int32_t seconds_east);

DUSK_TIME_API dusk_status dusk_date_fields(const dusk_date *date, dusk_fields *fields);

/* Moves a date either way. It keeps its zone. */
DUSK_TIME_API dusk_status dusk_date_add_seconds(dusk_date *date, int64_t seconds);

/* The whole seconds between two instants, and the days between two local dates. */
DUSK_TIME_API int64_t dusk_date_seconds_since(const dusk_date *date, const dusk_date *earlier);
DUSK_TIME_API int64_t dusk_date_days_since(const dusk_date *date, const dusk_date *earlier);
