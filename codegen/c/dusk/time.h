/* The engine's clock. Call timeUpdate once a frame, and read TIME. */
#ifndef DUSK_TIME_RUNTIME_H
#define DUSK_TIME_RUNTIME_H

#include "timeepoch.h"

/*
 * The step is NUMERATOR / DENOMINATOR seconds. Define both for an exact step, such as 1 and 60.
 * If only DUSK_TIME_STEP is defined, the step is that, rounded to a microsecond.
 *
 * With DUSK_TIME_STEP_FROM_DISPLAY, that step serves only while the video mode is unknown. In any
 * other, a step is one refresh. TIME.delta is then its length, and DUSK_TIME_STEP is not.
 */
#if defined(DUSK_TIME_STEP_NUMERATOR) != defined(DUSK_TIME_STEP_DENOMINATOR)
#error "define both DUSK_TIME_STEP_NUMERATOR and DUSK_TIME_STEP_DENOMINATOR, or neither"
#elif defined(DUSK_TIME_STEP_NUMERATOR)
#if defined(DUSK_TIME_STEP)
#error "DUSK_TIME_STEP is derived from its NUMERATOR and DENOMINATOR: define it or them, not both"
#elif (DUSK_TIME_STEP_NUMERATOR) < 1 || (DUSK_TIME_STEP_NUMERATOR) > 100000000
#error "DUSK_TIME_STEP_NUMERATOR must be from 1 to 100,000,000"
#elif (DUSK_TIME_STEP_DENOMINATOR) < 1 || (DUSK_TIME_STEP_DENOMINATOR) > 10000000000
#error "DUSK_TIME_STEP_DENOMINATOR must be from 1 to 10,000,000,000"
#endif
#elif defined(DUSK_TIME_STEP)
#define DUSK_TIME_STEP_NUMERATOR ((int64_t)((double_t)(DUSK_TIME_STEP) * 1e6 + 0.5))
#define DUSK_TIME_STEP_DENOMINATOR 1000000
#else
#define DUSK_TIME_STEP_NUMERATOR 16
#define DUSK_TIME_STEP_DENOMINATOR 1000
#endif

#ifndef DUSK_TIME_STEP
#define DUSK_TIME_STEP \
    ((float_t)((double_t)(DUSK_TIME_STEP_NUMERATOR) / (double_t)(DUSK_TIME_STEP_DENOMINATOR)))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* All in seconds. Each is derived from an integer count, so rounding never adds up. */
typedef struct {
    float_t delta; /* the step, whether or not one fired */
    float_t time;  /* game time: all the steps so far */
#ifdef DUSK_TIME_DYNAMIC
    float_t lastNonDynamic; /* the dynamicTime at which the latest step fired */
    bool_t dynamicUpdate;   /* true if the latest update fired no step */
    float_t dynamicDelta;   /* the real time that the latest update measured */
    float_t dynamicTime;    /* all the real time measured */
#endif
} dusktime_t;

/* The two layouts have two symbols, so that files which disagree on the setting don't link. */
#if !defined(DUSK_TIME_DYNAMIC)
extern dusktime_t TIME;
#elif defined(__GNUC__)
/* Unlike a macro, this leaves alone any member or label that is also called TIME. */
extern dusktime_t TIME __asm__("TIME_built_with_DUSK_TIME_DYNAMIC");
#else
#define TIME TIME_built_with_DUSK_TIME_DYNAMIC
extern dusktime_t TIME;
#endif

/*
 * Starts a frame, and fires one step. With DUSK_TIME_DYNAMIC it measures real time, 0 in the
 * first call, and fires the step only if it is due.
 */
void timeUpdate(void);

/*
 * As timeUpdate, but fires all the steps that are due, and returns how many that is. The game then
 * runs at full speed at any frame rate. Steps beyond maxSteps are dropped.
 */
uint32_t timeUpdateMulti(uint32_t maxSteps);

/*
 * How far real time is towards the next step, for interpolation: from 0 up to 1, or from 0 to 65,535.
 * It is 0 without DUSK_TIME_DYNAMIC.
 */
float_t timeGetAlpha(void);
uint32_t timeGetAlphaQ16(void);

/*
 * The steps so far, and their exact length. Prefer these in a long game: after 73 hours, TIME.time
 * is too coarse to change with each step.
 */
uint64_t timeGetSteps(void);
uint64_t timeGetNanoseconds(void);

/* All the real time measured, exactly. Without DUSK_TIME_DYNAMIC, it is the game time. */
uint64_t timeGetDynamicNanoseconds(void);

#ifdef __cplusplus
}
#endif

#endif

/*
 * With this folder on the include path, <time.h> finds this file, so pass the search on. This is
 * outside the guard because the search can come here twice.
 */
#if (defined(__GNUC__) || defined(__clang__)) && __INCLUDE_LEVEL__ > 0
#pragma GCC system_header
#if defined(__has_include_next)
#if __has_include_next(<time.h>)
#include_next <time.h>
#endif
#elif __STDC_HOSTED__
#include_next <time.h>
#endif
#endif
