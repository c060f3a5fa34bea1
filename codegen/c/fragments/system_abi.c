#if defined(_WIN32) && (defined(__i386__) || defined(_M_IX86))
#define DUSK_TIME_SYSTEM_ABI __stdcall
#else
#define DUSK_TIME_SYSTEM_ABI
#endif
