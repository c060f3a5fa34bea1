#include "timeepoch.h"

/* -9999-01-01 and 10000-01-01, in seconds from 1970. */
#define FIRST_SECOND (-377705116800.0)
#define END_SECOND 253402300800.0
#define ZONE_LIMIT (26 * 3600.0)

/* A double of 32 bits holds whole seconds only this far from 1970. */
#define END_OF_SHORT_DOUBLE 16777216.0

#include "../header/calendar_range.c"

#include "../header/calendar.c"

bool_t timeEpochIsValid(dusktimeepoch_t epoch) {
    if (sizeof(double_t) < 8) {
        return epoch.offsetTime > -END_OF_SHORT_DOUBLE && epoch.offsetTime < END_OF_SHORT_DOUBLE;
    }
    return epoch.offsetTime >= FIRST_SECOND && epoch.offsetTime < END_SECOND;
}

static inline int64_t roundedDown(double_t time) {
    const int64_t whole = (int64_t)time;
    return whole <= 0 && (double_t)whole > time ? whole - 1 : whole;
}

static inline dusk_civil fieldsAt(double_t time) {
    return dusk_civil_at(roundedDown(time));
}

bool_t timeEpochSplitSeconds(int64_t localSeconds, dusktimeepochfields_t *fields) {
    if (!dusk_civil_in_range(localSeconds)) return false;
    const dusk_civil date = dusk_civil_at(localSeconds);

    fields->year = date.year;
    fields->month = (int32_t)date.month;
    fields->dayOfMonth = (int32_t)date.day;
    fields->hours = (int32_t)date.hours;
    fields->minutes = (int32_t)date.minutes;
    fields->seconds = (int32_t)date.seconds;
    return true;
}

int32_t timeEpochGetYear(dusktimeepoch_t epoch) {
    return timeEpochIsValid(epoch) ? fieldsAt(epoch.offsetTime).year : 0;
}

int32_t timeEpochGetMonth(dusktimeepoch_t epoch) {
    return timeEpochIsValid(epoch) ? (int32_t)fieldsAt(epoch.offsetTime).month : 0;
}

int32_t timeEpochGetDayOfMonth(dusktimeepoch_t epoch) {
    return timeEpochIsValid(epoch) ? (int32_t)fieldsAt(epoch.offsetTime).day : 0;
}

int32_t timeEpochGetHours(dusktimeepoch_t epoch) {
    return timeEpochIsValid(epoch) ? (int32_t)fieldsAt(epoch.offsetTime).hours : 0;
}

int32_t timeEpochGetMinutes(dusktimeepoch_t epoch) {
    return timeEpochIsValid(epoch) ? (int32_t)fieldsAt(epoch.offsetTime).minutes : 0;
}

int32_t timeEpochGetSeconds(dusktimeepoch_t epoch) {
    return timeEpochIsValid(epoch) ? (int32_t)fieldsAt(epoch.offsetTime).seconds : 0;
}

bool_t timeEpochIsLeapYear(int32_t year) {
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

/* For a number under 100. */
static inline char_t *putPair(char_t *out, uint32_t number) {
    static const char pairs[] = "0001020304050607080910111213141516171819"
                                "2021222324252627282930313233343536373839"
                                "4041424344454647484950515253545556575859"
                                "6061626364656667686970717273747576777879"
                                "8081828384858687888990919293949596979899";
    const char *const digits = pairs + 2 * (size_t)number;
    const char_t tens = (char_t)digits[0], units = (char_t)digits[1];

    out[0] = tens;
    out[1] = units;
    return out + 2;
}

static char_t *putZone(char_t *out, double_t zone) {
    const int32_t east = zone > -ZONE_LIMIT && zone < ZONE_LIMIT ? (int32_t)zone : 0;
    const uint32_t minutes = (uint32_t)(east < 0 ? -east : east) / 60;

    *out++ = east < 0 ? '-' : '+';
    return putPair(putPair(out, minutes / 60 % 100), minutes % 60);
}

/* Whether the format goes on with two directives, each after the separator. */
static inline bool twoFollow(const char_t *format, char_t separator, char_t first, char_t second) {
    return format[0] == separator && format[1] == '%' && format[2] == first &&
           format[3] == separator && format[4] == '%' && format[5] == second;
}

static inline char_t *putTwo(char_t *out, char_t separator, uint32_t first, uint32_t second) {
    out[0] = out[3] = separator;
    putPair(out + 1, first);
    return putPair(out + 4, second);
}

/* Returns the end of the text, or NULL if that would be after last. */
static char_t *putText(char_t *out, const char_t *last, const char_t *format,
                       int64_t localSeconds, double_t zone) {
    const dusk_civil date = dusk_civil_at(localSeconds);

    for (;;) {
        while (*format != '%') {
            if (*format == '\0') return out;
            if (out == last) return NULL;
            *out++ = *format++;
        }

        /* %F and %T are usually spelled out, and are quicker in one piece. */
        const char_t directive = format[1];
        format += 2;
        if (directive == 'Y' || directive == 'F') {
            uint32_t year = (uint32_t)date.year;
            if (date.year < 0) {
                if (out == last) return NULL;
                *out++ = '-';
                year = 0 - year;
            }
            /* Under -ffast-math a NAN can get this far, with any year. */
            if (last - out < 4 || year > 9999) return NULL;
            out = putPair(putPair(out, year / 100), year % 100);
            if (directive == 'Y') {
                if (!twoFollow(format, '-', 'm', 'd')) continue;
                format += 6;
            }
            if (last - out < 6) return NULL;
            out = putTwo(out, '-', date.month, date.day);
        } else if (directive == 'T' || (directive == 'H' && twoFollow(format, ':', 'M', 'S'))) {
            if (directive == 'H') format += 6;
            if (last - out < 8) return NULL;
            out = putTwo(putPair(out, date.hours), ':', date.minutes, date.seconds);
        } else if (directive == 'z') {
            if (last - out < 5) return NULL;
            out = putZone(out, zone);
        } else {
            uint32_t number;
            switch (directive) {
            case 'm': number = date.month; break;
            case 'd': number = date.day; break;
            case 'H': number = date.hours; break;
            case 'M': number = date.minutes; break;
            case 'S': number = date.seconds; break;
            default:
                if (out == last) return NULL;
                *out++ = '%';
                if (directive != '%') format--;
                continue;
            }
            if (last - out < 2) return NULL;
            out = putPair(out, number);
        }
    }
}

/* A zone is small enough for a double of any width. */
static size_t formatAt(int64_t localSeconds, double_t zone, const char_t *format, char_t *buffer,
                       size_t bufferSize) {
    char_t *end = NULL;

    if (buffer == NULL || bufferSize == 0) return 0;
    if (format != NULL) end = putText(buffer, buffer + bufferSize - 1, format, localSeconds, zone);
    if (end == NULL) end = buffer;
    *end = '\0';
    return (size_t)(end - buffer);
}

size_t timeEpochFormatSeconds(int64_t localSeconds, int32_t zone, const char_t *format,
                              char_t *buffer, size_t bufferSize) {
    if (!dusk_civil_in_range(localSeconds)) format = NULL;
    return formatAt(localSeconds, (double_t)zone, format, buffer, bufferSize);
}

size_t timeEpochFormat(dusktimeepoch_t epoch, const char_t *format, char_t *buffer,
                       size_t bufferSize) {
    if (!timeEpochIsValid(epoch)) return formatAt(0, 0, NULL, buffer, bufferSize);
    return formatAt(roundedDown(epoch.offsetTime), epoch.timeZone, format, buffer, bufferSize);
}
