/* Stands in for KallistiOS's header. */
#pragma once
#include <stdint.h>

uint64_t timer_us_gettime64(void);
