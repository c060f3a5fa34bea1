/* Stands in for nxdk's header, whose declarations are those of Windows. */
#pragma once
#include "windows.h"

BOOL QueryPerformanceCounter(LARGE_INTEGER *count);
BOOL QueryPerformanceFrequency(LARGE_INTEGER *hertz);
