/*
 * <time.h> takes names such as `clock`, and hides POSIX from strict C99. On 64-bit Linux, where all
 * C libraries agree on these types, it is left out unless you have included it yourself.
 */
#if defined(__linux__) && defined(__LP64__) && defined(__GNUC__) && !defined(CLOCK_REALTIME)
typedef long dusk_hook_time;
typedef struct {
    long tv_sec, tv_nsec;
} dusk_hook_timespec;
typedef struct {
    int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
    long zone[2];
} dusk_hook_tm;
extern int dusk_hook_clock_gettime(int, dusk_hook_timespec *) __asm__("clock_gettime");
extern int dusk_hook_nanosleep(const dusk_hook_timespec *, void *) __asm__("nanosleep");
extern void *dusk_hook_localtime_r(const dusk_hook_time *, dusk_hook_tm *) __asm__("localtime_r");
extern void dusk_hook_tzset(void) __asm__("tzset");
#define DUSK_TIME_CLOCK(name, number_on_linux) number_on_linux
#else
struct timespec; /* some C libraries name it in a prototype before they declare it */
#include <time.h>
#ifndef CLOCK_REALTIME
#error "<time.h> hides its POSIX clocks: include dusk_time.h first, or use -std=gnu99 or later"
#endif
typedef time_t dusk_hook_time;
typedef struct timespec dusk_hook_timespec;
typedef struct tm dusk_hook_tm;
#define dusk_hook_clock_gettime clock_gettime
#define dusk_hook_nanosleep nanosleep
#define dusk_hook_localtime_r localtime_r
#define dusk_hook_tzset tzset
#define DUSK_TIME_CLOCK(name, number_on_linux) name
#endif
