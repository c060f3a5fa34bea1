/* Stands in for nxdk's header. */
#pragma once
#include <stdint.h>

typedef struct {
    uint16_t wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds;
} SYSTEMTIME;

typedef struct {
    int32_t Bias;
    uint16_t StandardName[32];
    SYSTEMTIME StandardDate;
    int32_t StandardBias;
    uint16_t DaylightName[32];
    SYSTEMTIME DaylightDate;
    int32_t DaylightBias;
} TIME_ZONE_INFORMATION;

uint32_t GetTimeZoneInformation(TIME_ZONE_INFORMATION *information);
