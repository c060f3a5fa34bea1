/* A second of short frames on the generated C, as `real_time_loop` runs in Rust. */

#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <time.h>

#include "report.h"
#include "time/time.h"

void reportPrint(const char *text) { fputs(text, stdout); }

static int64_t referenceNanos(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int main(void) {
  const struct timespec frame = {.tv_nsec = 2000000};
  int64_t updates = 0, steps = 0;
  double overrun = 0;

  const int64_t beforeFirst = referenceNanos();
  timeUpdate();
  const int64_t afterFirst = referenceNanos();
  int64_t beforeLast = afterFirst;
  while (beforeLast - afterFirst < 1000000000) {
    nanosleep(&frame, NULL);
    beforeLast = referenceNanos();
    timeUpdate();
    updates++;
    steps += !TIME.dynamicUpdate;
    if (TIME.dynamicDelta > TIME.delta) overrun += TIME.dynamicDelta - TIME.delta;
  }
  const int64_t afterLast = referenceNanos();

  reportSeconds("nanos", TIME.dynamicTime);
  reportNumber("inner_nanos", beforeLast - afterFirst);
  reportNumber("outer_nanos", afterLast - beforeFirst);
  reportSeconds("overrun_nanos", overrun);
  reportNumber("updates", updates);
  reportNumber("steps", steps);
  reportDate();
  reportPrint("end-of-report\n");
  return 0;
}
