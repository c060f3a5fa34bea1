/* Runs a ROM on mGBA's core until killed, and prints what the ROM logs. */

#include <mgba/flags.h>

#include <mgba/core/core.h>
#include <mgba/core/log.h>

#include <stdio.h>
#include <string.h>

static void printGuestLine(struct mLogger *logger, int category,
                           enum mLogLevel level, const char *format,
                           va_list arguments) {
  (void)logger;
  (void)level;
  if (strcmp(mLogCategoryId(category), "gba.debug") != 0) return;
  vprintf(format, arguments);
  putchar('\n');
  fflush(stdout);
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fputs("usage: mgba ROM\n", stderr);
    return 2;
  }
  static struct mLogger logger = {.log = printGuestLine};
  mLogSetDefaultLogger(&logger);

  struct mCore *core = mCoreFind(argv[1]);
  if (!core || !core->init(core) || !mCoreLoadFile(core, argv[1])) {
    fprintf(stderr, "error: %s is not a ROM\n", argv[1]);
    return 1;
  }
  mCoreInitConfig(core, NULL);
  core->reset(core);
  for (;;) core->runFrame(core);
}
