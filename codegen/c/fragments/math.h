/* Some SDKs have no <math.h>. */
#if defined(__GNUC__) && defined(__has_include)
#if !__has_include(<math.h>)
#define DUSK_TIME_NO_MATH_H
#endif
#endif
#ifndef DUSK_TIME_NO_MATH_H
#include <math.h>
#elif !defined(NAN)
#define NAN __builtin_nanf("")
typedef float float_t;
typedef double double_t;
#endif
