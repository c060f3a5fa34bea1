#include <stdio.h>

#include "dusk_time.h"

int main(void) {
    dusk_loop loop;
    dusk_date now;
    char text[40];

    if (dusk_loop_init_paced(&loop, 60, 1) != DUSK_OK) return 1;
    dusk_loop_set_frame_cap(&loop, 100, 1);
    for (uint32_t steps = 0; steps < 6; steps += dusk_loop_take_steps(&loop)) dusk_loop_frame(&loop);

    if (dusk_date_read(&now) != DUSK_OK) return 1;
    dusk_date_strftime(&now, "%a %e %b %Y, %H:%M %z", text, sizeof text);
    printf("%s, on %s\n", text, dusk_platform_name());
    return 0;
}
