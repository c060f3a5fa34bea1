/* Stands in for ps2sdk's header. */
#pragma once

int configGetTimezone(void);
int configIsDaylightSavingEnabled(void);
