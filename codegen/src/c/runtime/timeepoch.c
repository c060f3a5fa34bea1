#include "timeepoch.h"

/* -9999-01-01 and 10000-01-01, in seconds from 1970. */
#define FIRST_SECOND (-377705116800.0)
#define END_SECOND 253402300800.0
#define ZONE_LIMIT (26 * 3600.0)

/* Counting from 1 March -10000 makes every date positive, and puts leap days last in their year. */
#define ORIGIN_YEAR (-10000)
#define DAYS_PER_400_YEARS 146097u
#define ORIGIN_TO_1970 ((25 * (int64_t)DAYS_PER_400_YEARS + 719468) * 86400)

typedef struct {
    int32_t year;
    uint32_t month, day, hours, minutes, seconds;
} dusktimefields_t;

bool_t timeEpochIsValid(dusktimeepoch_t epoch) {
    return epoch.offsetTime >= FIRST_SECOND && epoch.offsetTime < END_SECOND;
}

/*
 * The method is Neri and Schneider's, from "Euclidean affine functions and their application to
 * calendar algorithms": each product holds a quotient above and a remainder below.
 */
static inline dusktimefields_t fieldsAt(double_t time) {
    int64_t whole = (int64_t)time;
    if (whole <= 0 && (double_t)whole > time) whole--;
    const uint64_t seconds = (uint64_t)(whole + ORIGIN_TO_1970);
    const uint32_t secondOfDay = (uint32_t)(seconds % 86400);

    const uint32_t quarterDays = 4 * (uint32_t)(seconds / 86400) + 3;
    const uint32_t centuries = quarterDays / DAYS_PER_400_YEARS;
    /* Put back the leap days that centuries skip, so that every fourth year has one. */
    const uint32_t julian = quarterDays + 4 * (centuries - centuries / 4);
    const uint32_t monthAndDay = 2141 * (julian % 1461 / 4) + 197913;

    dusktimefields_t fields;
    fields.year = ORIGIN_YEAR + (int32_t)(julian / 1461);
    fields.month = monthAndDay >> 16;
    if (fields.month > 12) {
        fields.month -= 12;
        fields.year++;
    }
    fields.day = (monthAndDay & 0xFFFF) / 2141 + 1;

    /* These divide by 3600 and 60, in less work than a compiler that can't know the ranges. */
    fields.hours = secondOfDay * 37283 >> 27;
    const uint32_t secondOfHour = secondOfDay - 3600 * fields.hours;
    fields.minutes = secondOfHour * 2185 >> 17;
    fields.seconds = secondOfHour - 60 * fields.minutes;
    return fields;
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
                       const dusktimeepoch_t *epoch) {
    const dusktimefields_t date = fieldsAt(epoch->offsetTime);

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
            out = putZone(out, epoch->timeZone);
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

size_t timeEpochFormat(dusktimeepoch_t epoch, const char_t *format, char_t *buffer,
                       size_t bufferSize) {
    char_t *end = NULL;

    if (buffer == NULL || bufferSize == 0) return 0;
    if (format != NULL && timeEpochIsValid(epoch)) {
        end = putText(buffer, buffer + bufferSize - 1, format, &epoch);
    }
    if (end == NULL) end = buffer;
    *end = '\0';
    return (size_t)(end - buffer);
}
