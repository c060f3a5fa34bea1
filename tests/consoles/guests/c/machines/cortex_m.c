/* Arm's MPS2 board with a Cortex-M3: start-up, its serial port and its 100 Hz counter. */

#include "machine.h"

#define SERIAL_DATA REGISTER(uint32_t, 0x40004000)
#define SERIAL_CONTROL REGISTER(uint32_t, 0x40004008)
#define SERIAL_DIVIDER REGISTER(uint32_t, 0x40004010)
#define HUNDREDTHS REGISTER(uint32_t, 0x40028014)

/* As a chip's CMSIS start-up file defines it. */
uint32_t SystemCoreClock = 25000000;

__asm__(".pushsection .start, \"ax\"\n"
        "  .word __stack_top, _start\n"
        ".popsection");

void reportPrint(const char *text) {
  while (*text) SERIAL_DATA = (uint8_t)*text++;
}

void machineWaitForFrame(void) {
  for (const uint32_t frame = HUNDREDTHS; HUNDREDTHS == frame;) {}
}

void _start(void) {
  SERIAL_DIVIDER = 16;
  SERIAL_CONTROL = 1; /* transmit */
  main();
  reportPrint("end-of-report\n");
  for (;;) __asm__ volatile("wfi");
}
