/* Stands in for SDL 3's SDL_timer.h and SDL_time.h. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef int64_t SDL_Time;

typedef struct SDL_DateTime {
    int year, month, day, hour, minute, second, nanosecond, day_of_week, utc_offset;
} SDL_DateTime;

uint64_t SDL_GetTicksNS(void);
bool SDL_GetCurrentTime(SDL_Time *now);
bool SDL_TimeToDateTime(SDL_Time instant, SDL_DateTime *date, bool local);
void SDL_DelayNS(uint64_t nanoseconds);
