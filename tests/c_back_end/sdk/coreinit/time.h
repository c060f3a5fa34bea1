/* Stands in for wut's header. */
#pragma once
#include <stdint.h>

typedef int64_t OSTime;

OSTime OSGetTime(void);
OSTime OSGetSystemTime(void);
