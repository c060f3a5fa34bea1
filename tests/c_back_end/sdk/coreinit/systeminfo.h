/* Stands in for wut's header. */
#pragma once
#include <stdint.h>

typedef struct OSSystemInfo {
    uint32_t busClockSpeed, coreClockSpeed;
    int64_t baseTime;
    uint8_t unknown[0x10];
} OSSystemInfo;

OSSystemInfo *OSGetSystemInfo(void);
