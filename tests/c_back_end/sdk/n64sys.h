/* Stands in for libdragon's header. There, a variable tells an iQue from an N64. */
#pragma once
#include <stdint.h>

#ifdef SDK_IS_IQUE
#define TICKS_PER_SECOND 72000000
#else
#define TICKS_PER_SECOND 46875000
#endif

uint64_t get_ticks(void);
