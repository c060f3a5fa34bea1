/* What the generated C takes from this header. There is no C library for the target here. */

typedef float float_t;
typedef double double_t;

#define NAN __builtin_nanf("")
