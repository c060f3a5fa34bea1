/*
 * The SDKs of the built-in entries, on the script: TICK and REAL are raw readings, ZONE is seconds
 * east, and EXTRA is a rate. The test defines SDK_ and the entry's name.
 */
#include "script.h"

#define ZONE_SECONDS ((int64_t)slots[ZONE])

#if defined(SDK_psp) || defined(SDK_psp_native)
#include <SDL2/SDL.h>
#include <psprtc.h>
#include <pspthreadman.h>

Uint64 SDL_GetTicks64(void) { return slots[TICK]; }
SceInt64 sceKernelGetSystemTimeWide(void) { return (SceInt64)slots[TICK]; }

int sceRtcGetCurrentTick(u64 *now) {
    *now = slots[REAL];
    return STATUS(REAL);
}

int sceRtcConvertUtcToLocalTime(const u64 *utc, u64 *local) {
    *local = *utc + slots[ZONE] * 1000000;
    return STATUS(ZONE);
}

#elif defined(SDK_vita)
#include <psp2/kernel/processmgr.h>
#include <psp2/rtc.h>

SceUInt64 sceKernelGetProcessTimeWide(void) { return slots[TICK]; }

int sceRtcGetCurrentTick(SceRtcTick *now) {
    now->tick = slots[REAL];
    return STATUS(REAL);
}

int sceRtcConvertUtcToLocalTime(const SceRtcTick *utc, SceRtcTick *local) {
    local->tick = utc->tick + slots[ZONE] * 1000000;
    return STATUS(ZONE);
}

#elif defined(SDK_windows)
#include <windows.h>

static FILETIME fileTime(uint64_t count) {
    const FILETIME halves = {(uint32_t)count, (uint32_t)(count >> 32)};
    return halves;
}

BOOL QueryPerformanceCounter(LARGE_INTEGER *count) {
    count->QuadPart = (long long)slots[TICK];
    return !STATUS(TICK);
}

BOOL QueryPerformanceFrequency(LARGE_INTEGER *hertz) {
    hertz->QuadPart = (long long)slots[EXTRA];
    return !STATUS(EXTRA);
}

void GetSystemTimePreciseAsFileTime(FILETIME *now) { *now = fileTime(slots[REAL]); }

BOOL FileTimeToLocalFileTime(const FILETIME *utc, FILETIME *local) {
    const uint64_t count = (uint64_t)utc->dwHighDateTime << 32 | utc->dwLowDateTime;
    *local = fileTime(count + slots[ZONE] * 10000000);
    return !STATUS(ZONE);
}

#elif defined(SDK_sdl3)
#include <SDL3/SDL.h>

uint64_t SDL_GetTicksNS(void) { return slots[TICK]; }

bool SDL_GetCurrentTime(SDL_Time *now) {
    *now = (SDL_Time)slots[REAL];
    return !STATUS(REAL);
}

bool SDL_TimeToDateTime(SDL_Time instant, SDL_DateTime *date, bool local) {
    const SDL_DateTime filled = {1, 2, 3, 4, 5, 6, 7, 8, local ? (int)ZONE_SECONDS : 0};
    *date = filled;
    return instant == (SDL_Time)slots[REAL] && !STATUS(ZONE);
}

#elif defined(SDK_switch)
#include <switch.h>

uint64_t svcGetSystemTick(void) { return slots[TICK]; }

Result timeGetCurrentTime(TimeType clock, uint64_t *now) {
    *now = slots[REAL];
    return clock != TimeType_UserSystemClock || STATUS(REAL);
}

Result timeToCalendarTimeWithMyRule(uint64_t instant, TimeCalendarTime *date,
                                    TimeCalendarAdditionalInfo *more) {
    const TimeCalendarAdditionalInfo filled = {1, 2, "ABCDEFG", 1, (int32_t)ZONE_SECONDS};
    (void)date;
    *more = filled;
    return instant != slots[REAL] || STATUS(ZONE);
}

#elif defined(SDK_n3ds)
#include <3ds.h>

u64 svcGetSystemTick(void) { return slots[TICK]; }
u64 osGetTime(void) { return slots[REAL]; }

#elif defined(SDK_web)

double dusk_performance_now(void) { return (double)slots[TICK]; }
double dusk_date_now(void) { return (double)slots[REAL]; }

double dusk_timezone_offset(double instant) {
    return instant == (double)slots[REAL] ? (double)ZONE_SECONDS / -60 : 0;
}

#endif
