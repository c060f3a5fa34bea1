#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* ---- Linkage -------------------------------------------------------------------------------- */

#ifndef DUSK_TIME_API
#if defined(DUSK_TIME_STATIC) && defined(__GNUC__)
#define DUSK_TIME_API static __attribute__((unused))
#elif defined(DUSK_TIME_STATIC)
#define DUSK_TIME_API static
#elif defined(DUSK_TIME_SHARED) && defined(_WIN32) && defined(DUSK_TIME_IMPLEMENTATION)
#define DUSK_TIME_API __declspec(dllexport)
#elif defined(DUSK_TIME_SHARED) && defined(_WIN32)
#define DUSK_TIME_API __declspec(dllimport)
#elif defined(DUSK_TIME_SHARED) && defined(__GNUC__)
#define DUSK_TIME_API __attribute__((visibility("default")))
#else
#define DUSK_TIME_API
#endif
#endif

/* ---- Results and rates ---------------------------------------------------------------------- */

/* What a function that can fail returns. A failure changes nothing, except in setting up a loop. */
typedef enum {
    DUSK_OK,
    DUSK_MISSING,      /* the platform has no such clock, or there is no save */
    DUSK_FAILED,       /* the clock gave no reading, or garbage */
    DUSK_OUT_OF_RANGE, /* an argument or a result is beyond its limits */
    DUSK_NO_ROOM,      /* a queue is full, or a buffer is too short */
    DUSK_DAMAGED,      /* a save is cut, changed, impossible, or of another kind of part */
    DUSK_NEWER         /* a save is from a later release */
} dusk_status;

/* numerator / denominator hertz. A counter's terms are from 1 to 10^10, and from 1 to 10^6. */
typedef struct {
    uint64_t numerator;
    uint64_t denominator;
} dusk_rate;
