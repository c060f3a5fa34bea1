#include "time.h"

#include "time/timeplatform.h"

#include "../header/multiply_divide.c"

/* The preprocessor can't test a float, so a step that is out of range divides by zero here. */
#define STEP_MUST_BE_FROM_1_MICROSECOND_TO_100_SECONDS \
    ((DUSK_TIME_STEP_NUMERATOR) >= 1 && (DUSK_TIME_STEP_NUMERATOR) <= 100000000)

#define STEP_NUMERATOR \
    ((uint64_t)((DUSK_TIME_STEP_NUMERATOR) / STEP_MUST_BE_FROM_1_MICROSECOND_TO_100_SECONDS))
#define STEP_SECONDS \
    ((float_t)((double_t)(DUSK_TIME_STEP_NUMERATOR) / (double_t)(DUSK_TIME_STEP_DENOMINATOR)))

/* Marks what only a change of video mode changes. */
#ifdef DUSK_TIME_STEP_FROM_DISPLAY
#define PER_MODE
#else
#define PER_MODE const
#endif

static PER_MODE uint64_t stepNumerator = STEP_NUMERATOR;
static PER_MODE uint64_t stepDenominator = DUSK_TIME_STEP_DENOMINATOR;
static PER_MODE float_t stepSeconds = STEP_SECONDS;

/* A time that was counted in earlier modes, at other rates. A compiler drops a sum with -0.0. */
typedef struct {
    uint64_t nanoseconds;
    double_t seconds;
} earliertime_t;

static PER_MODE uint64_t earlierSteps = 0;
static PER_MODE earliertime_t earlierGameTime = {0, -0.0};

dusktime_t TIME = {.delta = STEP_SECONDS};

static double_t toSeconds(uint64_t count, uint64_t numerator, uint64_t denominator) {
    return (double_t)count * (double_t)numerator / (double_t)denominator;
}

static uint64_t steps;

static double_t gameSeconds(void) {
    return earlierGameTime.seconds + toSeconds(steps - earlierSteps, stepNumerator, stepDenominator);
}

static void fireSteps(uint32_t count) {
    steps += count;
    TIME.delta = stepSeconds;
    TIME.time = (float_t)gameSeconds();
}

uint64_t timeGetSteps(void) {
    return steps;
}

uint64_t timeGetNanoseconds(void) {
    return earlierGameTime.nanoseconds +
           dusk_scale(steps - earlierSteps, stepNumerator * 1000000000, 0, stepDenominator);
}

#ifdef DUSK_TIME_STEP_FROM_DISPLAY

/*
 * Counts off the steps or ticks that have passed, at this rate. It is true at first, and then three
 * times a second, since on some machines a read of the video mode has side effects.
 */
static bool isTimeToReadMode(uint64_t passed, uint64_t numerator, uint64_t denominator) {
    static uint64_t left;

    if (passed < left) {
        left -= passed;
        return false;
    }
    left = numerator / denominator / 3 + 1;
    return true;
}

/* Makes a step one refresh, or the configured step in an unknown mode. True if that changes it. */
static bool takeStepFromDisplay(void) {
    const dusktimerate_t configured = {DUSK_TIME_STEP_DENOMINATOR, STEP_NUMERATOR};
    dusktimerate_t rate = configured;

    if (!timeGetRefreshRatePlatform(&rate)) rate = configured;
    if (rate.denominator == stepNumerator && rate.numerator == stepDenominator) return false;

    earlierGameTime.nanoseconds = timeGetNanoseconds();
    earlierGameTime.seconds = gameSeconds();
    earlierSteps = steps;
    stepNumerator = rate.denominator;
    stepDenominator = rate.numerator;
    TIME.delta = stepSeconds = (float_t)toSeconds(1, stepNumerator, stepDenominator);
    return true;
}

#endif

#ifdef DUSK_TIME_DYNAMIC

#include "../header/share.c"

/*
 * The time towards the next step, and the length of a step. They count a unit that makes both a
 * tick and a step whole, so that nothing is rounded.
 */
static uint64_t banked, step = 1;
static uint64_t totalTicks; /* in this mode */
static dusktimerate_t tickRate = {1, 1};
static PER_MODE earliertime_t earlierRealTime = {0, -0.0};

static double_t realSeconds(void) {
    return earlierRealTime.seconds + toSeconds(totalTicks, tickRate.denominator, tickRate.numerator);
}

static void followDisplay(uint64_t elapsed) {
#ifdef DUSK_TIME_STEP_FROM_DISPLAY
    if (!isTimeToReadMode(elapsed, tickRate.numerator, tickRate.denominator)) return;
    if (!takeStepFromDisplay()) return;

    earlierRealTime.nanoseconds = timeGetDynamicNanoseconds();
    earlierRealTime.seconds = realSeconds();
    totalTicks = 0;
    timeUpdateTickRatePlatform();
    tickRate = timeGetTickRatePlatform();
    /* The new step is as far along as the old one was. */
    banked = dusk_scale(banked, tickRate.numerator * stepNumerator, 0, step);
#else
    (void)elapsed;
#endif
}

/* Samples the counter, and returns the steps that fell due. */
static uint64_t takeDueSteps(void) {
    timeTickPlatform();
    const uint64_t elapsed = timeGetElapsedTicksPlatform();

    tickRate = timeGetTickRatePlatform();
    followDisplay(elapsed);
    totalTicks += elapsed;
    TIME.dynamicDelta = (float_t)toSeconds(elapsed, tickRate.denominator, tickRate.numerator);
    TIME.dynamicTime = (float_t)realSeconds();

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
    return earlierRealTime.nanoseconds +
           dusk_scale(totalTicks, tickRate.denominator * 1000000000, 0, tickRate.numerator);
}

#else

void timeUpdate(void) {
    (void)timeUpdateMulti(1);
}

uint32_t timeUpdateMulti(uint32_t maxSteps) {
#ifdef DUSK_TIME_STEP_FROM_DISPLAY
    if (isTimeToReadMode(1, stepDenominator, stepNumerator)) (void)takeStepFromDisplay();
#endif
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
