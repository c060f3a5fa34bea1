/*
 * Points dtm_variable at a linked variable. Where it can, it declares that under another name, since
 * this file may have a declaration of its own that isn't volatile, as CMSIS has of SystemCoreClock.
 */
#if defined(__GNUC__) && defined(__USER_LABEL_PREFIX__)
#define DUSK_TIME_QUOTE(text) #text
#define DUSK_TIME_SYMBOL(prefix, name) DUSK_TIME_QUOTE(prefix) DUSK_TIME_QUOTE(name)
#define DUSK_TIME_LINK(type, name) \
    extern volatile type dusk_hook_linked_##name \
        __asm__(DUSK_TIME_SYMBOL(__USER_LABEL_PREFIX__, name)); \
    const volatile void *const dtm_variable = &dusk_hook_linked_##name
#else
#define DUSK_TIME_LINK(type, name) \
    extern volatile type name; \
    const volatile void *const dtm_variable = &name
#endif
