/* The PlayStation: start-up in place of a BIOS, the vertical blank, and debug output. */

#include "machine.h"

#define INTERRUPTS_RAISED REGISTER(uint32_t, 0x1F801070)
#define INTERRUPTS_ENABLED REGISTER(uint32_t, 0x1F801074)
#define GPU_CONTROL REGISTER(uint32_t, 0x1F801814)

#ifdef PAL
#define SET_DISPLAY_MODE 0x08000009 /* 320 pixels wide, not interlaced */
#else
#define SET_DISPLAY_MODE 0x08000001
#endif

/* These first words run from the BIOS's ROM, and copy the program from further on in it. */
__asm__(".pushsection .start, \"ax\"\n"
        ".global _start\n"
        "_start:\n"
        "  li $8, 0xBFC10000\n"
        "  la $9, __origin\n"
        "  la $10, __image_end\n"
        "1:\n"
        "  lw $11, 0($8)\n"
        "  sw $11, 0($9)\n"
        "  addiu $8, 4\n"
        "  addiu $9, 4\n"
        "  bne $9, $10, 1b\n"
        "  la $sp, __stack_top - 16\n"
        "  la $8, boot\n"
        "  jr $8\n"
        "biosPutchar:\n"
        "  li $9, 0x3D\n"
        "  li $10, 0xB0\n"
        "  jr $10\n"
        ".popsection");

void biosPutchar(int character);

void reportPrint(const char *text) {
  while (*text) biosPutchar(*text++);
}

void machineWaitForFrame(void) {
  INTERRUPTS_RAISED = ~1u;
  while (!(INTERRUPTS_RAISED & 1)) {}
}

void boot(void) {
  /* The emulator prints when a BIOS call arrives at 0xB0, so that need only return. */
  REGISTER(uint32_t, 0xA00000B0) = 0x03E00008; /* jr $ra */
  REGISTER(uint32_t, 0xA00000B4) = 0;
  INTERRUPTS_ENABLED = 0;
  GPU_CONTROL = 0; /* reset */
  GPU_CONTROL = SET_DISPLAY_MODE;
  main();
  reportPrint("end-of-report\n");
  for (;;) machineWaitForFrame();
}
