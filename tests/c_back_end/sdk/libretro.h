/* Stands in for libretro's header. */
#pragma once
#include <stdint.h>

struct retro_perf_callback {
    int64_t (*get_time_usec)(void);
    uint64_t (*get_cpu_features)(void);
};
