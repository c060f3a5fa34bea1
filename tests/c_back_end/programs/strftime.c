/* Compares the formatter and the getters with the C library, over the years 1000 to 9999. */
#define _DEFAULT_SOURCE 1
#include <string.h>
#include <time.h>

#include "expect.h"
#include "time/timeepoch.h"

static void compare(int64_t seconds) {
    static const char pattern[] = "%Y-%m-%d %H:%M:%S|%F|%T|100%%";
    const dusktimeepoch_t epoch = {0, 0, (double_t)seconds + 0.5};
    const time_t instant = (time_t)seconds;
    const struct tm *fields = gmtime(&instant);
    char ours[64], theirs[64];

    const size_t length = strftime(theirs, sizeof theirs, pattern, fields);
    EXPECT(length > 0 && timeEpochFormat(epoch, pattern, ours, sizeof ours) == length);
    EXPECT(strcmp(ours, theirs) == 0);
    EXPECT(timeEpochGetYear(epoch) == fields->tm_year + 1900);
    EXPECT(timeEpochGetMonth(epoch) == fields->tm_mon + 1);
    EXPECT(timeEpochGetDayOfMonth(epoch) == fields->tm_mday);
    EXPECT(timeEpochGetHours(epoch) == fields->tm_hour);
    EXPECT(timeEpochGetMinutes(epoch) == fields->tm_min);
    EXPECT(timeEpochGetSeconds(epoch) == fields->tm_sec);
    if (fields->tm_mon == 11) {
        const bool isLeap = fields->tm_yday - fields->tm_mday == 334;
        EXPECT(timeEpochIsLeapYear(fields->tm_year + 1900) == isLeap);
    }
}

int main(void) {
    const int64_t year1000 = -30610224000, year10000 = 253402300800;

    /* Every day of a 400-year cycle, which also visits every second of the day. */
    for (int64_t day = 0; day <= 146097; day++) compare(-6000000000 + day * 86399);
    for (int64_t seconds = year1000; seconds < year10000; seconds += 9999991) compare(seconds);
    compare(year10000 - 1);
    puts("agrees");
    return 0;
}
