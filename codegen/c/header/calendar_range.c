#pragma once
#include <stdbool.h>
#include <stdint.h>

/* So many seconds are out of range from any epoch, yet safe to compute with. */
#define DUSK_TIME_BEYOND_ANY_DATE INT64_C(2000000000000)

/* Whether so many seconds from 1970 are in the years -9999 to 9999. */
static bool dusk_civil_in_range(int64_t seconds) {
    return seconds >= -INT64_C(377705116800) && seconds <= INT64_C(253402300799);
}
