/// An instruction set that assembly can be written for, by its Rust `target_arch`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Architecture(&'static str);

// The other names of each register, in the order of their numbers.
const X86: &str = "rax=eax=ax=al=ah rcx=ecx=cx=cl=ch rdx=edx=dx=dl=dh rbx=ebx=bx=bl=bh \
    rsp=esp=sp=spl rbp=ebp=bp=bpl rsi=esi=si=sil rdi=edi=di=dil";
const ARM: &str = "a1 a2 a3 a4 v1 v2 v3 v4 v5 v6=sb v7=sl v8=fp ip sp lr pc";
const RISCV: &str = "zero ra sp gp tp t0 t1 t2 s0=fp s1 a0 a1 a2 a3 a4 a5 a6 a7 s2 s3 s4 s5 s6 s7 \
    s8 s9 s10 s11 t3 t4 t5 t6";
/// The later ones depend on the calling convention.
const MIPS: &str = "$zero $at $v0 $v1 $a0 $a1 $a2 $a3";

impl Architecture {
    pub const NAMES: &[&str] = &[
        "x86",
        "x86_64",
        "arm",
        "aarch64",
        "powerpc",
        "powerpc64",
        "mips",
        "mips64",
        "riscv32",
        "riscv64",
        "m68k",
        "sh",
        "xtensa",
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES
            .iter()
            .find(|it| **it == name)
            .map(|it| Self(it))
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    /// The width of a general register.
    pub fn bits(self) -> u32 {
        if self.0.ends_with("64") { 64 } else { 32 }
    }

    /// Whether assembly has two syntaxes. A spec uses AT&T's, which C compilers take by default.
    pub fn is_x86(self) -> bool {
        self.0.starts_with("x86")
    }

    /// Whether two names are of one register, or of a register and a part of it.
    pub fn overlap(self, one: &str, other: &str) -> bool {
        let is_byte = |name: &str| self.is_x86() && name.len() == 2 && name.ends_with(['l', 'h']);
        let are_halves = is_byte(one) && is_byte(other);
        one == other || !are_halves && self.whole_register(one) == self.whole_register(other)
    }

    /// One spelling for all the names of a general register.
    fn whole_register(self, name: &str) -> String {
        let numbered = |aliases: &str, prefix: &str| {
            let mut aliases = aliases.split(' ');
            let number = aliases.position(|it| it.split('=').any(|alias| alias == name));
            number.map_or(name.to_owned(), |number| format!("{prefix}{number}"))
        };
        match self.0 {
            "x86" | "x86_64" if name.contains(|c: char| c.is_ascii_digit()) => {
                name.trim_end_matches(['d', 'w', 'b']).to_owned()
            }
            "x86" | "x86_64" => numbered(X86, "r"),
            "arm" => numbered(ARM, "r"),
            "aarch64" if name == "lr" => "x30".to_owned(),
            "aarch64" => name.replacen('w', "x", 1),
            "riscv32" | "riscv64" => numbered(RISCV, "x"),
            "mips" | "mips64" => numbered(MIPS, "$"),
            "powerpc" | "powerpc64" => name.trim_start_matches('r').to_owned(),
            _ => name.to_owned(),
        }
    }
}
