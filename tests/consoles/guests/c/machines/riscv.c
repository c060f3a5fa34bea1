/* QEMU's `virt` board, with 32 or 64 bits: start-up, its serial port and its real-time clock. */

#include "machine.h"

#define SERIAL_DATA REGISTER(uint8_t, 0x10000000)
#define CLOCK_NANOS REGISTER(uint32_t, 0x00101000)
#define TIME_LOW REGISTER(uint32_t, 0x0200BFF8)
#define TIME_HIGH REGISTER(uint32_t, 0x0200BFFC)
#define FRAME_NANOS 10000000

/* The timebase-frequency in the board's device tree. */
const uint32_t dusk_timebase_hz = 10000000;

__asm__(".pushsection .start, \"ax\"\n"
        ".global _start\n"
        "_start:\n"
        "  lla sp, __stack_top\n"
        "  tail boot\n"
        ".popsection");

void reportPrint(const char *text) {
  while (*text) SERIAL_DATA = (uint8_t)*text++;
}

static uint32_t frameStart;

void machineWaitForFrame(void) {
  while (CLOCK_NANOS - frameStart >= FRAME_NANOS) frameStart += FRAME_NANOS;
  while (CLOCK_NANOS - frameStart < FRAME_NANOS) {}
}

void boot(void) {
  frameStart = CLOCK_NANOS;
  /* The low word rolls over two seconds from now, which is while the rate is measured. */
  TIME_LOW = 0 - 2 * dusk_timebase_hz;
  main();
  if (TIME_HIGH == 1) reportPrint("figure machine wrapped true\n");
  reportPrint("end-of-report\n");
  for (;;) __asm__ volatile("wfi");
}
