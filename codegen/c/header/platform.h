#pragma once
#include "core.h"
#include "epoch.h"

/* ---- The platform's hooks ------------------------------------------------------------------- */

/*
 * All the rest is built on these. They keep no readings, so any number of clocks can share them.
 * With DUSK_TIME_CUSTOM_PLATFORM they are left out, and you define them yourself.
 */

/* The name of the platform that was chosen. */
DUSK_TIME_API const char *dusk_platform_name(void);

/* Starts the counter, and leaves one that is running alone. It fails if there is none. */
DUSK_TIME_API bool dusk_platform_start(void);

/* The rate of a counter that has been started. */
DUSK_TIME_API bool dusk_platform_rate(dusk_rate *rate);

/* The counter wraps after this many bits, from 1 to 64. It is 0 if there is no counter. */
DUSK_TIME_API unsigned dusk_platform_bits(void);

/* Reads the counter, as a count that goes up. Bits beyond its width mean nothing. */
DUSK_TIME_API bool dusk_platform_read(uint64_t *count);

/* Whether the counter needed starting, so that other code may stop it again. */
DUSK_TIME_API bool dusk_platform_can_stop(void);

/*
 * Reads the video mode, and gives the display's exact rate in it. It fails if there is no display,
 * or the mode is unknown. A custom platform writes it only if it defines DUSK_TIME_HAS_DISPLAY.
 */
DUSK_TIME_API bool dusk_platform_refresh_rate(dusk_rate *rate);

/* Sleeps for about this long. With no way to sleep, it returns at once. */
DUSK_TIME_API void dusk_platform_sleep(uint64_t nanoseconds);

/* Reads the calendar clock, and the zone at that instant. */
DUSK_TIME_API dusk_status dusk_platform_date(dusk_date *date);

/*
 * Hands over the host's table of functions, on a platform that calls through one. Do this first:
 * until then, those hooks fail. Elsewhere it does nothing. A custom platform doesn't need it.
 */
#if !defined(DUSK_TIME_CUSTOM_PLATFORM) || !defined(DUSK_TIME_STATIC)
DUSK_TIME_API void dusk_platform_set_table(const void *table);
#endif
