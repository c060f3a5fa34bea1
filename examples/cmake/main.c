#include <stdio.h>

#include "time/time.h"
#include "time/timeepoch.h"

int main(void) {
    char_t date[32];
    if (timeEpochFormat(timeGetEpoch(), "%F %T %z", date, sizeof date) > 0) puts(date);

    for (int steps = 0; steps < 6;) {
        timeUpdate();
        if (!TIME.dynamicUpdate) steps++;
    }
    printf("6 steps are %.3f s of game time\n", (double)TIME.time);
    return 0;
}
