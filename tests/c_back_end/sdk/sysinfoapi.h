/* Stands in for nxdk's header, whose declarations are those of Windows. */
#pragma once
#include "windows.h"

void GetSystemTimePreciseAsFileTime(FILETIME *now);
