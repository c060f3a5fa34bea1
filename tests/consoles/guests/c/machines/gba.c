/* The Game Boy Advance, on mGBA. Its start-up code is the Rust guest's, with `main` renamed. */

#include "machine.h"

#define DISPLAY_STATUS REGISTER(uint16_t, 0x04000004)
#define INTERRUPTS_ENABLED REGISTER(uint16_t, 0x04000200)
#define INTERRUPTS_RAISED REGISTER(uint16_t, 0x04000202)
#define WAIT_STATES REGISTER(uint16_t, 0x04000204)
#define DEBUG_TEXT(index) REGISTER(char, 0x04FFF600 + (index))
#define DEBUG_SEND REGISTER(uint16_t, 0x04FFF700)
#define DEBUG_ENABLE REGISTER(uint16_t, 0x04FFF780)

void reportPrint(const char *text) {
  static uint32_t length;

  for (; *text; text++) {
    if (*text == '\n') {
      DEBUG_SEND = 0x103;
      length = 0;
    } else if (length < 255) {
      DEBUG_TEXT(length++) = *text;
    }
  }
}

/* The master enable stays off, so the interrupt ends the halt and calls no handler. */
void machineWaitForFrame(void) {
  DISPLAY_STATUS = 1 << 3;
  INTERRUPTS_ENABLED = 1;
  INTERRUPTS_RAISED = 1;
  __asm__ volatile("swi 2" ::: "r0", "r1", "r2", "r3", "memory");
}

void boot(void) {
  DEBUG_ENABLE = 0xC0DE;
  WAIT_STATES = 0x4317; /* 3/1 with prefetch, as commercial cartridges set */
  main();
  reportPrint("end-of-report\n");
  for (;;) machineWaitForFrame();
}
