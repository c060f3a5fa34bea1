/* The header's loop with a frame cap, and its self-check, on the real SDL3. */

#define DUSK_TIME_IMPLEMENTATION
#include "dusk_time.h"

#include <stdio.h>
#include <time.h>

#include "report.h"

enum { FRAMES = 200 };

void reportPrint(const char *text) { fputs(text, stdout); }

static void print(const char *line, void *user) {
  (void)user;
  puts(line);
}

static int64_t hostNanos(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int main(void) {
  dusk_loop loop;
  dusk_check check;

  /* The host's clock is read just outside, and just inside, the loop's first and last readings. */
  const int64_t before = hostNanos();
  dusk_loop_init(&loop, 60, 1);
  const int64_t first = hostNanos();
  dusk_loop_set_longest_frame(&loop, 60000);
  dusk_loop_set_frame_cap(&loop, 100, 1);
  for (int frame = 0; frame < FRAMES; frame++) dusk_loop_frame(&loop);
  dusk_loop_set_frame_cap(&loop, 0, 1);
  const int64_t last = hostNanos();
  dusk_loop_frame(&loop);
  reportNumber("outer_nanos", hostNanos() - before);
  reportNumber("inner_nanos", last - first);
  reportNumber("processor_nanos", (int64_t)clock() * (1000000000 / CLOCKS_PER_SEC));
  reportNumber("nanos", (int64_t)dusk_loop_elapsed_nanos(&loop));
  reportNumber("steps", dusk_loop_take_steps(&loop));
  reportText("platform", dusk_platform_name());

  dusk_check_against_calendar(&check, 1);
  reportText("self_check", dusk_check_run(&check, print, NULL) ? "passed" : "failed");
  puts("end-of-report");
  return 0;
}
