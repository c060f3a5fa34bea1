/* Stands in for libdragon's header. */
#pragma once
#include <stdint.h>

uint64_t get_ticks(void);
