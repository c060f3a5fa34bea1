/* Calendar dates, in the proleptic Gregorian calendar, from the year -9999 to 9999. */
#ifndef DUSK_TIME_EPOCH_H
#define DUSK_TIME_EPOCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "../fragments/math.h"

/*
 * If the engine has its own bool_t and char_t, name their header in DUSK_TIME_TYPES_HEADER, or
 * define DUSK_TIME_HAVE_TYPES where they are already declared.
 */
#if defined(DUSK_TIME_TYPES_HEADER)
#include DUSK_TIME_TYPES_HEADER
#elif !defined(DUSK_TIME_HAVE_TYPES)
#ifndef bool_t
typedef bool bool_t;
#endif
#ifndef char_t
typedef char char_t;
#endif
#endif

/* The time of a clock that failed. It is not NAN, which -ffast-math can't test for. */
#define DUSK_TIME_EPOCH_INVALID (-1e18)

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    double_t time;       /* seconds since 1970, in UTC */
    double_t timeZone;   /* seconds east of UTC; 0 if that is unknown */
    double_t offsetTime; /* time + timeZone */
} dusktimeepoch_t;

/*
 * The date now, and the zone at that instant. If the clock fails, the epoch is not valid. Nor is it
 * where double_t has only 32 bits: use timeEpochReadSeconds there.
 */
dusktimeepoch_t timeGetEpoch(void);

/* Whether offsetTime is within the years -9999 to 9999, and is exact to the second. */
bool_t timeEpochIsValid(dusktimeepoch_t epoch);

/* The fields of offsetTime, rounded down. Each is 0 for an epoch that is not valid. */
int32_t timeEpochGetYear(dusktimeepoch_t epoch);
int32_t timeEpochGetMonth(dusktimeepoch_t epoch);      /* 1 to 12 */
int32_t timeEpochGetDayOfMonth(dusktimeepoch_t epoch); /* 1 to 31 */
int32_t timeEpochGetHours(dusktimeepoch_t epoch);      /* 0 to 23 */
int32_t timeEpochGetMinutes(dusktimeepoch_t epoch);    /* 0 to 59 */
int32_t timeEpochGetSeconds(dusktimeepoch_t epoch);    /* 0 to 59 */

bool_t timeEpochIsLeapYear(int32_t year);

/*
 * Writes offsetTime as text, and returns its length without the terminator. If the text doesn't
 * fit, or the epoch is not valid, it returns 0 and leaves an empty string where there is room.
 *
 *   %Y              the year in four digits, after a - if it is negative
 *   %m %d %H %M %S  month, day, hours, minutes and seconds, in two digits
 *   %F %T           %Y-%m-%d and %H:%M:%S
 *   %z              the zone as +hhmm
 *   %%              %
 *
 * Anything else is copied as it stands.
 */
size_t timeEpochFormat(dusktimeepoch_t epoch, const char_t *format, char_t *buffer,
                       size_t bufferSize);

/* The same through integers, for any target. Local seconds are offsetTime, rounded down. */
typedef struct {
    int32_t year, month, dayOfMonth, hours, minutes, seconds;
} dusktimeepochfields_t;

/* Reads the date and its zone. It returns false if the clock fails. */
bool_t timeEpochReadSeconds(int64_t *localSeconds, int32_t *zone);

/* Returns false outside the years -9999 to 9999. */
bool_t timeEpochSplitSeconds(int64_t localSeconds, dusktimeepochfields_t *fields);

size_t timeEpochFormatSeconds(int64_t localSeconds, int32_t zone, const char_t *format,
                              char_t *buffer, size_t bufferSize);

#ifdef __cplusplus
}
#endif

#endif
