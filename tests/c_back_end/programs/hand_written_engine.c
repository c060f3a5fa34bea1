/* An engine's own time.c, with its own types, that knows only the four classic macros. */
#include <math.h>
#include <stdio.h>

typedef unsigned char bool_t;
typedef char char_t;

#include "script.h"
#include "time/timeplatform.h"

#define DUSK_TIME_STEP (16.0f / 1000.0f)

typedef struct {
    float_t delta, time, lastNonDynamic;
    bool_t dynamicUpdate;
    float_t dynamicDelta, dynamicTime;
} dusktime_t;

typedef struct {
    double_t time, timeZone, offsetTime;
} dusktimeepoch_t;

dusktime_t TIME;
uint64_t slots[SLOTS];

static void timeUpdate(void) {
    timeTickPlatform();
    TIME.dynamicDelta = timeGetDeltaPlatform();
    TIME.dynamicTime += TIME.dynamicDelta;
    TIME.dynamicUpdate = TIME.dynamicTime - TIME.lastNonDynamic < DUSK_TIME_STEP;
    if (TIME.dynamicUpdate) return;

    TIME.lastNonDynamic = TIME.dynamicTime;
    TIME.delta = DUSK_TIME_STEP;
    TIME.time += DUSK_TIME_STEP;
}

static dusktimeepoch_t timeGetEpoch(void) {
    dusktimeepoch_t epoch;
    epoch.time = timeGetRealPlatform();
    epoch.timeZone = timeGetRealTimeZonePlatform();
    epoch.offsetTime = epoch.time + epoch.timeZone;
    return epoch;
}

int main(void) {
    /* A 32-bit millisecond counter, which wraps on the way. */
    for (uint64_t frame = 0; frame < 4; frame++) {
        slots[TICK] = 0xFFFFFFF0 + 10 * frame;
        timeUpdate();
        printf("%.3f %.3f\n", (double)TIME.dynamicDelta, (double)TIME.time);
    }

    slots[REAL] = 1700000000250;
    slots[ZONE] = 7200;
    const dusktimeepoch_t epoch = timeGetEpoch();
    printf("%.2f %.0f %.2f\n", (double)epoch.time, (double)epoch.timeZone, (double)epoch.offsetTime);

    slots[REAL_STATUS] = 1;
    puts(isnan(timeGetRealPlatform()) ? "failed" : "read");
    return 0;
}
