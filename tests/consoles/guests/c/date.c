#include "report.h"
#include "time/timeepoch.h"

void reportDate(void) {
  const dusktimeepoch_t now = timeGetEpoch();
  char text[32];
  timeEpochFormat(now, "%Y-%m-%d %H:%M:%S", text, sizeof text);
  reportNumber("unix", (int64_t)now.time);
  reportNumber("zone", (int64_t)now.timeZone);
  reportText("text", text);
}
