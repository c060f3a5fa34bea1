/* An SDK that has its own integers defines them as macros, and may lack the standard headers. */
#ifdef DUSK_TIME_INTEGERS_HEADER
#include DUSK_TIME_INTEGERS_HEADER
#elif !defined(uint32_t) || !defined(size_t)
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#endif

#if defined(uint32_t) && !defined(UINT64_MAX)
typedef long long int64_t;
typedef unsigned long long uint64_t;
typedef size_t uintptr_t;
#define INT32_C(number) number##L
#define UINT32_C(number) number##UL
#define INT64_C(number) number##LL
#define UINT64_C(number) number##ULL
#define INT32_MAX ((int32_t)0x7FFFFFFF)
#define UINT32_MAX ((uint32_t)0xFFFFFFFF)
#define INT64_MAX 0x7FFFFFFFFFFFFFFFLL
#define UINT64_MAX 0xFFFFFFFFFFFFFFFFULL
#define SIZE_MAX ((size_t)-1)
#endif
