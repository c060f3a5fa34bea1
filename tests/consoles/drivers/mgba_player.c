/*
 * Plays a ROM on mGBA's core. For each word of buttons that it reads, it runs one frame, and
 * writes the loudest sample of that frame's sound, and then its pixels.
 */

#include <mgba/flags.h>

#include <mgba/core/blip_buf.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WIDTH 240
#define HEIGHT 160
#define MOST_SAMPLES 2048

static void printGuestLine(struct mLogger *logger, int category,
                           enum mLogLevel level, const char *format,
                           va_list arguments) {
  (void)logger;
  (void)level;
  if (strcmp(mLogCategoryId(category), "gba.debug") != 0) return;
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
}

static uint32_t loudest(struct mCore *core) {
  short samples[MOST_SAMPLES];
  int peak = 0;
  for (int side = 0; side < 2; side++) {
    const int count = blip_read_samples(core->getAudioChannel(core, side), samples, MOST_SAMPLES, 0);
    for (int index = 0; index < count; index++) {
      if (abs(samples[index]) > peak) peak = abs(samples[index]);
    }
  }
  return (uint32_t)peak;
}

int main(int argc, char **argv) {
  if (argc != 3) {
    fputs("usage: mgba_player ROM SAVE\n", stderr);
    return 2;
  }
  static struct mLogger logger = {.log = printGuestLine};
  mLogSetDefaultLogger(&logger);

  static color_t pixels[WIDTH * HEIGHT];
  struct mCore *core = mCoreFind(argv[1]);
  if (!core || !core->init(core) || !mCoreLoadFile(core, argv[1]) ||
      !mCoreLoadSaveFile(core, argv[2], false)) {
    fprintf(stderr, "error: can't load %s with %s\n", argv[1], argv[2]);
    return 1;
  }
  mCoreInitConfig(core, NULL);
  core->setVideoBuffer(core, pixels, WIDTH);
  core->reset(core);

  for (uint32_t buttons; fread(&buttons, sizeof buttons, 1, stdin) == 1;) {
    core->setKeys(core, buttons);
    core->runFrame(core);
    const uint32_t peak = loudest(core);
    fwrite(&peak, sizeof peak, 1, stdout);
    fwrite(pixels, sizeof pixels, 1, stdout);
    fflush(stdout);
  }
  return 0;
}
