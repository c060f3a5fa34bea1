/* Stands in for ps2sdk's header. */
#pragma once
#include <stdint.h>

int32_t DelayThread(int32_t microseconds);
