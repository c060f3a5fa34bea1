/*
 * What each file in this folder gives a program, in C or Rust, on a machine with no SDK. Its
 * start-up code calls `main`, and then ends the report. The build defines PAL for that region.
 */

#ifndef MACHINE_H
#define MACHINE_H

#include <stdint.h>

#define REGISTER(type, address) (*(volatile type *)(uintptr_t)(address))

int main(void);

void reportPrint(const char *text);

/* Returns when the next video frame starts. Without video, another clock stands in. */
void machineWaitForFrame(void);

/* Where the entry counts the frames themselves: the ticks of another clock, while waiting. */
extern uint32_t machineBeats;

#endif
