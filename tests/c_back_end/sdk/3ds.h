/* Stands in for libctru's svc.h and os.h. */
#pragma once
#include <stdint.h>

typedef uint64_t u64;

u64 svcGetSystemTick(void);
u64 osGetTime(void);
void svcSleepThread(int64_t nanoseconds);
