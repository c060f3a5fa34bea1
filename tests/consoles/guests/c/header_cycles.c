/* Counts the cycles of the header's frame on the GBA. The implementation is in a file of its own. */

#include "dusk_time.h"
#include "machines/machine.h"
#include "report.h"

#define TIMER_COUNT REGISTER(uint16_t, 0x04000100)
#define TIMER_CONTROL REGISTER(uint16_t, 0x04000102)

enum { FRAMES = 1000 };

static dusk_loop loop;

/* The clock is read up to a millisecond after each blank, so that a pacer has its work to do. */
static void measure(const char *mean, const char *worst) {
  uint32_t total = 0, most = 0, steps = 0, random = 1;

  for (int frame = 0; frame < FRAMES; frame++) {
    machineWaitForFrame();
    random = random * 1664525 + 1013904223;
    for (const uint16_t start = TIMER_COUNT; (uint16_t)(TIMER_COUNT - start) < random >> 18;) {}

    const uint16_t before = TIMER_COUNT;
    dusk_loop_frame(&loop);
    const uint32_t due = dusk_loop_take_steps(&loop);
    const uint16_t cycles = (uint16_t)(TIMER_COUNT - before);
    steps += due;
    total += cycles;
    if (cycles > most) most = cycles;
  }
  reportNumber(mean, steps > FRAMES / 2 ? (total + FRAMES - 1) / FRAMES : 0);
  reportNumber(worst, most);
}

int main(void) {
  TIMER_CONTROL = 0x80;
  dusk_loop_init(&loop, 60000, 1001);
  measure("plain_mean", "plain_worst");
  dusk_loop_set_scale(&loop, 731, 997);
  measure("scaled_mean", "scaled_worst");
  dusk_loop_init_paced(&loop, 60000, 1001);
  measure("paced_mean", "paced_worst");
  dusk_loop_set_display_lock(&loop, true);
  measure("locked_mean", "locked_worst");
  reportNumber("refresh_nanos", dusk_loop_refresh_nanos(&loop));
  reportNumber("state", sizeof loop);
  return 0;
}
