#include "time.h"

#include "time/timeplatform.h"

#include "../header/multiply_divide.c"

/* The preprocessor can't test a float, so a step that is out of range divides by zero here. */
#define STEP_MUST_BE_FROM_1_MICROSECOND_TO_100_SECONDS \
    ((DUSK_TIME_STEP_NUMERATOR) >= 1 && (DUSK_TIME_STEP_NUMERATOR) <= 100000000)

static const uint64_t stepNumerator =
    (uint64_t)((DUSK_TIME_STEP_NUMERATOR) / STEP_MUST_BE_FROM_1_MICROSECOND_TO_100_SECONDS);
static const uint64_t stepDenominator = DUSK_TIME_STEP_DENOMINATOR;

#define STEP_SECONDS \
    ((float_t)((double_t)(DUSK_TIME_STEP_NUMERATOR) / (double_t)(DUSK_TIME_STEP_DENOMINATOR)))

dusktime_t TIME = {.delta = STEP_SECONDS};

static float_t toSeconds(uint64_t count, uint64_t numerator, uint64_t denominator) {
    return (float_t)((double_t)count * (double_t)numerator / (double_t)denominator);
}

static uint64_t steps;

static void fireSteps(uint32_t count) {
    steps += count;
    TIME.delta = STEP_SECONDS;
    TIME.time = toSeconds(steps, stepNumerator, stepDenominator);
}

uint64_t timeGetSteps(void) {
    return steps;
}

uint64_t timeGetNanoseconds(void) {
    return dusk_scale(steps, stepNumerator * 1000000000, 0, stepDenominator);
}

#ifdef DUSK_TIME_DYNAMIC

#include "../header/share.c"

/*
 * The time towards the next step, and the length of a step. They count a unit that makes both a
 * tick and a step whole, so that nothing is rounded.
 */
static uint64_t banked, step = 1;
static uint64_t totalTicks;
static dusktimerate_t tickRate = {1, 1};

/* Samples the counter, and returns the steps that fell due. */
static uint64_t takeDueSteps(void) {
    timeTickPlatform();
    const uint64_t elapsed = timeGetElapsedTicksPlatform();

    tickRate = timeGetTickRatePlatform();
    totalTicks += elapsed;
    TIME.dynamicDelta = toSeconds(elapsed, tickRate.denominator, tickRate.numerator);
    TIME.dynamicTime = toSeconds(totalTicks, tickRate.denominator, tickRate.numerator);

    const uint64_t tick = tickRate.denominator * stepDenominator;
    step = tickRate.numerator * stepNumerator;
    /* A step is under 2^60, so only a long frame needs more than 64 bits. */
    const bool fits = elapsed <= (UINT64_MAX >> 1) / tick;
    const uint64_t due =
        fits ? (elapsed * tick + banked) / step : dusk_scale(elapsed, tick, banked, step);

    banked = due < UINT64_MAX ? elapsed * tick + banked - due * step : 0;
    return due;
}

static uint32_t fireUpTo(uint64_t due, uint32_t maxSteps) {
    const uint32_t count = due < maxSteps ? (uint32_t)due : maxSteps;

    TIME.dynamicUpdate = count == 0;
    if (count != 0) {
        TIME.lastNonDynamic = TIME.dynamicTime;
        fireSteps(count);
    }
    return count;
}

void timeUpdate(void) {
    const uint64_t due = takeDueSteps();

    /* At most one further step stays owed, so no fast-forward follows a stall. */
    if (due > 1) banked = step;
    fireUpTo(due, 1);
}

uint32_t timeUpdateMulti(uint32_t maxSteps) {
    return fireUpTo(takeDueSteps(), maxSteps);
}

uint32_t timeGetAlphaQ16(void) {
    return step >> 32 ? dusk_share(banked, step) : dusk_share(banked << 32, step << 32);
}

uint64_t timeGetDynamicNanoseconds(void) {
    return dusk_scale(totalTicks, tickRate.denominator * 1000000000, 0, tickRate.numerator);
}

#else

void timeUpdate(void) {
    fireSteps(1);
}

uint32_t timeUpdateMulti(uint32_t maxSteps) {
    fireSteps(maxSteps != 0);
    return maxSteps != 0;
}

uint32_t timeGetAlphaQ16(void) {
    return 0;
}

uint64_t timeGetDynamicNanoseconds(void) {
    return timeGetNanoseconds();
}

#endif

float_t timeGetAlpha(void) {
    return (float_t)timeGetAlphaQ16() / 65536;
}

dusktimeepoch_t timeGetEpoch(void) {
    dusktimeepoch_t epoch = {DUSK_TIME_EPOCH_INVALID, 0.0, DUSK_TIME_EPOCH_INVALID};
    dusktimecalendar_t now = {0, 0, 0, false};

    if (sizeof(double_t) >= 8 && timeReadCalendarPlatform(&now)) {
        epoch.time = timeCalendarToSeconds(&now);
        epoch.timeZone = (double_t)now.zone;
        epoch.offsetTime = epoch.time + epoch.timeZone;
    }
    return epoch;
}

bool_t timeEpochReadSeconds(int64_t *localSeconds, int32_t *zone) {
    dusktimecalendar_t now = {0, 0, 0, false};

    if (!timeReadCalendarPlatform(&now)) return false;
    *localSeconds = now.seconds + now.zone;
    *zone = now.zone;
    return true;
}
