/* The other end of self_check.rs. */
#include "harness.h"

typedef struct {
    uint64_t ticks, nanoseconds;
} frame;

static void wait(void *user) {
    const frame *const length = user;
    machine[COUNT] += length->ticks;
    machine[ELAPSED] += length->nanoseconds;
}

static void print(const char *line, void *user) {
    (void)user;
    puts(line);
}

static bool obey(void) {
    frame length = {0, 0};
    dusk_check check;

    if (is("frames")) {
        const uint32_t numerator = (uint32_t)number(), denominator = (uint32_t)number();
        dusk_check_against_frames(&check, numerator, denominator, (uint32_t)number(), wait);
        length.ticks = number();
        length.nanoseconds = number();
    } else if (is("calendar")) {
        dusk_check_against_calendar(&check, (uint32_t)number());
    } else {
        return false;
    }
    const uint32_t tolerance = (uint32_t)number();
    if (tolerance != 0) check.tolerance_ppm = tolerance;
    check.expected_date = (int64_t)number();
    check.has_expected_date = check.expected_date != 0;

    const bool passed = dusk_check_run(&check, print, &length);
    printf("%d, after %" PRIu64 " ticks\n", passed, machine[COUNT]);
    return true;
}
