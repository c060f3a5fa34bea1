/* The header's loop, a timer, a save and the self-check, against the frames of a machine. */

#define DUSK_TIME_IMPLEMENTATION
#include "dusk_time.h"

#include "machines/machine.h"
#include "report.h"

static void print(const char *line, void *user) {
  (void)user;
  reportPrint(line);
  reportPrint("\n");
}

static void waitForFrame(void *user) {
  (void)user;
  machineWaitForFrame();
}

/* The second half of the frames run at half speed, in a loop that has loaded the first one's save. */
static void play(dusk_loop *loop) {
  static unsigned char memory[DUSK_LOOP_BYTES];
  dusk_timer blink;
  int64_t steps = 0, blinks = 0, failures = 0;

  dusk_timer_repeating(&blink, dusk_length_from_millis(250));
  /* A loop's first frame works out the display's period, and a slow machine misses a blank. */
  dusk_loop_set_paused(loop, true);
  dusk_loop_frame(loop);
  dusk_loop_set_paused(loop, false);
  /* The first wait may begin inside a vertical blank, and end early. */
  machineWaitForFrame();
  machineWaitForFrame();
  dusk_loop_resync(loop);
  for (int32_t frame = 0; frame < 2 * FRAMES; frame++) {
    if (frame == FRAMES) {
      reportNumber("nanos", (int64_t)dusk_loop_elapsed_nanos(loop));
      reportNumber("refresh_nanos", dusk_loop_refresh_nanos(loop));
      failures += dusk_loop_save(loop, memory, sizeof memory) != DUSK_OK;
      failures += dusk_loop_init(loop, 1, 1) != DUSK_OK;
      dusk_loop_frame(loop);
      failures += dusk_loop_load(loop, memory, sizeof memory) != DUSK_OK;
      dusk_loop_set_scale(loop, 1, 2);
      machineWaitForFrame();
      dusk_loop_resync(loop);
    }
    machineWaitForFrame();
    dusk_loop_frame(loop);
    for (uint32_t due = dusk_loop_take_steps(loop); due != 0; due--, steps++) {
      blinks += dusk_timer_advance(&blink, dusk_loop_step(loop));
    }
    failures += dusk_loop_clock_failed(loop);
  }
  reportNumber("frames", FRAMES);
  reportNumber("game_nanos", (int64_t)dusk_loop_elapsed_nanos(loop));
  reportNumber("steps", steps);
  reportNumber("blinks", blinks);
  reportNumber("failures", failures);
}

int main(void) {
  static dusk_loop loop;
  dusk_check check;

  reportText("platform", dusk_platform_name());
  dusk_loop_init_paced(&loop, 60, 1);
  play(&loop);
  dusk_check_against_frames(&check, FRAME_HZ_NUMERATOR, FRAME_HZ_DENOMINATOR, 120, waitForFrame);
#ifdef EXPECTED_DATE
  check.has_expected_date = true;
  check.expected_date = EXPECTED_DATE;
#endif
  reportText("self_check", dusk_check_run(&check, print, NULL) ? "passed" : "failed");
  return 0;
}
