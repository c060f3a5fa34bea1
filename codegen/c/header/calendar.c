#pragma once
#include <stdbool.h>
#include <stdint.h>

/* ---- From seconds to the Gregorian calendar ------------------------------------------------- */

typedef struct {
    int32_t year;
    uint32_t month, day, hours, minutes, seconds;
} dusk_civil;

/*
 * For a time in the years -9999 to 9999. The method is Neri and Schneider's, from "Euclidean affine
 * functions and their application to calendar algorithms": each product holds a quotient above and
 * a remainder below.
 */
static inline dusk_civil dusk_civil_at(int64_t since_1970) {
    /* Counting from 1 March -10000 makes every date positive, and puts leap days last in a year. */
    const uint32_t days_in_400_years = 146097;
    const int64_t origin_to_1970 = (25 * (int64_t)days_in_400_years + 719468) * 86400;
    const uint64_t seconds = (uint64_t)(since_1970 + origin_to_1970);
    const uint32_t second_of_day = (uint32_t)(seconds % 86400);

    const uint32_t quarter_days = 4 * (uint32_t)(seconds / 86400) + 3;
    const uint32_t centuries = quarter_days / days_in_400_years;
    /* Put back the leap days that centuries skip, so that every fourth year has one. */
    const uint32_t julian = quarter_days + 4 * (centuries - centuries / 4);
    const uint32_t month_and_day = 2141 * (julian % 1461 / 4) + 197913;

    dusk_civil fields;
    fields.year = (int32_t)(julian / 1461) - 10000;
    fields.month = month_and_day >> 16;
    if (fields.month > 12) {
        fields.month -= 12;
        fields.year++;
    }
    fields.day = (month_and_day & 0xFFFF) / 2141 + 1;

    /* These divide by 3600 and 60, in less work than a compiler that can't know the ranges. */
    fields.hours = second_of_day * 37283 >> 27;
    const uint32_t second_of_hour = second_of_day - 3600 * fields.hours;
    fields.minutes = second_of_hour * 2185 >> 17;
    fields.seconds = second_of_hour - 60 * fields.minutes;
    return fields;
}
