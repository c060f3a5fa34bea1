/* Stands in for PSL1GHT's header. */
#pragma once
#include <stdint.h>

int32_t sysUtilGetSystemParamInt(int32_t id, int32_t *value);
