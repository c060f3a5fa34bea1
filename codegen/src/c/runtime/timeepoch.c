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
    const int64_t truncated = (int64_t)time;
    const uint64_t seconds = (uint64_t)(truncated - ((double_t)truncated > time) + ORIGIN_TO_1970);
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
    fields.hours = secondOfDay / 60 / 60;
    fields.minutes = secondOfDay / 60 % 60;
    fields.seconds = secondOfDay % 60;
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

/* The free part of a buffer. Each writer returns false if its text and a terminator don't fit. */
typedef struct {
    char_t *next;
    size_t room;
} dusktimetext_t;

static inline bool putChar(dusktimetext_t *text, char_t character) {
    if (text->room <= 1) return false;
    *text->next++ = character;
    text->room--;
    return true;
}

/* For a number under 100. */
static inline bool putPair(dusktimetext_t *text, uint32_t number) {
    static const char pairs[] = "0001020304050607080910111213141516171819"
                                "2021222324252627282930313233343536373839"
                                "4041424344454647484950515253545556575859"
                                "6061626364656667686970717273747576777879"
                                "8081828384858687888990919293949596979899";
    const char *const digits = pairs + 2 * (size_t)number;

    if (text->room <= 2) return false;
    text->next[0] = (char_t)digits[0];
    text->next[1] = (char_t)digits[1];
    text->next += 2;
    text->room -= 2;
    return true;
}

static inline bool putYear(dusktimetext_t *text, int32_t year) {
    const uint32_t digits = (uint32_t)(year < 0 ? -year : year);

    if (year < 0 && !putChar(text, '-')) return false;
    return putPair(text, digits / 100 % 100) && putPair(text, digits % 100);
}

static inline bool putZone(dusktimetext_t *text, double_t zone) {
    const int32_t east = zone > -ZONE_LIMIT && zone < ZONE_LIMIT ? (int32_t)zone : 0;
    const uint32_t minutes = (uint32_t)(east < 0 ? -east : east) / 60;

    return putChar(text, east < 0 ? '-' : '+') && putPair(text, minutes / 60 % 100) &&
           putPair(text, minutes % 60);
}

static inline bool putDirective(dusktimetext_t *text, char_t directive,
                                const dusktimefields_t *date, double_t zone) {
    switch (directive) {
    case 'Y': return putYear(text, date->year);
    case 'm': return putPair(text, date->month);
    case 'd': return putPair(text, date->day);
    case 'H': return putPair(text, date->hours);
    case 'M': return putPair(text, date->minutes);
    case 'S': return putPair(text, date->seconds);
    case 'F':
        return putYear(text, date->year) && putChar(text, '-') && putPair(text, date->month) &&
               putChar(text, '-') && putPair(text, date->day);
    case 'T':
        return putPair(text, date->hours) && putChar(text, ':') && putPair(text, date->minutes) &&
               putChar(text, ':') && putPair(text, date->seconds);
    case 'z': return putZone(text, zone);
    case '%': return putChar(text, '%');
    default: return putChar(text, '%') && putChar(text, directive);
    }
}

size_t timeEpochFormat(dusktimeepoch_t epoch, const char_t *format, char_t *buffer,
                       size_t bufferSize) {
    if (buffer == NULL || bufferSize == 0) return 0;

    if (format != NULL && timeEpochIsValid(epoch)) {
        const dusktimefields_t date = fieldsAt(epoch.offsetTime);
        dusktimetext_t text = {buffer, bufferSize};
        bool fits = true;

        while (fits) {
            const char_t character = *format++;
            if (character == '%' && *format != '\0') {
                fits = putDirective(&text, *format++, &date, epoch.timeZone);
            } else if (character != '\0') {
                fits = putChar(&text, character);
            } else {
                *text.next = '\0';
                return bufferSize - text.room;
            }
        }
    }
    buffer[0] = '\0';
    return 0;
}
