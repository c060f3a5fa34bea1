/* The header's sleep on Windows, alone and from several threads, and its self-check. */

#define DUSK_TIME_IMPLEMENTATION
#include "dusk_time.h"

#include <stdio.h>
#include <winsock2.h>
#include <windows.h>

#include "report.h"

enum { THREADS = 4, SLEEPS = 100, SHORT_NANOS = 300000 };

void reportPrint(const char *text) { fputs(text, stdout); }

static void print(const char *line, void *user) {
  (void)user;
  puts(line);
}

static int64_t nanos(void) {
  LARGE_INTEGER count, hertz;
  QueryPerformanceCounter(&count);
  QueryPerformanceFrequency(&hertz);
  return (int64_t)((double)count.QuadPart * 1e9 / (double)hertz.QuadPart);
}

static DWORD WINAPI sleepOften(void *shortest) {
  *(int64_t *)shortest = INT64_MAX;
  for (int index = 0; index < SLEEPS; index++) {
    const int64_t before = nanos();
    dusk_platform_sleep(SHORT_NANOS);
    const int64_t slept = nanos() - before;
    if (slept < *(int64_t *)shortest) *(int64_t *)shortest = slept;
  }
  return 0;
}

/* Wine gives the lowest free handle, and has no count of them. */
static int64_t nextHandle(void) {
  const HANDLE event = CreateEventW(NULL, FALSE, FALSE, NULL);
  CloseHandle(event);
  return (int64_t)(intptr_t)event;
}

int main(void) {
  HANDLE threads[THREADS];
  int64_t shortest[THREADS], least = INT64_MAX;
  dusk_check check;

  const int64_t handle = nextHandle();
  for (int index = 0; index < THREADS; index++) {
    threads[index] = CreateThread(NULL, 0, sleepOften, &shortest[index], 0, NULL);
  }
  WaitForMultipleObjects(THREADS, threads, TRUE, INFINITE);
  for (int index = 0; index < THREADS; index++) {
    CloseHandle(threads[index]);
    if (shortest[index] < least) least = shortest[index];
  }
  reportNumber("short_sleep_nanos", least);

  /* The threads' own handles have left gaps, which a leak would fill. */
  sleepOften(&least);
  reportNumber("leaked_handles", (nextHandle() - handle) / 4);
  reportText("platform", dusk_platform_name());

  dusk_check_against_calendar(&check, 1);
  reportText("self_check", dusk_check_run(&check, print, NULL) ? "passed" : "failed");
  puts("end-of-report");
  return 0;
}
