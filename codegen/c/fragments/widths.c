/* For the checks of an entry's types against the SDK's header. */
#define DUSK_TIME_ANY_NUMBER(is) \
    (is(char) || is(signed char) || is(unsigned char) || is(short) || is(unsigned short) || \
     is(int) || is(unsigned) || is(long) || is(unsigned long) || is(long long) || \
     is(unsigned long long) || is(float) || is(double))
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define DUSK_TIME_MISREADS(sdk, ours, bits) (sizeof(sdk) != sizeof(ours))
#else
#define DUSK_TIME_MISREADS(sdk, ours, bits) (8 * sizeof(sdk) + 1 <= (bits))
#endif
