/* A game's time code in C and nothing else, to be measured and never run. */

#include "dusk_time.h"

volatile uint32_t steps;

int main(void) {
  static dusk_loop loop;

  dusk_loop_init(&loop, 60000, 1001);
  for (;;) {
    dusk_loop_frame(&loop);
    steps = dusk_loop_take_steps(&loop);
  }
}
