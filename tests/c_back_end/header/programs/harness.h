/* Runs a script from standard input, on the machine that machine.rs describes. Define `obey`. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "dusk_time.h"

enum {
    NUMERATOR, DENOMINATOR, BITS, COUNT, COUNT_PER_READ, COUNT_PER_SLEEP, READ_FAILS, CAN_STOP,
    STARTS, SLEPT, DATE_STATUS, SECONDS, ELAPSED, ELAPSED_PER_READ, DATE_RESOLUTION, ZONE,
    ZONE_KNOWN, LOCAL_CLOCK, REFRESH_NUMERATOR, REFRESH_DENOMINATOR, SETTINGS
};

static uint64_t machine[SETTINGS];

const char *dusk_platform_name(void) { return "scripted"; }
unsigned dusk_platform_bits(void) { return (unsigned)machine[BITS]; }
bool dusk_platform_can_stop(void) { return machine[CAN_STOP] != 0; }

bool dusk_platform_start(void) {
    machine[STARTS]++;
    return machine[NUMERATOR] != 0;
}

bool dusk_platform_rate(dusk_rate *rate) {
    rate->numerator = machine[NUMERATOR];
    rate->denominator = machine[DENOMINATOR];
    return rate->numerator != 0 && rate->denominator != 0;
}

bool dusk_platform_refresh_rate(dusk_rate *rate) {
    rate->numerator = machine[REFRESH_NUMERATOR];
    rate->denominator = machine[REFRESH_DENOMINATOR];
    return rate->numerator != 0;
}

bool dusk_platform_read(uint64_t *count) {
    if (machine[READ_FAILS] == 0) *count = machine[COUNT];
    machine[COUNT] += machine[COUNT_PER_READ];
    return machine[READ_FAILS] == 0;
}

void dusk_platform_sleep(uint64_t nanoseconds) {
    machine[SLEPT] += nanoseconds;
    machine[COUNT] += machine[COUNT_PER_SLEEP];
}

dusk_status dusk_platform_date(dusk_date *date) {
    uint64_t elapsed = machine[ELAPSED];

    if (machine[DATE_STATUS] != 0) return (dusk_status)machine[DATE_STATUS];
    machine[ELAPSED] += machine[ELAPSED_PER_READ];
    if (machine[DATE_RESOLUTION] != 0) elapsed -= elapsed % machine[DATE_RESOLUTION];
    date->seconds = (int64_t)(machine[SECONDS] + elapsed / 1000000000);
    date->nanoseconds = (uint32_t)(elapsed % 1000000000);
    date->zone = (int32_t)machine[ZONE];
    date->zone_known = machine[ZONE_KNOWN] != 0;
    date->local_clock = machine[LOCAL_CLOCK] != 0;
    return DUSK_OK;
}

/* The next number of the call. C may read a function's arguments in any order, so name each. */
uint64_t number(void) {
    uint64_t read;
    if (scanf("%" SCNu64, &read) != 1) exit(3);
    return read;
}

/* The next bytes and a terminator, on the heap so that a sanitizer sees an overrun. */
char *bytes(size_t *length) {
    *length = (size_t)number();
    char *const read = calloc(*length + 1, 1);
    for (size_t at = 0; at < *length; at++) read[at] = (char)number();
    return read;
}

static char command[32];

static bool is(const char *name) { return strcmp(command, name) == 0; }

/* Carries out the command for which `is` holds. It returns false for one that it doesn't know. */
static bool obey(void);

int main(void) {
    while (scanf("%31s", command) == 1) {
        if (is("set")) {
            const uint64_t setting = number();
            machine[setting] = number();
        } else if (!obey()) {
            return 4;
        }
    }
    return 0;
}
