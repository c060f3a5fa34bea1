/* A sketch with the header's loop. The Arduino builder puts Arduino.h first, as here. */

#include <Arduino.h>

#define DUSK_TIME_IMPLEMENTATION
#include "dusk_time.h"

extern "C" {
#include "report.h"

/* The core's count of timer 0's overflows, each of which is 1,024 us at 16 MHz. */
extern volatile unsigned long timer0_overflow_count;

void reportPrint(const char *text) {
  while (*text) GPIOR1 = (uint8_t)*text++;
}
}

/* The simulator notes its cycles at each of these. */
enum { FIRST_FRAME, LAST_FRAME, BEFORE_SLEEP, AFTER_SLEEP };

static dusk_loop game;

void setup() {
  /* So that micros() wraps a second from now. */
  noInterrupts();
  timer0_overflow_count = UINT32_MAX / 1024 - 1000;
  interrupts();
  const unsigned long firstMicros = micros();

  dusk_loop_init(&game, 60, 1);
  GPIOR2 = FIRST_FRAME;
  dusk_loop_frame(&game);
  const uint64_t firstNanos = dusk_loop_elapsed_nanos(&game);
  dusk_loop_take_steps(&game);
  const uint64_t firstSteps = dusk_loop_step_count(&game);

  dusk_loop_set_frame_cap(&game, CAP, 1);
  for (int frame = 0; frame < FRAMES; frame++) {
    dusk_loop_frame(&game);
    dusk_loop_take_steps(&game);
  }
  /* With no cap, this frame reads the counter as soon after its mark as the first did. */
  dusk_loop_set_frame_cap(&game, 0, 1);
  GPIOR2 = LAST_FRAME;
  dusk_loop_frame(&game);
  dusk_loop_take_steps(&game);

  GPIOR2 = BEFORE_SLEEP;
  dusk_platform_sleep(UINT32_C(50000000));
  GPIOR2 = AFTER_SLEEP;

  reportText("platform", dusk_platform_name());
  reportNumber("wrapped", micros() < firstMicros);
  reportNumber("nanos", (int64_t)(dusk_loop_elapsed_nanos(&game) - firstNanos));
  reportNumber("steps", (int64_t)(dusk_loop_step_count(&game) - firstSteps));
  reportPrint("end-of-report\n");
}

void loop() {}
