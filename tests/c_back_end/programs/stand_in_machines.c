/*
 * The SDKs of machines that have no emulator here, on the script: TICK and REAL are raw readings,
 * and ZONE is seconds east. The test defines SDK_ and the entry's name.
 */
#include "script.h"
#include "time/timeplatform.h"

#define ZONE_MINUTES ((int)((int64_t)slots[ZONE] / 60))

#if defined(SDK_ps2)
#include <libcdvd.h>
#include <osd_config.h>
#include <timer.h>

uint64_t GetTimerSystemTime(void) { return slots[TICK]; }

/* REAL holds the struct's bytes, the year's highest. EXTRA is the summer flag. */
int sceCdReadClock(sceCdCLOCK *clock) {
    uint8_t *const fields[] = {&clock->stat, &clock->second, &clock->minute, &clock->hour,
                               &clock->pad,  &clock->day,    &clock->month,  &clock->year};
    for (int index = 0; index < 8; index++) *fields[index] = (uint8_t)(slots[REAL] >> 8 * index);
    return !STATUS(REAL);
}

int configGetTimezone(void) { return ZONE_MINUTES; }
int configIsDaylightSavingEnabled(void) { return (int)slots[EXTRA]; }

#elif defined(SDK_ps3)
#include <lv2/systime.h>
#include <sys/systime.h>
#include <sysutil/sysutil.h>

int64_t sysGetSystemTime(void) { return (int64_t)slots[TICK]; }

/* REAL is in milliseconds. */
int32_t sysGetCurrentTime(uint64_t *seconds, uint64_t *nanoseconds) {
    *seconds = slots[REAL] / 1000;
    *nanoseconds = slots[REAL] % 1000 * 1000000;
    return STATUS(REAL);
}

/* EXTRA is the summer flag. */
int32_t sysUtilGetSystemParamInt(int32_t id, int32_t *value) {
    *value = id == 0x116 ? ZONE_MINUTES : (int32_t)slots[EXTRA];
    return id == 0x116 || id == 0x117 ? 0 : -1;
}

#elif defined(SDK_wiiu)
#include <coreinit/systeminfo.h>
#include <coreinit/time.h>

OSTime OSGetSystemTime(void) { return (OSTime)slots[TICK]; }
OSTime OSGetTime(void) { return (OSTime)slots[REAL]; }

OSSystemInfo *OSGetSystemInfo(void) {
    static OSSystemInfo information = {248625000, 1243125000, 0, {0}};
    return &information;
}

#elif defined(SDK_xbox)
#include <profileapi.h>
#include <sysinfoapi.h>
#include <timezoneapi.h>

BOOL QueryPerformanceCounter(LARGE_INTEGER *count) {
    count->QuadPart = (long long)slots[TICK];
    return 1;
}

BOOL QueryPerformanceFrequency(LARGE_INTEGER *hertz) {
    hertz->QuadPart = 733333333;
    return 1;
}

void GetSystemTimePreciseAsFileTime(FILETIME *now) {
    now->dwLowDateTime = (uint32_t)slots[REAL];
    now->dwHighDateTime = (uint32_t)(slots[REAL] >> 32);
}

/* EXTRA says which bias applies. */
uint32_t GetTimeZoneInformation(TIME_ZONE_INFORMATION *information) {
    const TIME_ZONE_INFORMATION filled = {
        .Bias = -ZONE_MINUTES, .StandardBias = 15, .DaylightBias = -60};
    *information = filled;
    return (uint32_t)slots[EXTRA];
}

#elif defined(SDK_n64)
#include <n64sys.h>

uint64_t get_ticks(void) { return slots[TICK]; }

#elif defined(SDK_freertos)
#include <FreeRTOS.h>
#include <task.h>

TickType_t xTaskGetTickCount(void) { return (TickType_t)slots[TICK]; }
void vTaskDelay(const TickType_t ticks) { slots[TICK] += ticks; }

#elif defined(SDK_playdate)

typedef void (*Unused)(void);

static unsigned milliseconds(void) { return (unsigned)slots[TICK]; }
static int32_t zone(void) { return ZONE_MINUTES * 60; }

static unsigned seconds(unsigned *millis) {
    *millis = (unsigned)(slots[REAL] % 1000);
    return (unsigned)(slots[REAL] / 1000);
}

static const struct playdate_sys {
    Unused reallocToGetLanguage[5];
    unsigned (*getCurrentTimeMilliseconds)(void);
    unsigned (*getSecondsSinceEpoch)(unsigned *milliseconds);
    Unused drawFPSToGetBatteryVoltage[28];
    int32_t (*getTimezoneOffset)(void);
} playdateSystem = {{0}, milliseconds, seconds, {0}, zone};

static const struct {
    const struct playdate_sys *system;
} playdate = {&playdateSystem};

__attribute__((constructor)) static void eventHandler(void) { timeSetTablePlatform(&playdate); }

#elif defined(SDK_libretro)
#include <libretro.h>

static int64_t microseconds(void) { return (int64_t)slots[TICK]; }

static const struct retro_perf_callback callbacks = {microseconds, 0};

__attribute__((constructor)) static void retro_init(void) { timeSetTablePlatform(&callbacks); }

#endif
