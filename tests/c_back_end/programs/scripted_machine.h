/* Included first, so that the hooks reach the slots in place of registers and ports. */
#pragma once
#include <stdint.h>

unsigned char *scriptedByte(uint32_t offset);
extern uint8_t scriptedIndex;

#define DUSK_TIME_REGISTER(type, address) (*(volatile type *)(void *)scriptedByte((address) & 0xFF))
#define DUSK_TIME_PORT_READ(bits, port) ((port) == 0x70 ? scriptedIndex : *scriptedByte(scriptedIndex))
#define DUSK_TIME_PORT_WRITE(bits, port, value) (scriptedIndex = (value))
