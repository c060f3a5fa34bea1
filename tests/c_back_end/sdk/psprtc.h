/* Stands in for pspsdk's header, which also includes <time.h>. */
#pragma once
#include <stdint.h>
#include <time.h>

typedef uint64_t u64;

int sceRtcGetCurrentTick(u64 *now);
int sceRtcConvertUtcToLocalTime(const u64 *utc, u64 *local);
