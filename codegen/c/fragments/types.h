#ifndef DUSK_TIME_HOOK_TYPES
#define DUSK_TIME_HOOK_TYPES

/* numerator / denominator hertz. The terms are from 1 to 10^10, and from 1 to 10^6. */
typedef struct {
    uint64_t numerator;
    uint64_t denominator;
} dusktimerate_t;

/* One reading of the calendar clock. Local time is seconds + zone. */
typedef struct {
    int64_t seconds;      /* since 1970 in UTC, rounded down */
    uint32_t nanoseconds; /* after that */
    int32_t zone;         /* seconds east of UTC; 0 if that is unknown */
    bool zoneKnown;
} dusktimecalendar_t;

/*
 * Unix time with its fraction, which never rounds up to the next second, even with a zone added.
 * It is NAN where double_t has only 32 bits, which would be minutes off.
 */
static inline double_t timeCalendarToSeconds(const dusktimecalendar_t *calendar) {
    const double_t whole = (double_t)calendar->seconds;
    const double_t fraction = (double_t)calendar->nanoseconds / 1e9;
    /* Doubles near x are at most x / 2^52 apart, and a zone is under 2^17 seconds. */
    const double_t largest = 1 - ((whole < 0 ? -whole : whole) + 131072) / 4503599627370496.0;

    if (sizeof(double_t) < 8) return (double_t)NAN;
    return whole + (fraction < largest ? fraction : largest);
}

#endif
