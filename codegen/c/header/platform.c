#pragma once
#include "platform.h"

/* ---- The hooks, from what the chosen platform has ------------------------------------------- */

#ifndef DUSK_TIME_CUSTOM_PLATFORM

const char *dusk_platform_name(void) {
    return DUSK_TIME_NAME;
}

#ifdef DUSK_TIME_BITS

bool dusk_platform_start(void) {
#ifdef DUSK_TIME_HAS_START
    return dusk_hook_start();
#else
    return true;
#endif
}

bool dusk_platform_rate(dusk_rate *rate) {
#ifdef DUSK_TIME_HZ_NUMERATOR
    rate->numerator = DUSK_TIME_HZ_NUMERATOR;
    rate->denominator = DUSK_TIME_HZ_DENOMINATOR;
    return true;
#else
    return dusk_hook_find_tick_rate(rate);
#endif
}

unsigned dusk_platform_bits(void) {
    return DUSK_TIME_BITS;
}

bool dusk_platform_read(uint64_t *count) {
    return dusk_hook_count(count);
}

#else

bool dusk_platform_start(void) {
    return false;
}

bool dusk_platform_rate(dusk_rate *rate) {
    (void)rate;
    return false;
}

unsigned dusk_platform_bits(void) {
    return 0;
}

bool dusk_platform_read(uint64_t *count) {
    (void)count;
    return false;
}

#endif

bool dusk_platform_can_stop(void) {
#ifdef DUSK_TIME_HAS_START
    return true;
#else
    return false;
#endif
}

void dusk_platform_sleep(uint64_t nanoseconds) {
#ifdef DUSK_TIME_HAS_TIMER
    if (dusk_hook_sleep_on_timer(nanoseconds)) return;
#endif
#ifdef DUSK_TIME_HAS_SLEEP
    dusk_hook_sleep(nanoseconds);
#else
    (void)nanoseconds;
#endif
}

dusk_status dusk_platform_date(dusk_date *date) {
#ifdef DUSK_TIME_HAS_CALENDAR
    bool was_read = false;

    if (dusk_hook_calendar(date, &was_read)) return DUSK_OK;
    return was_read ? DUSK_OUT_OF_RANGE : DUSK_FAILED;
#else
    (void)date;
    return DUSK_MISSING;
#endif
}

void dusk_platform_set_table(const void *table) {
#ifdef DUSK_TIME_HAS_TABLE
    dusk_hook_table = table;
#else
    (void)table;
#endif
}

#endif

#ifndef DUSK_TIME_HAS_DISPLAY

bool dusk_platform_refresh_rate(dusk_rate *rate) {
    (void)rate;
    return false;
}

#elif !defined(DUSK_TIME_CUSTOM_PLATFORM)

bool dusk_platform_refresh_rate(dusk_rate *rate) {
#ifdef DUSK_TIME_REFRESH_NUMERATOR
    rate->numerator = DUSK_TIME_REFRESH_NUMERATOR;
    rate->denominator = DUSK_TIME_REFRESH_DENOMINATOR;
    return true;
#else
    return dusk_hook_find_display_rate(rate);
#endif
}

#endif
