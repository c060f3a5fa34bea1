/*
 * The arithmetic that a C compiler calls. Debian's libgcc has it only for later processors than
 * these machines have. There is no floating point.
 */

#include <stddef.h>
#include <stdint.h>

/* Adding a number to itself shifts it, and calls no routine of this file. */
uint64_t __ashldi3(uint64_t value, int count) {
  while (count-- > 0) value += value;
  return value;
}

uint64_t __lshrdi3(uint64_t value, int count) {
  while (count-- > 0) value >>= 1;
  return value;
}

int64_t __ashrdi3(int64_t value, int count) {
  while (count-- > 0) value >>= 1;
  return value;
}

uint64_t __muldi3(uint64_t left, uint64_t right) {
  uint64_t product = 0;
  for (; right != 0; right >>= 1, left += left) {
    if (right & 1) product += left;
  }
  return product;
}

uint64_t __udivmoddi4(uint64_t dividend, uint64_t divisor, uint64_t *remainder) {
  uint64_t quotient = 0, bit = 1;
  for (; divisor < dividend && (int64_t)divisor > 0; bit += bit) divisor += divisor;
  for (; bit != 0; bit >>= 1, divisor >>= 1) {
    if (dividend >= divisor) {
      dividend -= divisor;
      quotient |= bit;
    }
  }
  if (remainder) *remainder = dividend;
  return quotient;
}

static uint64_t magnitude(int64_t value) {
  return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

int64_t __divmoddi4(int64_t dividend, int64_t divisor, int64_t *remainder) {
  uint64_t rest;
  const uint64_t quotient = __udivmoddi4(magnitude(dividend), magnitude(divisor), &rest);
  if (remainder) *remainder = (int64_t)(dividend < 0 ? 0 - rest : rest);
  return (int64_t)((dividend < 0) != (divisor < 0) ? 0 - quotient : quotient);
}

uint64_t __udivdi3(uint64_t left, uint64_t right) { return __udivmoddi4(left, right, NULL); }
int64_t __divdi3(int64_t left, int64_t right) { return __divmoddi4(left, right, NULL); }

uint64_t __umoddi3(uint64_t left, uint64_t right) {
  __udivmoddi4(left, right, &left);
  return left;
}

int64_t __moddi3(int64_t left, int64_t right) {
  __divmoddi4(left, right, &left);
  return left;
}

/* The 68000 multiplies and divides only 16 bits at a time. */
uint32_t __mulsi3(uint32_t left, uint32_t right) { return (uint32_t)__muldi3(left, right); }
uint32_t __udivsi3(uint32_t left, uint32_t right) { return (uint32_t)__udivdi3(left, right); }
uint32_t __umodsi3(uint32_t left, uint32_t right) { return (uint32_t)__umoddi3(left, right); }
int32_t __divsi3(int32_t left, int32_t right) { return (int32_t)__divdi3(left, right); }
int32_t __modsi3(int32_t left, int32_t right) { return (int32_t)__moddi3(left, right); }
