/* Stands in for PSL1GHT's header. */
#pragma once
#include <stdint.h>

int64_t sysGetSystemTime(void);
