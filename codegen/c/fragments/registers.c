#ifndef DUSK_TIME_REGISTER
#define DUSK_TIME_REGISTER(type, address) (*(volatile type *)(uintptr_t)(address))
#endif
