/* A game that waits for the real blank, with steps at the display's rate, after either init. */

#define DUSK_TIME_IMPLEMENTATION
#include "dusk_time.h"

#include "machines/machine.h"
#include "report.h"

int main(void) {
  static dusk_loop loops[2];
  dusk_rate rate = {60, 1};
  int64_t uneven = 0;

  dusk_platform_refresh_rate(&rate);
  reportNumber("refresh_numerator", (int64_t)rate.numerator);
  reportNumber("refresh_denominator", (int64_t)rate.denominator);
#ifdef STEP_NUMERATOR
  rate.numerator = STEP_NUMERATOR;
  rate.denominator = STEP_DENOMINATOR;
#endif
  dusk_loop_init(&loops[0], (uint32_t)rate.numerator, (uint32_t)rate.denominator);
  dusk_loop_init_paced(&loops[1], (uint32_t)rate.numerator, (uint32_t)rate.denominator);
  for (int frame = 1; frame <= FRAMES; frame++) {
    machineWaitForFrame();
    for (int which = 0; which < 2; which++) {
      dusk_loop_frame(&loops[which]);
      uneven += dusk_loop_take_steps(&loops[which]) != 1 && frame >= 3;
    }
  }
  reportNumber("frames", FRAMES);
  reportNumber("uneven_frames", uneven);
  return 0;
}
