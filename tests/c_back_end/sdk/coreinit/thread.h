/* Stands in for wut's header. */
#pragma once
#include "time.h"

void OSSleepTicks(OSTime ticks);
