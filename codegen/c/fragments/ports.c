#ifndef DUSK_TIME_PORT_READ
#if !defined(__i386__) && !defined(__x86_64__)
#error "this entry uses I/O ports, and this build is not for x86"
#endif
#define DUSK_TIME_PORT_READ(bits, port)                                             \
    __extension__({                                                                 \
        uint##bits##_t dtm_in;                                                      \
        __asm__ __volatile__("in %%dx, %0" : "=a"(dtm_in) : "d"((uint16_t)(port))); \
        dtm_in;                                                                     \
    })
#define DUSK_TIME_PORT_WRITE(bits, port, value)                                       \
    __extension__({                                                                   \
        const uint##bits##_t dtm_out = (value);                                       \
        __asm__ __volatile__("out %0, %%dx" : : "a"(dtm_out), "d"((uint16_t)(port))); \
    })
#endif
