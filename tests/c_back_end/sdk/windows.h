/* Stands in for mingw-w64's profileapi.h, sysinfoapi.h, fileapi.h, synchapi.h and handleapi.h. */
#pragma once
#include <stdint.h>

/* The real header takes these words, so generated code must not use them. */
#define near
#define far
#define small char
#define interface struct
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))

typedef int BOOL;

typedef union {
    struct {
        uint32_t LowPart;
        int32_t HighPart;
    } u;
    long long QuadPart;
} LARGE_INTEGER;

typedef struct {
    uint32_t dwLowDateTime, dwHighDateTime;
} FILETIME;

BOOL QueryPerformanceCounter(LARGE_INTEGER *count);
BOOL QueryPerformanceFrequency(LARGE_INTEGER *hertz);
void GetSystemTimePreciseAsFileTime(FILETIME *now);
void GetSystemTimeAsFileTime(FILETIME *now);
BOOL FileTimeToLocalFileTime(const FILETIME *utc, FILETIME *local);
void Sleep(uint32_t milliseconds);
void *CreateWaitableTimerExW(void *attributes, const uint16_t *name, uint32_t flags, uint32_t access);
BOOL SetWaitableTimer(void *timer, const LARGE_INTEGER *due, int32_t period,
                      void (*routine)(void *, uint32_t, uint32_t), void *argument, BOOL resume);
uint32_t WaitForSingleObject(void *handle, uint32_t milliseconds);
BOOL CloseHandle(void *handle);
