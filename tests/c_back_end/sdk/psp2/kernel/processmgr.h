/* Stands in for vitasdk's header. */
#pragma once
#include <stdint.h>

typedef uint64_t SceUInt64;

SceUInt64 sceKernelGetProcessTimeWide(void);
