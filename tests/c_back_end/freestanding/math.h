/* What generated C takes from this header, for targets that have no C library here. */
#pragma once

typedef float float_t;
typedef double double_t;

#define NAN __builtin_nanf("")
