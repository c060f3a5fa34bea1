/* The Mega Drive: start-up, a count of frames as SGDK keeps it, and BlastEm's debug output. */

#include "machine.h"

#define VIDEO_CONTROL REGISTER(uint16_t, 0xC00004)
#define Z80_BUS_REQUEST REGISTER(uint16_t, 0xA11100)
#define Z80_RESET REGISTER(uint16_t, 0xA11200)
#define SOUND_INDEX_AND_STATUS REGISTER(uint8_t, 0xA04000)
#define SOUND_DATA REGISTER(uint8_t, 0xA04001)

/* The sound chip's timer A overflows once in this many samples, of 1,008 master cycles each. */
#define SAMPLES_IN_A_BEAT 64

volatile uint32_t vtimer;
uint32_t machineBeats;

__asm__(".pushsection .start, \"ax\"\n"
        "  .long 0x00FFFE00, _start\n"
        "  .rept 28\n .long halt\n .endr\n"
        "  .long verticalBlank\n"
        "  .rept 33\n .long halt\n .endr\n"
        "  .ascii \"SEGA MEGA DRIVE \"\n"
        "  .fill 0xF0, 1, 0x20\n"
        ".global _start\n"
        "_start:\n"
        "  jmp boot\n"
        "verticalBlank:\n"
        "  addq.l #1, vtimer\n"
        "  rte\n"
        "halt:\n"
        "  bra halt\n"
        ".popsection");

void reportPrint(const char *text) {
  for (; *text; text++) VIDEO_CONTROL = (uint16_t)(0x9E00 | (*text == '\n' ? 0 : *text));
}

static void writeSound(uint8_t index, uint8_t value) {
  SOUND_INDEX_AND_STATUS = index;
  SOUND_DATA = value;
}

static void runTimerAndClearItsFlag(void) { writeSound(0x27, 0x15); }

void machineWaitForFrame(void) {
  for (const uint32_t frame = vtimer; vtimer == frame;) {
    if (SOUND_INDEX_AND_STATUS & 1) {
      runTimerAndClearItsFlag();
      machineBeats++;
    }
  }
}

void boot(void) {
  extern char __data_start[], __data_end[], __data_in_rom[];
  const char *from = __data_in_rom;
  for (volatile char *to = __data_start; to < __data_end;) *to++ = *from++;

  /* The sound chip is on the Z80's bus. */
  Z80_BUS_REQUEST = 0x100;
  Z80_RESET = 0x100;
  while (Z80_BUS_REQUEST & 0x100) {}
  writeSound(0x24, (1024 - SAMPLES_IN_A_BEAT) >> 2);
  writeSound(0x25, 0);
  runTimerAndClearItsFlag();

  VIDEO_CONTROL = 0x8004;
  VIDEO_CONTROL = 0x8164; /* the display and its vertical interrupt */
  __asm__ volatile("move.w #0x2000, %%sr" ::: "cc");
  main();
  reportPrint("end-of-report\n");
  for (;;) {}
}
