/* Stands in for KallistiOS's header. */
#pragma once

void thd_sleep(unsigned milliseconds);
