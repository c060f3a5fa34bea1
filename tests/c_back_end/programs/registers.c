/* Runs the GBA's hooks on a model of its two chained timers, which count between reads. */
#include "registers.h"
#include "expect.h"
#include "time/timeplatform.h"

enum { LOW = 0x04000108, LOW_CONTROL = 0x0400010A, HIGH = 0x0400010C, HIGH_CONTROL = 0x0400010E };

static uint32_t count, cyclesPerAccess, accesses;
static uint16_t lowControl, highControl, latch;

uint16_t *busAccess(uint32_t address) {
    accesses++;
    if (address == HIGH_CONTROL) return &highControl;
    if (address == LOW_CONTROL) {
        EXPECT(highControl == 0x84); /* or it would miss an overflow */
        return &lowControl;
    }
    EXPECT(address == LOW || address == HIGH);
    latch = (uint16_t)(address == HIGH ? count >> 16 : count);
    count += cyclesPerAccess;
    return &latch;
}

int main(void) {
    count = 0xFF00;
    timeTickPlatform();
    EXPECT(lowControl == 0x80 && timeGetElapsedTicksPlatform() == 0);

    /* High reads 0 at 0xFFFF, and then low reads 0 at 0x10000. The retry reads low at 0x10003. */
    count = 0xFFFF;
    cyclesPerAccess = 1;
    timeTickPlatform();
    EXPECT(timeGetElapsedTicksPlatform() == 0x10003 - 0xFF00 && !timeCounterFailedPlatform());

    /* A high half that never holds still is a failure after eight tries, not a hang. */
    cyclesPerAccess = 0x10000;
    accesses = 0;
    timeTickPlatform();
    EXPECT(timeGetElapsedTicksPlatform() == 0 && timeCounterFailedPlatform() && accesses == 8 * 3);

    count = 0x1010003;
    cyclesPerAccess = 0;
    timeTickPlatform();
    EXPECT(timeGetDeltaPlatform() == 1 && !timeCounterFailedPlatform());
    puts("counted");
    return 0;
}
