/*
 * Runs the Dusk files on a PlayStation's registers. Each argument is a mode and so many frames of it,
 * as in `pal 500`. After each it prints the time so far, and how often the GPU was asked.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "time/time.h"

static uint32_t status, lines, timerControl;
static unsigned statusReads, timerStarts;

void *ps1Register(uint32_t address) {
    static uint16_t narrow;

    statusReads += address == 0x1F801814;
    timerStarts += address == 0x1F801114;
    narrow = (uint16_t)lines;
    if (address == 0x1F801110) return &narrow;
    return address == 0x1F801814 ? &status : &timerControl;
}

int main(int count, char **arguments) {
    for (int index = 1; index + 1 < count; index += 2) {
        const bool isPal = strcmp(arguments[index], "ntsc") != 0;
        const bool isInterlaced = strcmp(arguments[index], "pal") == 0;

        status = 0x14802000u | (uint32_t)isPal << 20 | (uint32_t)isInterlaced << 22;
        for (int frame = 0; frame < atoi(arguments[index + 1]); frame++) {
            const float_t before = TIME.time;

            lines += !isPal ? 263u : isInterlaced ? 313u - (uint32_t)frame % 2 : 314u;
            timeUpdateMulti(4);
            if (TIME.time < before || TIME.time > before + 0.05f) return 1;
        }
        printf("%.0f %.0f %.0f %.9f %.6f %u %u\n", (double)timeGetSteps(),
               (double)timeGetNanoseconds(), (double)timeGetDynamicNanoseconds(), (double)TIME.delta,
               (double)TIME.time, statusReads, timerStarts);
    }
    return 0;
}
