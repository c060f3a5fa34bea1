/* The C library's routines that a compiler for ARM calls. libgcc has the arithmetic. */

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

/* Clang calls these in their place. */
void __aeabi_memcpy(void *to, const void *from, size_t size) { memcpy(to, from, size); }
void __aeabi_memcpy4(void *to, const void *from, size_t size) { memcpy(to, from, size); }
void __aeabi_memcpy8(void *to, const void *from, size_t size) { memcpy(to, from, size); }
void __aeabi_memclr(void *to, size_t size) { memset(to, 0, size); }
void __aeabi_memclr4(void *to, size_t size) { memset(to, 0, size); }
void __aeabi_memclr8(void *to, size_t size) { memset(to, 0, size); }
