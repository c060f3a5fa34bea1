/* Included first, so that the hooks reach registers.c in place of memory. */
#pragma once
#include <stdint.h>

uint16_t *busAccess(uint32_t address);

#define DUSK_TIME_REGISTER(type, address) (*busAccess(address))
