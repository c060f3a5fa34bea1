//! Readers as functions: `static bool name(value_type *dtm_value)`, false if they fail.

use serde::Serialize;

use super::assembly::AssemblyView;
use super::call::CallView;
use super::preamble::Functions;
use super::spell;
use crate::model::{Argument, REGISTER_ATTEMPTS, Reader, Register};

/// At most one of the options is set. With none, `value` is the whole of the read.
#[derive(Default, Serialize)]
pub struct ReaderView {
    name: String,
    value_type: &'static str,
    /// Whether it has the calendar clock's reading as its first parameter.
    pub takes_reading: bool,
    value: String,
    posix_clock: Option<String>,
    call: Option<CallView>,
    assembly: Option<AssemblyView>,
    registers: Option<RegistersView>,
}

#[derive(Serialize)]
struct RegistersView {
    attempts: u32,
    parts: Vec<RegisterView>,
}

#[derive(Serialize)]
struct RegisterView {
    name: String,
    read: String,
}

impl ReaderView {
    pub fn posix(name: String, clock: &str) -> Self {
        Self {
            name,
            posix_clock: Some(clock.to_owned()),
            ..Self::default()
        }
    }

    pub fn new(name: String, reader: &Reader, functions: &Functions) -> Self {
        let total = spell::widened(reader.reading_type());
        let mut view = Self {
            name,
            value_type: spell::scalar(total),
            ..Self::default()
        };
        match reader {
            Reader::Call(call) => {
                view.takes_reading = call.arguments.iter().any(|argument| {
                    matches!(
                        argument,
                        Argument::Reading(_) | Argument::ReadingPointer { .. }
                    )
                });
                let call = view.call.insert(CallView::reading(call, functions));
                view.value = spell::sum(&call.parts, total);
            }
            Reader::Assembly(assembly) => {
                let assembly = view.assembly.insert(AssemblyView::new(assembly));
                view.value = spell::sum(&assembly.parts, total);
            }
            Reader::Registers(registers) => view.read_registers(registers),
        }
        view
    }

    fn read_registers(&mut self, registers: &[Register]) {
        if let [only] = registers {
            self.value = read_register(only);
            return;
        }
        let mut below: u32 = registers.iter().map(|register| register.bits).sum();
        let (mut parts, mut placed) = (Vec::new(), Vec::new());
        for (index, register) in registers.iter().enumerate() {
            let (name, read) = (format!("dtm_part{index}"), read_register(register));
            below -= register.bits;
            placed.push(match below {
                0 => name.clone(),
                _ => format!("({name} << {below})"),
            });
            parts.push(RegisterView { name, read });
        }
        self.value = placed.join(" | ");
        self.registers = Some(RegistersView {
            attempts: REGISTER_ATTEMPTS,
            parts,
        });
    }
}

fn read_register(register: &Register) -> String {
    let read = spell::register(register.scalar, register.address);
    if register.bits == register.scalar.bits() {
        return read;
    }
    let mask = spell::hexadecimal((1 << register.bits) - 1);
    format!("({read} & {mask})")
}
