/* What the stand-in SDKs return. The test sets it through the driver. */
#pragma once
#include <stdint.h>

/* A value's status is in the slot after it, and 0 is success. */
enum { TICK, TICK_STATUS, REAL, REAL_STATUS, ZONE, ZONE_STATUS, EXTRA, EXTRA_STATUS, SLOTS };

extern uint64_t slots[SLOTS];

/* The status of the value in a slot. */
#define STATUS(slot) ((int)slots[(slot) + 1])
