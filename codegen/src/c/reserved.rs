//! The names that C, its headers and generated C keep for themselves. The checker refuses them.

use crate::text::listed;

pub const KEYWORDS: &str = "alignas alignof asm auto bool break case char const constexpr continue \
    default do double else enum extern false float for goto if inline int long nullptr register \
    restrict return short signed sizeof static static_assert struct switch thread_local true \
    typedef typeof typeof_unqual union unsigned void volatile while _Alignas _Alignof _Atomic \
    _Bool _Complex _Generic _Imaginary _Noreturn _Static_assert _Thread_local";

/// Generated C, a standard header that it includes, or the compiler gives these another meaning.
const TAKEN: &str = "main TIME NULL offsetof defined _Pragma NAN INFINITY MAXFLOAT \
    math_errhandling signgam fpclassify isfinite isnormal signbit isgreater isgreaterequal isless \
    islessequal islessgreater isunordered TIME_UTC TIMER_ABSTIME CLOCKS_PER_SEC daylight timezone \
    tzname SIZE_MAX linux unix i386 mips _DEFAULT_SOURCE _DARWIN_C_SOURCE";

/// The functions of `<math.h>`, which the hooks include. Each also comes with `f` and `l` after it.
const IN_MATH_HEADER: &str = "acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh \
    drem erf erfc exp exp2 expm1 fabs fdim finite floor fma fmax fmin fmod frexp gamma hypot ilogb \
    isinf isnan j0 j1 jn ldexp lgamma llrint llround log log10 log1p log2 logb lrint lround modf \
    nan nearbyint nextafter nexttoward pow remainder remquo rint round scalb scalbln scalbn \
    significand sin sinh sqrt tan tanh tgamma trunc y0 y1 yn";

/// How the names that generated C defines start: first its private ones, and then the engine's.
const GENERATED_PREFIXES: &str = "dtm_ dusk_hook_ dusk_civil dusk_follow DUSK_TIME_ timeCalendarToSeconds \
    timeCounterFailed timeEpoch timeGetDelta timeGetElapsedTicks timeGetEpoch timeGetReal timeReadCalendar timeTick \
    timeGetTickRate timeSetTable timeUpdate";

/// How the macros of those headers start, where the whole name is in capitals.
const MACRO_PREFIXES: &str = "INT UINT PTRDIFF_ SIG_ATOMIC_ WCHAR_ WINT_ M_ FP_ MATH_ HUGE_ CLOCK_";

/// The headers of C and POSIX whose names a header of clocks may also have.
pub const LIBRARY_HEADERS: &str = "time.h sys/time.h sys/times.h sys/timeb.h sys/timex.h \
    sys/types.h utime.h unistd.h threads.h pthread.h sched.h signal.h poll.h";

/// The keywords that can spell a type that has a value.
pub const TYPE_KEYWORDS: &str = "char short int long signed unsigned float double bool _Bool";

fn listed_prefix(prefixes: &'static str, word: &str) -> Option<&'static str> {
    prefixes.split(' ').find(|it| word.starts_with(it))
}

pub fn means_something(name: &str) -> bool {
    let stem = name.strip_suffix(['f', 'l']).unwrap_or(name);
    let is_macro = listed_prefix(MACRO_PREFIXES, name).is_some_and(|prefix| {
        // `INT32_MAX` and `UINT64_C`, but not `INTC_READ`.
        let is_limit = ["_MIN", "_MAX", "_C"].iter().any(|it| name.ends_with(it));
        (is_limit || prefix.ends_with('_')) && name == name.to_uppercase()
    });
    let is_compilers = name.starts_with("__") && name.ends_with("__");
    listed(TAKEN, name)
        || listed(IN_MATH_HEADER, name)
        || listed(IN_MATH_HEADER, stem)
        || name.ends_with("_t")
        || name.starts_with("__builtin_")
        || name.starts_with("__has_")
        || is_macro
        || is_compilers
}

/// The start of this name, if generated C has names that start so.
pub fn generated_prefix(name: &str) -> Option<&'static str> {
    listed_prefix(GENERATED_PREFIXES, name)
}

/// What C and POSIX put in `<time.h>`, by the number of parameters.
const IN_TIME_HEADER: [&str; 6] = [
    "clock tzset",
    "asctime clock_gettime_nsec_np ctime dysize gmtime localtime mktime time timegm timelocal \
     timer_delete timer_getoverrun",
    "asctime_r clock_getcpuclockid clock_getres clock_gettime clock_settime ctime_r difftime \
     gmtime_r localtime_r nanosleep timer_gettime timespec_get",
    "timer_create",
    "clock_nanosleep strftime timer_settime",
    "strftime_l",
];

/// How many parameters this function has in `<time.h>`, if it is there.
pub fn time_header_parameters(name: &str) -> Option<usize> {
    IN_TIME_HEADER.iter().position(|names| listed(names, name))
}
