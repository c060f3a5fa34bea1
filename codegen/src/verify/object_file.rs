//! What a compiled probe holds: types and symbols.

use std::borrow::Cow;
use std::collections::HashMap;
use std::error::Error;

use gimli::{EndianSlice, Relocate, RelocateReader, RunTimeEndian};
use object::{Architecture, BinaryFormat, Object, ObjectSection, ObjectSymbol, RelocationTarget};

use super::dwarf::Dwarf;
use super::types::Type;

pub struct ObjectFile {
    types: Dwarf,
    /// By their names in C.
    pub symbols: HashMap<String, Linkage>,
    pub is_wasm: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Linkage {
    External,
    Static,
}

impl ObjectFile {
    pub fn read(bytes: &[u8]) -> Result<Self, Box<dyn Error>> {
        let file = object::File::parse(bytes)?;
        let is_coff = file.format() == BinaryFormat::Coff;
        let has_stdcall = is_coff && file.architecture() == Architecture::I386;
        let mut this = Self {
            types: types(&file)?,
            symbols: HashMap::new(),
            is_wasm: file.format() == BinaryFormat::Wasm,
        };
        // Some targets put `_` before every name, and the probe's own shows whether this one does.
        let is_prefixed = file.symbol_by_name(&format!("_{ANCHOR}")).is_some();
        for symbol in file.symbols() {
            let name = symbol.name().unwrap_or_default();
            let name = name.strip_prefix("__imp_").unwrap_or(name);
            let name = name
                .strip_prefix('_')
                .filter(|_| is_prefixed)
                .unwrap_or(name);
            let (name, linkage) = match name.split_once('@') {
                _ if symbol.is_local() && !symbol.is_undefined() => (name, Linkage::Static),
                Some((name, _)) if has_stdcall => (name, Linkage::External),
                _ => (name, Linkage::External),
            };
            this.symbols.insert(name.to_owned(), linkage);
        }
        match this.types.pointee_of(ANCHOR) {
            Some(_) => Ok(this),
            None => Err("it has no DWARF debugging information".into()),
        }
    }

    /// The answer to the [`pointer`](super::probe::pointer) of this name.
    pub fn pointee(&self, name: &str) -> Option<Type> {
        self.types.pointee_of(&format!("{ANCHOR}_{name}"))
    }

    /// The answer to the [`number`](super::probe::number) of this name.
    pub fn number(&self, name: &str) -> Option<u64> {
        self.pointee(name)?.bytes.checked_sub(1)
    }
}

/// A pointer that every probe defines.
pub const ANCHOR: &str = "dusk_probe";

fn types(file: &object::File) -> Result<Dwarf, Box<dyn Error>> {
    let data = |name| match file.section_by_name(name) {
        Some(section) => section.uncompressed_data(),
        None => Ok(Cow::default()),
    };
    let (info, strings) = (data(".debug_info")?, data(".debug_str")?);
    let abbreviations = data(".debug_abbrev")?;
    let endian = match file.is_little_endian() {
        true => RunTimeEndian::Little,
        false => RunTimeEndian::Big,
    };
    let (relocations, none) = (Relocations::of_info(file), Relocations::default());
    let reader =
        |bytes, relocations| RelocateReader::new(EndianSlice::new(bytes, endian), relocations);
    Ok(Dwarf::read(
        reader(&info, &relocations).into(),
        reader(&abbreviations, &none).into(),
        reader(&strings, &none).into(),
    )?)
}

/// For each place, what to put there, and whether that is added to what it holds.
///
/// Their kinds are ignored: an offset has only one, and `object` doesn't know it for every processor.
#[derive(Debug, Default)]
struct Relocations(HashMap<u64, (u64, bool)>);

impl Relocations {
    fn of_info(file: &object::File) -> Self {
        // Other formats already hold the offsets that are right for this file alone.
        let section = file.section_by_name(".debug_info");
        let section =
            section.filter(|_| matches!(file.format(), BinaryFormat::Elf | BinaryFormat::Coff));
        let each = section.iter().flat_map(|it| it.relocations());
        let each = each.filter_map(|(place, relocation)| {
            let RelocationTarget::Symbol(index) = relocation.target() else {
                return None;
            };
            let symbol = file.symbol_by_index(index).ok()?.address();
            let value = symbol.wrapping_add_signed(relocation.addend());
            // SuperH has a field for the addend, but leaves it 0 and keeps the addend in place.
            Some((
                place,
                (
                    value,
                    relocation.has_implicit_addend() || relocation.addend() == 0,
                ),
            ))
        });
        Self(each.collect())
    }
}

impl Relocate for &Relocations {
    fn relocate_address(&self, _: usize, address: u64) -> gimli::Result<u64> {
        Ok(address)
    }

    fn relocate_offset(&self, place: usize, held: usize) -> gimli::Result<usize> {
        Ok(match self.0.get(&(place as u64)) {
            Some(&(value, true)) => held.wrapping_add(value as usize),
            Some(&(value, false)) => value as usize,
            None => held,
        })
    }
}
