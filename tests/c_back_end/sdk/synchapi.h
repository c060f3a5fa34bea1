/* Stands in for nxdk's header. */
#pragma once
#include <stdint.h>

void Sleep(uint32_t milliseconds);
