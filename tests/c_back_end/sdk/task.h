/* Stands in for FreeRTOS's header. */
#pragma once
#ifndef INC_FREERTOS_H
#error "FreeRTOS.h comes first"
#endif

TickType_t xTaskGetTickCount(void);
void vTaskDelay(const TickType_t ticks);
