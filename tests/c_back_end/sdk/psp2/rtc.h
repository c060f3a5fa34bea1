/* Stands in for vitasdk's header. */
#pragma once
#include <stdint.h>

typedef struct SceRtcTick {
    uint64_t tick;
} SceRtcTick;

int sceRtcGetCurrentTick(SceRtcTick *now);
int sceRtcConvertUtcToLocalTime(const SceRtcTick *utc, SceRtcTick *local);
