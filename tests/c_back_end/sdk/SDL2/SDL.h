/* Stands in for SDL 2's SDL_timer.h. */
#pragma once
#include <stdint.h>

typedef uint64_t Uint64;

Uint64 SDL_GetTicks64(void);
