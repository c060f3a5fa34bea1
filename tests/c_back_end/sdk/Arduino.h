/* Stands in for the Arduino core's header. */
#pragma once

unsigned long micros(void);
void delay(unsigned long milliseconds);
