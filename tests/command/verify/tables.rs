//! Calls through a host's tables.

use super::Verdict::*;
use super::*;

const HOST: &str = "struct g { void (*start)(void); uint32_t (*count)(void); uint32_t version; };
    typedef struct s { uint16_t size; const struct g *timers; struct g inner; } T;";

#[test]
#[rustfmt::skip]
fn a_member_has_its_slots_and_its_type() {
    let reader = |slots, member, kind| format!("table = {slots}\nmember = '{member}'\nreturns = '{kind}'");
    let out = "table = [0]\nmember = 'struct s.f'\nargs = [{ out = 'u32' }]";
    judge("cc", &[
        (HOST, &reader("[1, 1]", "struct s.timers.count", "u32"), Agrees),
        (HOST, &reader("[0, 1]", "T.timers.count", "u32"), Error(1, "write `table = [1, 1]`")),
        (HOST, &reader("[1, 1]", "T.timers.count", "u64"), Error(3, "returns = \"u32\"")),
        (HOST, &reader("[1, 1]", "T.timers.cuont", "u32"), Error(2, "did you mean `count`?")),
        (HOST, &reader("[1, 2]", "T.timers.version", "u32"), Error(2, "no pointer to a function")),
        (HOST, &reader("[2, 1]", "T.inner.count", "u32"), Error(2, "no pointer to a table")),
        (HOST, &reader("[1, 1]", "s.timers.count", "u32"), Error(2, "declares no `s`")),
        ("struct g; struct s { struct g *timers; };", &reader("[0, 1]", "struct s.timers.count", "u32"), Error(2, "doesn't say what is in")),
        ("struct __attribute__((packed)) s { char a; uint32_t (*f)(void); };", &reader("[0]", "struct s.f", "u32"), Error(2, "at offset 1")),
        ("struct s { void (*f)(uint32_t *); };", out, Agrees),
        ("typedef void (*T)(uint32_t out[2]); struct s { T f; };", out, Error(3, "2 × u32")),
        ("struct s { void (*f)(uint32_t *); }; struct g { void (*f)(uint32_t [2]); };", out, Unchecked("how many")),
    ]);
}

#[test]
#[cfg(all(target_arch = "x86_64", unix))]
#[rustfmt::skip]
fn uefi_has_its_own_calling_convention() {
    let marked = "struct s { uint32_t (__attribute__((ms_abi)) *f)(void); };";
    // As gnu-efi has it, unless the build defines a macro.
    let unmarked = "typedef uint32_t (*EFI_STALL)(void); struct s { EFI_STALL f; };";
    let reader = |abi| format!("member = 'struct s.f'\ntable = [0]\nreturns = 'u32'\nabi = '{abi}'");
    judge("cc", &[
        (marked, &reader("efiapi"), Agrees),
        (marked, &reader("system"), Error(1, "write `abi = \"efiapi\"`")),
        (unmarked, &reader("C"), Error(1, "write `abi = \"efiapi\"`")),
        ("struct s { uint32_t (*f)(void); };", &reader("efiapi"), Error(1, "remove `abi`")),
        ("__attribute__((ms_abi)) uint32_t f(void);", RETURNS_U32, Error(1, "write `abi = \"efiapi\"`")),
    ]);
}
