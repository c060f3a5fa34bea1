#include "time.h"

#include "time/timeplatform.h"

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

static void fireStep(void) {
    static uint64_t steps;

    steps++;
    TIME.delta = STEP_SECONDS;
    TIME.time = toSeconds(steps, stepNumerator, stepDenominator);
}

#ifdef DUSK_TIME_DYNAMIC

/* Counts in a unit that makes both a tick and a step whole, so that nothing is rounded. */
static bool stepIsDue(uint64_t elapsed, dusktimerate_t rate) {
    static uint64_t banked;
    const uint64_t tick = rate.denominator * stepDenominator;
    const uint64_t step = rate.numerator * stepNumerator;

    /* Two steps are all that can matter, and more could overflow. */
    banked += elapsed > 2 * step / tick ? 2 * step : elapsed * tick;
    if (banked < step) return false;

    /* At most one further step stays owed, so no fast-forward follows a stall. */
    banked -= step;
    if (banked > step) banked = step;
    return true;
}

void timeUpdate(void) {
    static uint64_t total;

    timeTickPlatform();
    const uint64_t elapsed = timeGetElapsedTicksPlatform();
    const dusktimerate_t rate = timeGetTickRatePlatform();

    total += elapsed;
    TIME.dynamicDelta = toSeconds(elapsed, rate.denominator, rate.numerator);
    TIME.dynamicTime = toSeconds(total, rate.denominator, rate.numerator);
    TIME.dynamicUpdate = !stepIsDue(elapsed, rate);
    if (TIME.dynamicUpdate) return;

    TIME.lastNonDynamic = TIME.dynamicTime;
    fireStep();
}

#else

void timeUpdate(void) {
    fireStep();
}

#endif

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
