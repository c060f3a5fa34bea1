#pragma once
#include <stdbool.h>
#include <stdint.h>

/* The seconds from 1970 to a date, given from the year to the second, if there is such a date. */
static bool dusk_civil_seconds(const int32_t date[6], int64_t *seconds) {
    static const uint8_t lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const int32_t day = date[2], hour = date[3], minute = date[4], second = date[5];
    int32_t year = date[0], month = date[1];
    const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);

    if (year < -9999 || year > 9999 || month < 1 || month > 12) return false;
    if (day < 1 || day > lengths[month - 1] + (leap && month == 2)) return false;
    if (hour < 0 || hour > 23 || minute < 0 || minute > 59) return false;
    if (second < 0 || second > 59) return false;

    /* Years from March of -10000 are positive, and have their leap days last. */
    year += month < 3 ? 9999 : 10000;
    month += month < 3 ? 9 : -3;
    const int32_t leap_days = year / 4 - year / 100 + year / 400;
    const int32_t days = 365 * year + leap_days + (153 * month + 2) / 5 + day - 4371894;
    *seconds = (int64_t)days * 86400 + (hour * 60 + minute) * 60 + second;
    return true;
}
