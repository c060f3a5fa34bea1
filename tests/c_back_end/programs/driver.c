/* Runs commands from standard input on the generated C. driver.rs is the other end. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "script.h"
#include "time/time.h"
#include "time/timeplatform.h"

uint64_t slots[SLOTS];

static uint64_t readNumber(void) {
    uint64_t number;
    if (scanf("%" SCNu64, &number) != 1) exit(3);
    return number;
}

static double readDouble(void) {
    const uint64_t bits = readNumber();
    double number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

static void update(void) {
    timeUpdate();
#ifdef DUSK_TIME_DYNAMIC
    printf("%" PRIu64 " %d %d %.9g %.9g %.9g %.9g %.9g %.9g\n", timeGetElapsedTicksPlatform(),
           timeCounterFailedPlatform(), !TIME.dynamicUpdate, (double)TIME.delta, (double)TIME.time,
           (double)TIME.dynamicDelta, (double)TIME.dynamicTime, (double)TIME.lastNonDynamic,
           (double)timeGetDeltaPlatform());
#endif
}

static void now(void) {
    dusktimecalendar_t date = {0, 0, 0, false};
    const bool read = timeReadCalendarPlatform(&date);
    const dusktimeepoch_t epoch = timeGetEpoch();
    char text[32];

    timeEpochFormat(epoch, "%F %T %z", text, sizeof text);
    printf("%d %d %" PRId64 " %" PRIu32 " %" PRId32 " %d %.17g %.17g %.17g %.17g %.17g %s\n", read,
           timeEpochIsValid(epoch), date.seconds, date.nanoseconds, date.zone, date.zoneKnown,
           (double)epoch.time, (double)epoch.timeZone, (double)epoch.offsetTime,
           (double)timeGetRealPlatform(), (double)timeGetRealTimeZonePlatform(), text);
}

/* Both strings are on the heap at their exact sizes, so that a sanitizer sees any overrun. */
static void format(void) {
    dusktimeepoch_t epoch = {0, 0, 0};
    epoch.offsetTime = readDouble();
    epoch.timeZone = readDouble();
    const size_t size = (size_t)readNumber(), patternLength = (size_t)readNumber();
    char *const buffer = malloc(size), *const pattern = calloc(patternLength + 1, 1);

    for (size_t at = 0; at < patternLength; at++) pattern[at] = (char)readNumber();
    if (size > 0) memset(buffer, '#', size);
    const size_t length = timeEpochFormat(epoch, pattern, buffer, size);
    printf("%d %d %d %d %d %d %d %zu %s\n", timeEpochIsValid(epoch), timeEpochGetYear(epoch),
           timeEpochGetMonth(epoch), timeEpochGetDayOfMonth(epoch), timeEpochGetHours(epoch),
           timeEpochGetMinutes(epoch), timeEpochGetSeconds(epoch), length, size > 0 ? buffer : "");
    free(buffer);
    free(pattern);
}

int main(void) {
    char command;

    while (scanf(" %c", &command) == 1) {
        if (command == 's') {
            const uint64_t slot = readNumber();
            slots[slot] = readNumber();
        } else if (command == 'u') {
            update();
        } else if (command == 'n') {
            now();
        } else if (command == 'f') {
            format();
        } else {
            return 3;
        }
    }
    return 0;
}
