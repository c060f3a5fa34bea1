/* C++ won't turn an integer into an SDK's enum, or a void pointer into another, unless it is told. */
#ifdef __cplusplus
extern "C++" {
template <typename From> struct dusk_hook_loose {
    From value;
    template <typename To> operator To() const { return (To)value; }
};
template <typename From> dusk_hook_loose<From> dusk_hook_loosen(From value) {
    const dusk_hook_loose<From> loose = {value};
    return loose;
}
}
#define DUSK_TIME_LOOSE(value) dusk_hook_loosen(value)
#define DUSK_TIME_ZEROED {}
#define DUSK_TIME_BEGIN_C extern "C" {
#define DUSK_TIME_END_C }
#else
#define DUSK_TIME_LOOSE(value) (value)
#define DUSK_TIME_ZEROED {0}
#define DUSK_TIME_BEGIN_C
#define DUSK_TIME_END_C
#endif
