/* Stands in for libnx's kernel/svc.h and services/time.h. */
#pragma once
#include <stdint.h>

typedef uint32_t Result;

typedef enum {
    TimeType_UserSystemClock,
    TimeType_NetworkSystemClock,
    TimeType_LocalSystemClock
} TimeType;

typedef struct {
    uint16_t year;
    uint8_t month, day, hour, minute, second, pad;
} TimeCalendarTime;

typedef struct {
    uint32_t wday, yday;
    char timezoneName[8];
    uint32_t DST;
    int32_t offset;
} TimeCalendarAdditionalInfo;

uint64_t svcGetSystemTick(void);
Result timeGetCurrentTime(TimeType clock, uint64_t *now);
Result timeToCalendarTimeWithMyRule(uint64_t instant, TimeCalendarTime *date,
                                    TimeCalendarAdditionalInfo *more);
void svcSleepThread(int64_t nanoseconds);
