#pragma once
#include "epoch.h"

/* ---- Dates as text -------------------------------------------------------------------------- */

/*
 * Writes the local time, and returns its length without the terminator. If the text doesn't fit,
 * or the date is not valid, it returns 0 and leaves an empty string where there is room.
 *
 *   %Y %y        the year, in four digits and in two   %H %k       hours, padded with 0 or a space
 *   %m           the month                             %I %l       the same, from 1 to 12
 *   %B %b %h     its name, in full and short           %p %P       AM or PM; am or pm
 *   %d %e        the day, padded with 0 or a space     %M %S       minutes and seconds
 *   %j           the day of the year                   %f %3f %N   the fraction of a second: in the
 *   %A %a        the weekday, in full and short                    digits needed, in 3, or in 9
 *   %u %w        its number; Sunday is 7, or 0         %.f %.3f    the same, after a point
 *   %F %D        %Y-%m-%d and %m/%d/%y                 %T %R       %H:%M:%S and %H:%M
 *   %z %:z       the zone, as +0100 and +01:00         %n %t %%    a new line, a tab and a %
 *
 * A flag changes a number's padding: %-d has none, %_d has spaces and %0e has zeros. A width of up
 * to 20 may follow it. Anything else is copied as it stands.
 */
DUSK_TIME_API size_t dusk_date_strftime(const dusk_date *date, const char *pattern, char *buffer,
                                        size_t size);

/* The words of a language. Weeks start on Monday. */
typedef struct {
    const char *months[12], *short_months[12];
    const char *weekdays[7], *short_weekdays[7];
    const char *am_pm[2], *lower_am_pm[2];
} dusk_date_names;

/* Copy this, and replace the words that your patterns use. */
#ifdef DUSK_TIME_STATIC
/* C++ can't declare a static constant before it defines it. */
DUSK_TIME_API const dusk_date_names *dusk_date_names_in_english(void);
#define dusk_date_english (*dusk_date_names_in_english())
#elif defined(DUSK_TIME_SHARED)
extern DUSK_TIME_API const dusk_date_names dusk_date_english;
#else
extern const dusk_date_names dusk_date_english;
#endif

DUSK_TIME_API size_t dusk_date_strftime_in(const dusk_date *date, const char *pattern,
                                           const dusk_date_names *names, char *buffer, size_t size);
