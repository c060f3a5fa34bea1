#pragma once
#include "core.c"
#include "digits.c"

/* ---- The self-check: its report ------------------------------------------------------------- */

typedef struct {
    void (*print)(const char *line, void *user);
    void *user;
    bool has_checked, has_failed;
    dusk_text text;
    char line[128];
} dusk_report;

typedef enum { DUSK_LINE_OK, DUSK_LINE_SKIP, DUSK_LINE_FAIL, DUSK_LINE_HINT } dusk_line_kind;

/* Starts a line, and returns the text to which more can be added. */
static dusk_text *dusk_report_begin(dusk_report *report, dusk_line_kind kind, const char *words) {
    static const char labels[][7] = {"ok    ", "skip  ", "FAIL  ", "      "};

    if (kind == DUSK_LINE_OK) report->has_checked = true;
    if (kind == DUSK_LINE_FAIL) report->has_failed = true;
    dusk_put(&report->text, labels[kind]);
    dusk_put(&report->text, words);
    return &report->text;
}

static void dusk_report_end(dusk_report *report, const char *words) {
    dusk_text *const text = &report->text;

    dusk_put(text, words);
    report->line[text->length < text->size ? text->length : text->size - 1] = '\0';
    if (report->print != NULL) report->print(report->line, report->user);
    text->length = 0;
}

static void dusk_report_line(dusk_report *report, dusk_line_kind kind, const char *words) {
    dusk_report_begin(report, kind, words);
    dusk_report_end(report, "");
}

static void dusk_report_failure(dusk_report *report, const char *finding, const char *cause) {
    dusk_report_line(report, DUSK_LINE_FAIL, finding);
    dusk_report_line(report, DUSK_LINE_HINT, cause);
}

/* A number, and the words after it. */
static void dusk_put_count(dusk_text *text, uint64_t number, const char *words) {
    dusk_put_number(text, number, false, 0, '0');
    dusk_put(text, words);
}

/* Exactly, in the largest unit that it has one of. */
static void dusk_put_duration(dusk_text *text, uint64_t nanoseconds) {
    static const char names[][3] = {"s", "ms", "us", "ns"};
    uint32_t unit = DUSK_TIME_SECOND;
    int index = 0;

    for (; index < 3 && nanoseconds < unit; index++) unit /= 1000;
    const uint32_t rest = (uint32_t)(nanoseconds % unit);
    dusk_put_count(text, nanoseconds / unit, rest != 0 ? "." : "");
    if (rest != 0) dusk_put_fraction(text, rest * (DUSK_TIME_SECOND / unit), -1);
    dusk_put(text, names[index]);
}

/* In its lowest terms. */
static void dusk_put_rate(dusk_text *text, dusk_rate rate) {
    uint64_t common = rate.numerator, rest = rate.denominator;

    while (rest != 0) {
        const uint64_t next = common % rest;
        common = rest;
        rest = next;
    }
    dusk_put_count(text, rate.numerator / common, rate.denominator == common ? "" : "/");
    if (rate.denominator != common) dusk_put_count(text, rate.denominator / common, "");
}
