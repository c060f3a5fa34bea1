/* Stands in for ps2sdk's header. */
#pragma once
#include <stdint.h>

typedef struct {
    uint8_t stat, second, minute, hour, pad, day, month, year;
} sceCdCLOCK;

int sceCdReadClock(sceCdCLOCK *clock);
