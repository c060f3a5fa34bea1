/* Stands in for libyaul's header. */
#pragma once
#include <stdint.h>

typedef struct {
    uint16_t year;
    enum { SMPC_TIME_SUNDAY, SMPC_TIME_SATURDAY = 6 } week_day;
    enum { SMPC_TIME_JANUARY = 1, SMPC_TIME_DECEMBER = 12 } month;
    uint8_t day, hours, minutes, seconds;
} smpc_time_t;

const smpc_time_t *smpc_rtc_time_get(void);
