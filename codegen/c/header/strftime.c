#pragma once
#include "strftime.h"
#include "digits.c"

/* ---- Dates as text -------------------------------------------------------------------------- */

/* One array, so that a linker can drop it. */
static const char dusk_english[][10] = {
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December", "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug",
    "Sep", "Oct", "Nov", "Dec", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday",
    "Sunday", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun", "AM", "PM", "am", "pm"};

#define DUSK_TIME_SIX_FROM(at) \
    dusk_english[at], dusk_english[at + 1], dusk_english[at + 2], dusk_english[at + 3], \
    dusk_english[at + 4], dusk_english[at + 5]

#ifdef DUSK_TIME_STATIC
static const dusk_date_names dusk_english_names = {
#else
const dusk_date_names dusk_date_english = {
#endif
    {DUSK_TIME_SIX_FROM(0), DUSK_TIME_SIX_FROM(6)},
    {DUSK_TIME_SIX_FROM(12), DUSK_TIME_SIX_FROM(18)},
    {DUSK_TIME_SIX_FROM(24), dusk_english[30]},
    {DUSK_TIME_SIX_FROM(31), dusk_english[37]},
    {dusk_english[38], dusk_english[39]},
    {dusk_english[40], dusk_english[41]},
};

#ifdef DUSK_TIME_STATIC
const dusk_date_names *dusk_date_names_in_english(void) {
    return &dusk_english_names;
}
#endif

/* What follows a %: a flag, a width, a : or a . and a width, and a letter. */
typedef struct {
    char flag, mark, letter;
    int width; /* negative if there is none */
} dusk_directive;

typedef struct {
    dusk_text *text;
    const dusk_date *date;
    const dusk_date_names *names;
    dusk_fields fields;
} dusk_formatter;

static const char *dusk_take_width(const char *pattern, int *width) {
    for (*width = -1; *pattern >= '0' && *pattern <= '9'; pattern++) {
        *width = (*width < 0 ? 0 : *width * 10) + (*pattern - '0');
        if (*width > 20) *width = 20;
    }
    return pattern;
}

/* Returns the place of the letter. */
static const char *dusk_take_directive(const char *pattern, dusk_directive *directive) {
    directive->flag = directive->mark = '\0';
    if (*pattern == '-' || *pattern == '_' || *pattern == '0') directive->flag = *pattern++;
    pattern = dusk_take_width(pattern, &directive->width);
    if (*pattern == ':' || *pattern == '.') directive->mark = *pattern++;
    if (directive->mark == '.') pattern = dusk_take_width(pattern, &directive->width);
    directive->letter = *pattern;
    return pattern;
}

static void dusk_put_pair(dusk_text *text, const char *before, uint32_t number) {
    dusk_put(text, before);
    dusk_put_number(text, number, false, 2, '0');
}

static void dusk_put_zone(dusk_text *text, int32_t east, bool colons) {
    const uint32_t seconds = (uint32_t)(east < 0 ? -east : east);

    dusk_put_pair(text, east < 0 ? "-" : "+", seconds / 3600);
    dusk_put_pair(text, colons ? ":" : "", seconds / 60 % 60);
    if (colons && seconds % 60 != 0) dusk_put_pair(text, ":", seconds % 60);
}

/* This and the next two return false, and write nothing, for a directive that is not theirs. */
static bool dusk_format_word(const dusk_formatter *it, char letter) {
    const char *word;

    switch (letter) {
    case 'A': word = it->names->weekdays[it->fields.weekday - 1]; break;
    case 'a': word = it->names->short_weekdays[it->fields.weekday - 1]; break;
    case 'B': word = it->names->months[it->fields.month - 1]; break;
    case 'b':
    case 'h': word = it->names->short_months[it->fields.month - 1]; break;
    case 'p': word = it->names->am_pm[it->fields.hours >= 12]; break;
    case 'P': word = it->names->lower_am_pm[it->fields.hours >= 12]; break;
    case 'n': word = "\n"; break;
    case 't': word = "\t"; break;
    default: return false;
    }
    if (word != NULL) dusk_put(it->text, word);
    return true;
}

static bool dusk_format_number(const dusk_formatter *it, const dusk_directive *directive) {
    const dusk_fields *const fields = &it->fields;
    int number, width = 2;
    char padding = '0';

    switch (directive->letter) {
    case 'Y': number = fields->year; width = number < 0 ? 5 : 4; break;
    case 'y': number = fields->year % 100; break;
    case 'm': number = fields->month; break;
    case 'd': number = fields->day; break;
    case 'e': number = fields->day; padding = ' '; break;
    case 'j': number = (int)fields->day_of_year; width = 3; break;
    case 'u': number = fields->weekday; width = 1; padding = ' '; break;
    case 'w': number = fields->weekday % 7; width = 1; padding = ' '; break;
    case 'H': number = fields->hours; break;
    case 'k': number = fields->hours; padding = ' '; break;
    case 'I': number = (fields->hours + 11) % 12 + 1; break;
    case 'l': number = (fields->hours + 11) % 12 + 1; padding = ' '; break;
    case 'M': number = fields->minutes; break;
    case 'S': number = fields->seconds; break;
    default: return false;
    }
    if (directive->width >= 0) width = directive->width;
    if (directive->flag == '-') width = 0;
    if (directive->flag == '_') padding = ' ';
    if (directive->flag == '0') padding = '0';
    dusk_put_number(it->text, (uint64_t)(number < 0 ? -number : number), number < 0, width, padding);
    return true;
}

/* Several fields in one, which flags leave alone. */
static bool dusk_format_compound(const dusk_formatter *it, const dusk_directive *directive) {
    const dusk_fields *const fields = &it->fields;
    const uint32_t year = (uint32_t)(fields->year < 0 ? -fields->year : fields->year);
    const char letter = directive->letter;

    if ((letter == 'f' || letter == 'N') && directive->width != 0) {
        const int count = letter == 'N' && directive->width < 0 ? 9 : directive->width;
        dusk_put_fraction(it->text, it->date->nanoseconds, count);
    } else if (letter == 'z') {
        dusk_put_zone(it->text, it->date->zone, false);
    } else if (letter == 'F') {
        dusk_put_pair(it->text, fields->year < 0 ? "-" : "", year / 100);
        dusk_put_pair(it->text, "", year % 100);
        dusk_put_pair(it->text, "-", fields->month);
        dusk_put_pair(it->text, "-", fields->day);
    } else if (letter == 'D') {
        dusk_put_pair(it->text, "", fields->month);
        dusk_put_pair(it->text, "/", fields->day);
        dusk_put_pair(it->text, fields->year % 100 < 0 ? "/-" : "/", year % 100);
    } else if (letter == 'R' || letter == 'T') {
        dusk_put_pair(it->text, "", fields->hours);
        dusk_put_pair(it->text, ":", fields->minutes);
        if (letter == 'T') dusk_put_pair(it->text, ":", fields->seconds);
    } else {
        return false;
    }
    return true;
}

static bool dusk_format_directive(const dusk_formatter *it, const dusk_directive *directive) {
    if (directive->mark == ':' && directive->letter == 'z') {
        dusk_put_zone(it->text, it->date->zone, true);
        return true;
    }
    if (directive->mark == '.' && directive->letter == 'f') {
        if (directive->width < 0 ? it->date->nanoseconds != 0 : directive->width != 0) {
            dusk_put_char(it->text, '.');
            dusk_put_fraction(it->text, it->date->nanoseconds, directive->width);
        }
        return true;
    }
    return directive->mark == '\0' &&
           (dusk_format_number(it, directive) || dusk_format_word(it, directive->letter) ||
            dusk_format_compound(it, directive));
}

/* Returns false, and writes nothing, if the date is not valid. */
static bool dusk_put_date(dusk_text *text, const dusk_date *date, const char *pattern,
                          const dusk_date_names *names) {
    dusk_formatter formatter;

    formatter.text = text;
    formatter.date = date;
    formatter.names = names;
    if (dusk_date_fields(date, &formatter.fields) != DUSK_OK) return false;
    for (; *pattern != '\0'; pattern++) {
        if (*pattern == '%') {
            dusk_directive directive;
            const char *const letter = dusk_take_directive(pattern + 1, &directive);

            if (dusk_format_directive(&formatter, &directive)) {
                pattern = letter;
                continue;
            }
            if (pattern[1] == '%') pattern++;
        }
        dusk_put_char(text, *pattern);
    }
    return true;
}

size_t dusk_date_strftime_in(const dusk_date *date, const char *pattern,
                             const dusk_date_names *names, char *buffer, size_t size) {
    dusk_text text = {buffer, size, 0};

    if (buffer == NULL || size == 0) return 0;
    if (pattern == NULL || !dusk_put_date(&text, date, pattern, names) || text.length >= size) {
        text.length = 0;
    }
    buffer[text.length] = '\0';
    return text.length;
}

size_t dusk_date_strftime(const dusk_date *date, const char *pattern, char *buffer, size_t size) {
    return dusk_date_strftime_in(date, pattern, &dusk_date_english, buffer, size);
}
