/* Stands in for ps2sdk's header. */
#pragma once
#include <stdint.h>

uint64_t GetTimerSystemTime(void);
