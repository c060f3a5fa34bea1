/* A libretro core that runs the header's loop on the clock that its host hands over. */

#define DUSK_TIME_IMPLEMENTATION
#include "dusk_time.h"

#include <libretro.h>
#include <stdio.h>
#include <time.h>

#include "report.h"

enum { FRAMES = 120, SIDE = 16 };

static retro_environment_t environment;
static retro_video_refresh_t present;
static struct retro_perf_callback perf;
static dusk_loop loop;
static int frames;
static int64_t steps;

/* The system's clock is read just outside, and just inside, the loop's first and last readings. */
static int64_t before, first;

void reportPrint(const char *text) { fputs(text, stdout); }

static int64_t systemNanos(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

bool retro_load_game(const struct retro_game_info *game) {
  uint64_t count;

  (void)game;
  reportText("early_reading", dusk_platform_read(&count) ? "given" : "refused");
  if (!environment(RETRO_ENVIRONMENT_GET_PERF_INTERFACE, &perf)) return false;
  dusk_platform_set_table(&perf);

  before = systemNanos();
  if (dusk_loop_init(&loop, 60, 1) != DUSK_OK) return false;
  first = systemNanos();
  dusk_loop_set_longest_frame(&loop, 60000);
  return true;
}

void retro_run(void) {
  static const uint16_t picture[SIDE * SIDE];
  /* With no display and no sound, nothing else holds RetroArch to a frame rate. */
  const struct timespec pause = {0, 16000000};
  dusk_step step;

  nanosleep(&pause, NULL);
  const int64_t last = systemNanos();
  dusk_loop_frame(&loop);
  const int64_t after = systemNanos();
  while (dusk_loop_next_step(&loop, &step)) steps++;
  present(picture, SIDE, SIDE, sizeof picture / SIDE);
  if (++frames != FRAMES) return;

  reportNumber("outer_nanos", after - before);
  reportNumber("inner_nanos", last - first);
  reportNumber("nanos", (int64_t)dusk_loop_elapsed_nanos(&loop));
  reportNumber("steps", steps);
  reportText("platform", dusk_platform_name());
  puts("end-of-report");
  fflush(stdout);
}

void retro_set_environment(retro_environment_t callback) {
  bool needsNoGame = true;

  environment = callback;
  environment(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &needsNoGame);
}

void retro_get_system_info(struct retro_system_info *info) {
  *info = (struct retro_system_info){.library_name = "dusk-time", .library_version = "1"};
}

void retro_get_system_av_info(struct retro_system_av_info *info) {
  *info = (struct retro_system_av_info){{SIDE, SIDE, SIDE, SIDE, 1}, {60, 48000}};
}

unsigned retro_api_version(void) { return RETRO_API_VERSION; }
unsigned retro_get_region(void) { return RETRO_REGION_NTSC; }
void retro_set_video_refresh(retro_video_refresh_t callback) { present = callback; }

/* A host refuses a core that lacks any of these. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
void retro_init(void) {}
void retro_deinit(void) {}
void retro_reset(void) {}
void retro_unload_game(void) {}
void retro_set_audio_sample(retro_audio_sample_t callback) {}
void retro_set_audio_sample_batch(retro_audio_sample_batch_t callback) {}
void retro_set_input_poll(retro_input_poll_t callback) {}
void retro_set_input_state(retro_input_state_t callback) {}
void retro_set_controller_port_device(unsigned port, unsigned device) {}
void retro_cheat_reset(void) {}
void retro_cheat_set(unsigned index, bool enabled, const char *code) {}
size_t retro_serialize_size(void) { return 0; }
bool retro_serialize(void *data, size_t size) { return false; }
bool retro_unserialize(const void *data, size_t size) { return false; }
void *retro_get_memory_data(unsigned id) { return NULL; }
size_t retro_get_memory_size(unsigned id) { return 0; }
bool retro_load_game_special(unsigned kind, const struct retro_game_info *games, size_t count) {
  return false;
}
