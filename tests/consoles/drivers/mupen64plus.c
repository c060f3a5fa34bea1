/* Runs a ROM on Mupen64Plus's core until killed, and prints the text that it leaves in memory. */

#define M64P_CORE_PROTOTYPES
#include <mupen64plus/m64p_config.h>
#include <mupen64plus/m64p_debugger.h>
#include <mupen64plus/m64p_frontend.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define FRONTEND_VERSION 0x020102
#define REPORT_ADDRESS 0x300000

static void check(m64p_error error, const char *step) {
  if (error == M64ERR_SUCCESS) return;
  fprintf(stderr, "error: %s gave %d\n", step, error);
  exit(1);
}

static void *followReport(void *unused) {
  const volatile char *memory = DebugMemGetPointer(M64P_DBG_PTR_RDRAM);
  /* The core keeps each word in the host's byte order. */
  for (size_t address = REPORT_ADDRESS;; address++) {
    while (!memory[address ^ 3]) usleep(10000);
    putchar(memory[address ^ 3]);
    fflush(stdout);
  }
  return unused;
}

static void onStateChange(void *context, m64p_core_param what, int value) {
  pthread_t follower;
  if (what == M64CORE_EMU_STATE && value == M64EMU_RUNNING) {
    pthread_create(&follower, NULL, followReport, context);
  }
}

int main(int argc, char **argv) {
  static char rom[1 << 21];
  FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
  if (!file) {
    fputs("usage: mupen64plus ROM\n", stderr);
    return 2;
  }
  const int size = (int)fread(rom, 1, sizeof rom, file);

  int off = 0;
  m64p_handle core;
  check(CoreStartup(FRONTEND_VERSION, NULL, NULL, NULL, NULL, NULL, onStateChange), "start-up");
  check(ConfigOpenSection("Core", &core), "opening the settings");
  ConfigSetParameter(core, "R4300Emulator", M64TYPE_INT, &off); /* the plain interpreter */
  ConfigSetParameter(core, "RandomizeInterrupt", M64TYPE_BOOL, &off);
  ConfigSetParameter(core, "OnScreenDisplay", M64TYPE_BOOL, &off);
  ConfigSetParameter(core, "GbCameraVideoCaptureBackend1", M64TYPE_STRING, "");
  check(CoreDoCommand(M64CMD_ROM_OPEN, size, rom), "opening the ROM");
  for (int index = 0; index < 4; index++) {
    const m64p_plugin_type kinds[] = {M64PLUGIN_GFX, M64PLUGIN_AUDIO, M64PLUGIN_INPUT,
                                      M64PLUGIN_RSP};
    check(CoreAttachPlugin(kinds[index], NULL), "doing without a plugin");
  }
  CoreDoCommand(M64CMD_CORE_STATE_SET, M64CORE_SPEED_LIMITER, &off);
  check(CoreDoCommand(M64CMD_EXECUTE, 0, NULL), "running");
  return 0;
}
