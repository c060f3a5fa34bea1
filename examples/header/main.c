#include <stdio.h>

#include "dusk_time.h"

int main(void) {
    dusk_date now;
    char text[40];

    if (dusk_date_read(&now) != DUSK_OK) return 1;
    dusk_date_strftime(&now, "%a %e %b %Y, %H:%M %z", text, sizeof text);
    printf("%s, on %s\n", text, dusk_platform_name());
    return 0;
}
