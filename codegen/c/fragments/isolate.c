/*
 * An SDK's function is declared under a private name, and bound to its symbol. Its own header is
 * then not needed, and can't conflict if you include it, before this file or after.
 */
#if (defined(__GNUC__) || defined(__clang__)) && defined(__USER_LABEL_PREFIX__)
#define DUSK_TIME_ISOLATED(name) dusk_hook_sdk_##name
#define DUSK_TIME_SPELL(text) #text
#define DUSK_TIME_LABEL(prefix, name) __asm__(DUSK_TIME_SPELL(prefix) name)
#if defined(_WIN32) && defined(__i386__)
#define DUSK_TIME_BIND(name, suffix) DUSK_TIME_LABEL(__USER_LABEL_PREFIX__, name suffix)
#else
#define DUSK_TIME_BIND(name, suffix) DUSK_TIME_LABEL(__USER_LABEL_PREFIX__, name)
#endif
#elif defined(_MSC_VER)
#define DUSK_TIME_ISOLATED(name) dusk_hook_sdk_##name
#define DUSK_TIME_ALIAS(prefix, name) \
    __pragma(comment(linker, "/alternatename:" prefix "dusk_hook_sdk_" name "=" prefix name))
#if defined(_M_ARM64EC)
#define DUSK_TIME_BIND(name, suffix) DUSK_TIME_ALIAS("#", name)
#elif defined(_M_IX86)
#define DUSK_TIME_BIND(name, suffix) DUSK_TIME_ALIAS("_", name suffix)
#else
#define DUSK_TIME_BIND(name, suffix) DUSK_TIME_ALIAS("", name)
#endif
#else
/* This compiler can't rename, so keep the SDK's header out of the file that has the implementation. */
#define DUSK_TIME_ISOLATED(name) name
#define DUSK_TIME_BIND(name, suffix)
#endif
