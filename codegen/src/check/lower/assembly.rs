//! Inline assembly, in a form that both Rust and C can spell.

use super::call::Purpose;
use super::{Lowering, all, required, scalar};
use crate::check::names;
use crate::diagnostic::Checked;
use crate::model::{Architecture, Assembly, Output, Part, Piece, Scalar};
use crate::spec::{Node, Table, Value};

impl Lowering<'_> {
    pub(super) fn assembly(&mut self, table: &Table, purpose: Purpose) -> Checked<Assembly> {
        let architecture = table.text("arch").and_then(|name| {
            name.and_then(Architecture::named).ok_or_else(|| {
                let help = "add the instruction set that it is for, like `arch = \"powerpc\"`";
                self.error(table, "arch", "this assembly has no `arch`", help)
            })
        });
        let clobbers = table.list("clobbers").and_then(|nodes| {
            all(nodes
                .iter()
                .map(|it| self.vet(text(it)?, it.place, names::register)))
        });
        let duration = self.duration_register(table, architecture);
        // Where there is no reading, outputs are only scratch, and need no weights.
        let nodes = if purpose.reads() {
            self.some_items(table, "outputs")?
        } else {
            table.list("outputs")?
        };
        let count = if purpose.reads() { nodes.len() } else { 1 };
        let outputs = self.each(nodes, |this, it| this.output(it, count, architecture))?;
        let parts: Vec<_> = outputs.iter().map(|output| output.part).collect();
        let summable = if purpose.reads() {
            self.summable(&parts, table.place_of("outputs"))
        } else {
            Ok(())
        };

        let lines = self.some_items(table, "asm")?;
        let lines = all(lines.iter().map(|line| self.line(line, &outputs)))?;
        let named = |index| lines.iter().flatten().any(|it| *it == Piece::Output(index));
        let unwritten = (0..outputs.len()).find(|&it| outputs[it].register.is_none() && !named(it));
        if let Some(index) = unwritten {
            return Err(self.sink.error(
                nodes[index].place,
                "the assembly never writes this output",
                format!("name it as `{{{index}}}`, or give the `register` that it arrives in"),
            ));
        }
        summable?;
        let mut assembly = Assembly {
            architecture: architecture?,
            lines,
            outputs,
            clobbers: clobbers?,
            duration: duration?,
        };
        self.settle_registers(table, &mut assembly)?;
        Ok(assembly)
    }

    /// Compilers refuse a register that has two roles, under any of its names.
    fn settle_registers(&mut self, table: &Table, assembly: &mut Assembly) -> Checked<()> {
        let architecture = assembly.architecture;
        let outputs = assembly
            .outputs
            .iter()
            .filter_map(|it| it.register.as_ref());
        let operands: Vec<_> = outputs
            .chain(assembly.duration.iter().map(|it| &it.1))
            .collect();
        for (index, later) in operands.iter().enumerate() {
            if let Some(earlier) = operands[..index]
                .iter()
                .find(|it| architecture.overlap(it, later))
            {
                let message = format!(
                    "`{earlier}` and `{later}` are one register, which can't hold two values"
                );
                return Err(self.error(
                    table,
                    "outputs",
                    message,
                    "give each a register of its own",
                ));
            }
        }
        let mut kept: Vec<String> = Vec::new();
        for clobber in std::mem::take(&mut assembly.clobbers) {
            // The flags and memory always count as changed, and so does an operand.
            let is_implied =
                matches!(clobber.as_str(), "cc" | "memory") || operands.contains(&&clobber);
            let operand = operands
                .iter()
                .find(|it| architecture.overlap(it, &clobber));
            if let Some(operand) = operand.filter(|_| !is_implied) {
                let message =
                    format!("`{clobber}` is clobbered, but as `{operand}` it holds a value");
                let help =
                    "remove it from `clobbers`: all of that register counts as changed already";
                return Err(self.error(table, "clobbers", message, help));
            }
            if !is_implied && !kept.iter().any(|it| architecture.overlap(it, &clobber)) {
                kept.push(clobber);
            }
        }
        assembly.clobbers = kept;
        Ok(())
    }

    fn output(
        &mut self,
        table: &Table,
        count: usize,
        architecture: Checked<Architecture>,
    ) -> Checked<Output> {
        let register = self.name(table, "register", names::register);
        let weight = self.weight(table, count);
        let scalar = self.register_type(table, architecture)?;
        Ok(Output {
            part: Part::weighted(scalar, weight?),
            register: register?,
        })
    }

    fn duration_register(
        &mut self,
        assembly: &Table,
        architecture: Checked<Architecture>,
    ) -> Checked<Option<(Scalar, String)>> {
        let Some(table) = assembly.table("duration")? else {
            return Ok(None);
        };
        let register = required(self.name(table, "register", names::register));
        Ok(Some((self.register_type(table, architecture)?, register?)))
    }

    fn register_type(
        &mut self,
        table: &Table,
        architecture: Checked<Architecture>,
    ) -> Checked<Scalar> {
        let scalar = required(scalar(table, "type"))?;
        if let Some(narrow) = architecture.ok().filter(|it| it.bits() < scalar.bits()) {
            let message = format!("a register of `{}` has only 32 bits", narrow.name());
            let help = "use two `u32` outputs, the high one with `weight = 0x1_0000_0000`";
            return Err(self.error(table, "type", message, help));
        }
        Ok(scalar)
    }

    fn line(&mut self, node: &Node, outputs: &[Output]) -> Checked<Vec<Piece>> {
        pieces(text(node)?, outputs)
            .map_err(|(message, help)| self.sink.error(node.place, message, help))
    }
}

fn text(node: &Node) -> Checked<&str> {
    match node.valid()? {
        Value::Text(text) => Ok(text),
        _ => unreachable!("the shape check leaves only text"),
    }
}

fn pieces(line: &str, outputs: &[Output]) -> Result<Vec<Piece>, (&'static str, &'static str)> {
    let line = line.replace('\t', " ");
    if !line.chars().all(|c| c == ' ' || c.is_ascii_graphic()) {
        return Err((
            "a line of assembly is printable ASCII",
            "give each line its own item in the list",
        ));
    }
    let (mut pieces, mut text, mut rest) = (Vec::new(), String::new(), line.as_str());
    while let Some(brace) = rest.find(['{', '}']) {
        let (before, from_brace) = rest.split_at(brace);
        if from_brace.starts_with("{{") || from_brace.starts_with("}}") {
            text += &rest[..=brace];
            rest = &from_brace[2..];
            continue;
        }
        let placeholder = from_brace
            .strip_prefix('{')
            .and_then(|it| it.split_once('}'));
        let placeholder = placeholder.and_then(|(digits, after)| {
            let index: usize = digits.parse().ok()?;
            outputs
                .get(index)?
                .register
                .is_none()
                .then_some((index, after))
        });
        let (index, after) = placeholder.ok_or((
            "these braces name no output",
            "`{0}` is the first output, unless that has a `register`; `{{` and `}}` are plain braces",
        ))?;
        pieces.extend([
            Piece::Text(std::mem::take(&mut text) + before),
            Piece::Output(index),
        ]);
        rest = after;
    }
    pieces.push(Piece::Text(text + rest));
    pieces.retain(|it| !matches!(it, Piece::Text(text) if text.is_empty()));
    pieces.shrink_to_fit();
    Ok(pieces)
}
