#pragma once
#include "core.h"
#include "multiply_divide.c"

/* ---- Wide arithmetic ------------------------------------------------------------------------ */

#define DUSK_TIME_SECOND UINT32_C(1000000000)

static uint64_t dusk_add_or_max(uint64_t a, uint64_t b) {
    return a > UINT64_MAX - b ? UINT64_MAX : a + b;
}
