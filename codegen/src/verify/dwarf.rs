//! Turns the debugging information of an object file into types.

// The standard's names, which gimli keeps.
#![allow(non_upper_case_globals)]

use std::collections::HashMap;

use gimli::constants::*;
use gimli::{AttributeValue, DebugAbbrev, DebugInfo, DebugStr, DebuggingInformationEntry, Reader};

use super::types::{Function, Kind, MEMBERS, Member, Shape, Type, placed};

/// One compilation unit.
#[derive(Default)]
pub struct Dwarf {
    /// By their offsets.
    entries: HashMap<usize, Entry>,
    address_bytes: u64,
}

struct Entry {
    tag: DwTag,
    name: Option<String>,
    /// Its attributes that are numbers, flags or references.
    numbers: HashMap<DwAt, u64>,
    children: Vec<usize>,
}

impl Entry {
    fn read<R: Reader<Offset = usize>>(
        entry: &DebuggingInformationEntry<R>,
        strings: &DebugStr<R>,
    ) -> Self {
        let name = entry.attr(DW_AT_name);
        let name = name.and_then(|it| it.string_value(strings));
        let numbers = entry.attrs().iter().filter_map(|attribute| {
            let number = match attribute.raw_value() {
                AttributeValue::UnitRef(offset) => offset.0 as u64,
                AttributeValue::Flag(flag) => flag.then_some(1)?,
                other => other.udata_value().or(plus_constant(other))?,
            };
            Some((attribute.name(), number))
        });
        Self {
            tag: entry.tag(),
            name: name.and_then(|it| Some(it.to_string_lossy().ok()?.into_owned())),
            numbers: numbers.collect(),
            children: Vec::new(),
        }
    }

    fn get(&self, attribute: DwAt) -> Option<u64> {
        self.numbers.get(&attribute).copied()
    }
}

/// Before version 3, and on some targets still, a member's offset is an expression.
fn plus_constant<R: Reader>(value: AttributeValue<R>) -> Option<u64> {
    let mut code = value.exprloc_value()?.0;
    (code.read_u8().ok()? == DW_OP_plus_uconst.0).then(|| code.read_uleb128().ok())?
}

impl Dwarf {
    pub fn read<R: Reader<Offset = usize>>(
        info: DebugInfo<R>,
        abbreviations: DebugAbbrev<R>,
        strings: DebugStr<R>,
    ) -> gimli::Result<Self> {
        let mut all = HashMap::new();
        let Some(unit) = info.units().next()? else {
            return Ok(Self::default());
        };
        let abbreviations = unit.abbreviations(&abbreviations)?;
        let (mut cursor, mut parents) = (unit.entries(&abbreviations), Vec::new());
        while let Some(entry) = cursor.next_dfs()? {
            let offset = entry.offset().0;
            parents.truncate(entry.depth().max(0) as usize);
            all.insert(offset, Entry::read(entry, &strings));
            if let Some(parent) = parents.last().and_then(|it| all.get_mut(it)) {
                parent.children.push(offset);
            }
            parents.push(offset);
        }
        Ok(Self {
            entries: all,
            address_bytes: unit.address_size().into(),
        })
    }

    /// The type that the pointer of this name points to.
    pub fn pointee_of(&self, variable: &str) -> Option<Type> {
        let is_it = |it: &&Entry| it.tag == DW_TAG_variable && it.name.as_deref() == Some(variable);
        let pointer = self.inner(self.entries.values().find(is_it)?)?;
        Some(self.resolve(self.inner(pointer), true))
    }

    fn inner(&self, entry: &Entry) -> Option<&Entry> {
        self.entries.get(&(entry.get(DW_AT_type)? as usize))
    }

    fn children<'a>(&'a self, entry: &'a Entry, tag: DwTag) -> impl Iterator<Item = &'a Entry> {
        let all = entry.children.iter().map(|it| &self.entries[it]);
        all.filter(move |it| it.tag == tag)
    }

