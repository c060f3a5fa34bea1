/* Stands in for pspsdk's header. */
#pragma once
#include <stdint.h>

typedef int64_t SceInt64;

SceInt64 sceKernelGetSystemTimeWide(void);
int sceKernelDelayThread(unsigned microseconds);
