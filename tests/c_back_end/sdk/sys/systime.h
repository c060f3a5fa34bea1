/* Stands in for PSL1GHT's header. */
#pragma once
#include <stdint.h>

int32_t sysGetCurrentTime(uint64_t *seconds, uint64_t *nanoseconds);
int32_t sysUsleep(uint32_t microseconds);
