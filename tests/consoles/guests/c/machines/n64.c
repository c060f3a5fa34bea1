/* The N64: start-up, the video interrupt, and a `get_ticks` that counts as libdragon's does. */

#include "machine.h"

/* An address is sign-extended in the processor's 64-bit registers. */
#define WORD(address) (*(volatile uint32_t *)(intptr_t)(int32_t)(address))
#define INTERRUPTS_RAISED WORD(0xA4300008)
#define VIDEO_INTERRUPT 8
#define VIDEO_CONTROL WORD(0xA4400000)
#define VIDEO_INTERRUPT_LINE WORD(0xA440000C)
#define VIDEO_CURRENT_LINE WORD(0xA4400010)
#define VIDEO_LAST_HALF_LINE WORD(0xA4400018)

/* drivers/mupen64plus.c prints what appears here. */
static volatile char *reportEnd = (volatile char *)(intptr_t)(int32_t)0xA0300000;

/* The console runs these first words from elsewhere. They copy the program from the cartridge. */
__asm__(".pushsection .start, \"ax\"\n"
        ".global _start\n"
        "_start:\n"
        "  li $8, 0xB0000040\n"
        "  la $9, __origin\n"
        "  la $10, __image_end\n"
        "1:\n"
        "  lw $11, 0($8)\n"
        "  sw $11, 0($9)\n"
        "  addiu $8, 4\n"
        "  addiu $9, 4\n"
        "  bne $9, $10, 1b\n"
        "  la $sp, __stack_top - 32\n"
        "  la $8, boot\n"
        "  jr $8\n"
        ".popsection");

void reportPrint(const char *text) {
  while (*text) *reportEnd++ = *text++;
}

void machineWaitForFrame(void) {
  VIDEO_CURRENT_LINE = 0; /* clears the interrupt */
  while (!(INTERRUPTS_RAISED & VIDEO_INTERRUPT)) {}
}

static uint32_t readCount(void) {
  uint32_t count;
  __asm__ volatile("mfc0 %0, $9" : "=r"(count));
  return count;
}

uint64_t get_ticks(void) {
  static uint64_t total;
  return total += readCount() - (uint32_t)total;
}

void boot(void) {
  VIDEO_CONTROL = 2;
  VIDEO_INTERRUPT_LINE = 2;
  VIDEO_LAST_HALF_LINE = 525;
  /* The counter wraps two seconds from now, which is while the rate is measured. */
  __asm__ volatile("mtc0 %0, $9" : : "r"(-2 * 46875000));
  main();
  if (readCount() < 0x80000000) reportPrint("figure machine wrapped true\n");
  reportPrint("end-of-report\n");
  for (;;) machineWaitForFrame();
}