    /// No entry is `void`. A pointer in a struct isn't followed, since it may lead back there.
    fn resolve(&self, entry: Option<&Entry>, follow: bool) -> Type {
        let plain = |spelling: &str, bytes, shape| Type {
            spelling: spelling.to_owned(),
            bytes,
            is_const: false,
            shape,
        };
        let Some(entry) = entry else {
            return plain("void", 0, Shape::Void);
        };
        let name = entry.name.as_deref().unwrap_or("{...}");
        let bytes = entry.get(DW_AT_byte_size).unwrap_or(0);
        let inner = || self.resolve(self.inner(entry), follow);
        match entry.tag {
            // GCC gives this to the members of a struct with `scalar_storage_order`.
            _ if entry.get(DW_AT_endianity).is_some() && bytes > 1 => {
                plain(name, bytes, Shape::Swapped)
            }
            DW_TAG_typedef => aliased(inner(), name),
            DW_TAG_const_type => Type {
                is_const: true,
                ..inner()
            },
            DW_TAG_volatile_type | DW_TAG_restrict_type | DW_TAG_atomic_type => inner(),
            DW_TAG_base_type => plain(name, bytes, base_shape(entry)),
            DW_TAG_enumeration_type => {
                let signed = inner().kind() != Some(Kind::Unsigned);
                // A negative value is not among an entry's numbers.
                let values = self
                    .children(entry, DW_TAG_enumerator)
                    .map(|it| it.get(DW_AT_const_value));
                let shape = Shape::Number(match values.collect::<Option<Vec<_>>>() {
                    None => Kind::Signed,
                    Some(all)
                        if all
                            .iter()
                            .all(|it| it.leading_zeros() as u64 + 8 * bytes > 64) =>
                    {
                        Kind::Enum { signed }
                    }
                    Some(_) if signed => Kind::Signed,
                    Some(_) => Kind::Unsigned,
                });
                plain(&format!("enum {name}"), bytes, shape)
            }
            DW_TAG_pointer_type => {
                let pointee = self.resolve(self.inner(entry).filter(|_| follow), follow);
                let bytes = entry.get(DW_AT_byte_size).unwrap_or(self.address_bytes);
                let spelling = format!("{} *", pointee.spelling);
                plain(&spelling, bytes, Shape::Pointer(Box::new(pointee)))
            }
            DW_TAG_structure_type | DW_TAG_union_type => {
                let is_union = entry.tag == DW_TAG_union_type;
                let keyword = if is_union { "union" } else { "struct" };
                let shape = match entry.get(DW_AT_declaration) {
                    Some(_) => Shape::Opaque,
                    None => Shape::Record(self.members(entry)),
                };
                plain(&format!("{keyword} {name}"), bytes, shape)
            }
            DW_TAG_array_type => self.array(entry),
            DW_TAG_subroutine_type => {
                let function = Box::new(self.function(entry));
                plain("function", 0, Shape::Function(function))
            }
            _ => plain(name, bytes, Shape::Opaque),
        }
    }

    fn function(&self, entry: &Entry) -> Function {
        let resolve = |it| self.resolve(self.inner(it), true);
        let parameters = self.children(entry, DW_TAG_formal_parameter).map(resolve);
        let mut ellipsis = self.children(entry, DW_TAG_unspecified_parameters);
        Function {
            result: resolve(entry),
            parameters: entry.get(DW_AT_prototyped).map(|_| parameters.collect()),
            is_variadic: ellipsis.next().is_some(),
            typedef: None,
        }
    }

    fn array(&self, entry: &Entry) -> Type {
        let length = |range: &Entry| {
            let from_bound = range.get(DW_AT_upper_bound).map(|it| it.wrapping_add(1));
            range.get(DW_AT_count).or(from_bound).unwrap_or(0)
        };
        let ranges = self.children(entry, DW_TAG_subrange_type);
        let count: u64 = ranges.map(length).product();
        self.resolve(self.inner(entry), false).array(count)
    }

    fn members(&self, record: &Entry) -> Vec<Member> {
        let each = self.children(record, DW_TAG_member).flat_map(|member| {
            let name = member.name.clone().unwrap_or_default();
            let kind = self.resolve(self.inner(member), false);
            let offset = member.get(DW_AT_data_member_location).unwrap_or(0);
            let Some(bits) = member.get(DW_AT_bit_size) else {
                return placed(&kind, name, offset);
            };
            let (offset, end) = match member.get(DW_AT_data_bit_offset) {
                Some(first) => (first / 8, (first + bits).div_ceil(8)),
                None => (offset, offset + kind.bytes),
            };
            vec![Member {
                name,
                offset,
                count: end - offset,
                element: Type {
                    bytes: 1,
                    shape: Shape::Number(Kind::Unsigned),
                    ..kind
                },
                is_bit_field: true,
            }]
        });
        each.filter(|it| it.count > 0 || !it.is_bit_field)
            .take(MEMBERS)
            .collect()
    }
}

fn aliased(mut kind: Type, name: &str) -> Type {
    let shape = match &mut kind.shape {
        Shape::Pointer(pointee) => &mut pointee.shape,
        other => other,
    };
    if let Shape::Function(function) = shape {
        function.typedef.get_or_insert_with(|| name.to_owned());
    }
    Type {
        spelling: name.to_owned(),
        ..kind
    }
}

fn base_shape(entry: &Entry) -> Shape {
    let signed = match DwAte(entry.get(DW_AT_encoding).unwrap_or(0) as u8) {
        DW_ATE_boolean => return Shape::Number(Kind::Bool),
        DW_ATE_float => return Shape::Number(Kind::Float),
        DW_ATE_signed | DW_ATE_signed_char => true,
        DW_ATE_unsigned | DW_ATE_unsigned_char => false,
        _ => return Shape::Opaque,
    };
    Shape::Number(match signed {
        _ if entry.name.as_deref() == Some("char") => Kind::Char { signed },
        true => Kind::Signed,
        false => Kind::Unsigned,
    })
}
