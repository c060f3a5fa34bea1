/* What header_loop.c wants of a machine, from dolphin-for-c. */

#include "machines/machine.h"

void waitForFrame(void);

void machineWaitForFrame(void) { waitForFrame(); }
