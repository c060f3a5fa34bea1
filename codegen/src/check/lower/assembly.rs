//! Inline assembly, in a form that both Rust and C can spell.

use super::{Lowering, all, required, scalar};
use crate::check::names;
use crate::diagnostic::Checked;
use crate::model::{Architecture, Assembly, Output, Part, Piece};
use crate::spec::{Node, Table, Value};

impl Lowering<'_> {
    pub(super) fn assembly(&mut self, table: &Table) -> Checked<Assembly> {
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
        let nodes = self.some_items(table, "outputs")?;
        let outputs = self.each(nodes, |this, it| this.output(it, nodes.len(), architecture))?;
        let parts: Vec<_> = outputs.iter().map(|output| output.part).collect();
        let summable = self.summable(&parts, table.place_of("outputs"));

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
        // Rust refuses these: the flags and memory always count as changed, and so does an output.
        let mut implied = vec!["cc".to_owned(), "memory".to_owned()];
        implied.extend(outputs.iter().filter_map(|output| output.register.clone()));
        let mut clobbers = clobbers?;
        clobbers.retain(|register| !implied.contains(register));
        Ok(Assembly {
            architecture: architecture?,
            lines,
            outputs,
            clobbers,
        })
    }

    fn output(
        &mut self,
        table: &Table,
        count: usize,
        architecture: Checked<Architecture>,
    ) -> Checked<Output> {
        let register = self.name(table, "register", names::register);
        let weight = self.weight(table, count);
        let scalar = required(scalar(table, "type"))?;
        if let Some(narrow) = architecture.ok().filter(|it| it.bits() < scalar.bits()) {
            let message = format!("a register of `{}` has only 32 bits", narrow.name());
            let help = "use two `u32` outputs, the high one with `weight = 0x1_0000_0000`";
            return Err(self.error(table, "type", message, help));
        }
        Ok(Output {
            part: Part {
                scalar,
                weight: weight?,
            },
            register: register?,
        })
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
    let (mut pieces, mut rest) = (Vec::new(), line.as_str());
    while let Some(brace) = rest.find(['{', '}']) {
        let (before, from_brace) = rest.split_at(brace);
        if from_brace.starts_with("{{") || from_brace.starts_with("}}") {
            pieces.push(Piece::Text(rest[..=brace].to_owned()));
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
        pieces.extend([Piece::Text(before.to_owned()), Piece::Output(index)]);
        rest = after;
    }
    pieces.push(Piece::Text(rest.to_owned()));
    Ok(pieces)
}
