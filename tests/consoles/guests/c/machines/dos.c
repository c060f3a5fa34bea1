/* A .COM program: start-up, the VGA's retrace, and a `uclock` that counts as DJGPP's does. */

#include "machine.h"

#define TIMER_COUNT 0x40
#define TIMER_COMMAND 0x43
#define VGA_STATUS 0x3DA
#define IN_RETRACE 8
#define BIOS_TICKS_IN_A_DAY 0x1800B0

__asm__(".pushsection .start, \"ax\"\n"
        ".global _start\n"
        "_start:\n"
        "  movzwl %sp, %esp\n"
        "  pushw $0x40\n" /* the BIOS's data */
        "  popw %fs\n"
        "  calll boot\n"
        "  movw $0x4C00, %ax\n"
        "  int $0x21\n"
        ".popsection");

static uint8_t readPort(uint16_t port) {
  uint8_t value;
  __asm__ volatile("inb %1, %0" : "=a"(value) : "d"(port));
  return value;
}

static void writePort(uint16_t port, uint8_t value) {
  __asm__ volatile("outb %0, %1" : : "a"(value), "d"(port));
}

void reportPrint(const char *text) {
  for (; *text; text++) {
    uint16_t printCharacter = 0x0200;
    __asm__ volatile("int $0x21" : "+a"(printCharacter) : "d"(*text) : "cc");
  }
}

void machineWaitForFrame(void) {
  while (readPort(VGA_STATUS) & IN_RETRACE) {}
  while (!(readPort(VGA_STATUS) & IN_RETRACE)) {}
}

static uint32_t timerWraps(void) {
  uint32_t wraps;
  __asm__ volatile("movl %%fs:0x6C, %0" : "=r"(wraps));
  return wraps;
}

/* The timer's count, under the BIOS's count of its wraps, which starts again at midnight. */
int64_t uclock(void) {
  static uint32_t days, latest;
  uint32_t wraps, left;
  do {
    wraps = timerWraps();
    writePort(TIMER_COMMAND, 0); /* latch */
    left = readPort(TIMER_COUNT);
    left |= (uint32_t)readPort(TIMER_COUNT) << 8;
  } while (wraps != timerWraps());
  days += wraps < latest;
  latest = wraps;
  return ((int64_t)days * BIOS_TICKS_IN_A_DAY + wraps) << 16 | (0xFFFF - left);
}

void boot(void) {
  /* Mode 2 counts down once in a period. The BIOS's mode 3 does so twice. */
  writePort(TIMER_COMMAND, 0x34);
  writePort(TIMER_COUNT, 0);
  writePort(TIMER_COUNT, 0);
  /* The new mode holds from the next wrap. */
  for (const uint32_t wraps = timerWraps(); timerWraps() == wraps;) {}
  main();
  reportPrint("end-of-report\n");
}
