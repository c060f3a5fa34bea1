/// An instruction set that assembly can be written for, by its Rust `target_arch`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Architecture(&'static str);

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
}
