/* The generated C against video frames, on a GameCube or a Wii. */

#include "report.h"
#include "time/time.h"
#include "time/timeepoch.h"

/* From dolphin-for-c, which also calls `main` and ends the report. */
void bootAsWii(void);
void waitForFrame(void);

/* Few enough that a float holds their length to a fraction of a microsecond. */
#define FRAMES 120

int main(void) {
#ifdef BOOT_AS_WII
  bootAsWii();
#endif
  reportDate();

  waitForFrame();
  timeUpdate();
  const double firstDate = timeGetEpoch().time;
  const double firstTime = TIME.time;
  for (int frame = 0; frame < FRAMES; frame++) {
    waitForFrame();
    timeUpdate();
  }
  reportSeconds("calendar_nanos", timeGetEpoch().time - firstDate);
  reportNumber("calendar_frames", FRAMES);
  reportSeconds("stepped_nanos", TIME.time - firstTime);
  reportNumber("frames", FRAMES);
#ifdef DUSK_TIME_DYNAMIC
  reportSeconds("nanos", TIME.dynamicTime);
#endif
  return 0;
}
