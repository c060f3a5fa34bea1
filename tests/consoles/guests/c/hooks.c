/* The generated hooks against video frames, on a bare machine. It needs no floating point. */

#include "machines/machine.h"
#include "report.h"
#include "time/timeplatform.h"

static void reportCalendar(void) {
  dusktimecalendar_t now;
  if (!timeReadCalendarPlatform(&now)) {
    reportText("unix", "none");
    return;
  }
  reportNumber("unix", now.seconds);
  if (now.zoneKnown) {
    reportNumber("zone", now.zone);
  } else {
    reportText("zone", "unknown");
  }
}

int main(void) {
  uint64_t ticks = 0;
  int32_t failures = 0;

  reportCalendar();
  timeTickPlatform();
  /* The first wait may begin inside a vertical blank, and end early. */
  machineWaitForFrame();
  machineWaitForFrame();
  timeTickPlatform();
#ifdef MACHINE_HAS_BEATS
  const uint32_t firstBeat = machineBeats;
#endif
  for (int32_t frame = 0; frame < FRAMES; frame++) {
    machineWaitForFrame();
    timeTickPlatform();
    ticks += timeGetElapsedTicksPlatform();
    failures += timeCounterFailedPlatform();
  }
#ifdef MACHINE_HAS_BEATS
  reportNumber("beats", machineBeats - firstBeat);
#endif
  reportNumber("frames", FRAMES);
  reportNumber("ticks", (int64_t)ticks);
  reportNumber("failures", failures);
  reportNumber("rate_numerator", (int64_t)timeGetTickRatePlatform().numerator);
  reportNumber("rate_denominator", (int64_t)timeGetTickRatePlatform().denominator);
  return 0;
}
