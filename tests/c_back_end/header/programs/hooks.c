/* Calls each generated hook once for each line of slots. hooks.rs is the other end. */
#include <inttypes.h>
#include <stdio.h>

#include "dusk_time.h"
#include "scripted_sdk.c"

uint64_t slots[SLOTS];

void ScriptSleepWide(uint64_t units) { printf("sleeps %" PRIu64 "\n", units); }
void ScriptSleep(uint32_t units) { ScriptSleepWide(units); }

void ScriptSleepFloat(float units) {
    uint32_t bits;
    memcpy(&bits, &units, sizeof bits);
    ScriptSleepWide(bits);
}

static void callHooks(uint64_t nanoseconds) {
    const unsigned bits = dusk_platform_bits();
    dusk_rate rate = {0, 1};
    dusk_date date;
    uint64_t count;

    if (!dusk_platform_start() || !dusk_platform_rate(&rate)) rate.numerator = 0;
    printf("rate %" PRIu64 " bits %u\n", rate.numerator * 1000000 / rate.denominator, bits);
    if (dusk_platform_read(&count)) {
        printf("count %" PRIu64 "\n", count & UINT64_MAX >> (64 - bits));
    } else {
        puts("no count");
    }
    const dusk_status status = dusk_platform_date(&date);
    if (status == DUSK_OK) {
        printf("date %" PRId64 " %" PRIu32 " %" PRId32 " %d %d\n", date.seconds, date.nanoseconds,
               date.zone, date.zone_known, date.local_clock);
    } else {
        printf("status %d\n", (int)status);
    }
    dusk_platform_sleep(nanoseconds);
}

int main(void) {
    uint64_t number;

    for (int place = 0; scanf("%" SCNu64, &number) == 1; place = (place + 1) % (SLOTS + 1)) {
        if (place < SLOTS) slots[place] = number;
        else callHooks(number);
    }
    return 0;
}
