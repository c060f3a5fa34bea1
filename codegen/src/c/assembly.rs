//! Inline assembly, in the form that GCC and Clang share.

use super::spell;
use crate::model::{Architecture, Assembly, Output, Piece, Scalar};

/// The locals of the outputs, and the statement. It must stand under `condition`.
pub fn statements(assembly: &Assembly) -> Vec<String> {
    let architecture = assembly.architecture;
    let outputs = || assembly.outputs.iter().enumerate();
    let mut lines: Vec<_> = outputs()
        .map(|(index, output)| local(architecture, index, output))
        .collect();
    lines.extend(assembly.duration.iter().map(|(kind, name)| {
        let (name, value) = (
            register(architecture, name),
            spell::cast("dtm_duration", Scalar::U64, *kind),
        );
        format!(
            "register {} dtm_in __asm__({name}) = {value};",
            spell::scalar(*kind)
        )
    }));
    lines.extend((!lines.is_empty()).then(String::new));
    lines.push("__asm__ __volatile__(".to_owned());
    for (index, pieces) in assembly.lines.iter().enumerate() {
        let line: String = pieces.iter().map(|it| piece(assembly, it)).collect();
        let is_last = index + 1 == assembly.lines.len();
        let line = spell::string(&(line + if is_last { "" } else { "\n\t" }));
        lines.push(format!("    {line}"));
    }
    let operands = outputs().map(|(index, _)| format!("[out{index}] \"=&r\"(dtm_out{index})"));
    let operands = operands.chain(
        assembly
            .duration
            .iter()
            .map(|_| "\"+r\"(dtm_in)".to_owned()),
    );
    // As in Rust, the flags and memory may change unless the compiler is told otherwise.
    let clobbers = assembly.clobbers.iter().map(String::as_str);
    let clobbers = clobbers
        .chain(["cc", "memory"])
        .map(|it| register(architecture, it));
    lines.extend([
        format!("    : {}", Vec::from_iter(operands).join(", "))
            .trim_end()
            .to_owned(),
        "    :".to_owned(),
        format!("    : {});", Vec::from_iter(clobbers).join(", ")),
    ]);
    lines
}

fn local(architecture: Architecture, index: usize, output: &Output) -> String {
    let kind = spell::scalar(output.part.scalar);
    match &output.register {
        Some(name) => {
            let name = register(architecture, name);
            format!("register {kind} dtm_out{index} __asm__({name});")
        }
        None => format!("{kind} dtm_out{index};"),
    }
}

/// GCC knows x86's numbered registers only by their whole names: `r8`, not `r8d`.
fn register(architecture: Architecture, name: &str) -> String {
    let whole = name.trim_end_matches(['d', 'w', 'b']);
    let is_numbered = whole.starts_with('r') && whole.ends_with(|it: char| it.is_ascii_digit());
    spell::string(if architecture.is_x86() && is_numbered {
        whole
    } else {
        name
    })
}

fn piece(assembly: &Assembly, piece: &Piece) -> String {
    let architecture = assembly.architecture;
    match piece {
        Piece::Text(text) => {
            // Where an assembler has dialects, `{a|b}` chooses between them.
            let has_dialects = architecture.is_x86()
                || matches!(architecture.name(), "powerpc" | "powerpc64" | "sh");
            let special = if has_dialects { "%{}" } else { "%" };
            let escape = |it: char| special.contains(it).then_some('%').into_iter().chain([it]);
            text.chars().flat_map(escape).collect()
        }
        Piece::Output(index) => match (architecture.name(), assembly.outputs[*index].part.scalar) {
            ("aarch64", Scalar::U32) => format!("%w[out{index}]"),
            _ => format!("%[out{index}]"),
        },
    }
}

/// For `#if`: whether the build is for this architecture.
pub fn condition(architecture: Architecture) -> String {
    match architecture.name() {
        "x86" => "defined(__i386__)".to_owned(),
        "powerpc" => "defined(__powerpc__) && !defined(__powerpc64__)".to_owned(),
        // Some SDKs build 32-bit programs with 64-bit registers, and then define __mips64.
        "mips" => "defined(__mips__) && __SIZEOF_POINTER__ == 4".to_owned(),
        "mips64" => "defined(__mips64)".to_owned(),
        "riscv32" | "riscv64" => {
            let bits = architecture.bits();
            format!("defined(__riscv) && __riscv_xlen == {bits}")
        }
        name => format!("defined(__{name}__)"),
    }
}
