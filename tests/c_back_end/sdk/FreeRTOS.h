/* Stands in for FreeRTOS's header, with a project's config. */
#pragma once
#include <stdint.h>

#define INC_FREERTOS_H
#define configTICK_RATE_HZ ((TickType_t)250)

#ifdef configUSE_16_BIT_TICKS
typedef uint16_t TickType_t;
#else
typedef uint32_t TickType_t;
#endif
