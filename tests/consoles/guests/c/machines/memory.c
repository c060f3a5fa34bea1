/* The C library's routines that any compiler calls. */

#include <stddef.h>

void *memcpy(void *to, const void *from, size_t size) {
  for (size_t index = 0; index < size; index++) {
    ((volatile char *)to)[index] = ((const char *)from)[index];
  }
  return to;
}

void *memset(void *to, int byte, size_t size) {
  for (size_t index = 0; index < size; index++) ((volatile char *)to)[index] = (char)byte;
  return to;
}
