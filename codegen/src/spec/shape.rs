//! The vocabulary in which `keys` describes the format.

/// What a value may be.
#[derive(Clone, Copy)]
pub enum Kind {
    Text,
    Bool,
    /// Only `true`: the key itself is the information.
    True,
    /// Only `false`, which removes something.
    False,
    Integer(i128, i128),
    Number,
    Date,
    /// A whole number of hertz, or a fraction in quotes.
    Hertz,
    Choice(&'static [&'static str]),
    List(&'static Kind),
    Table(&'static Shape),
    /// A table whose keys the user chooses.
    Named(&'static Shape),
    /// A table whose keys are integers.
    Numbered(&'static Kind),
    /// Kinds that differ in their TOML type.
    Either(&'static [Kind]),
}

impl Kind {
    /// Whether it may be a table that has this key.
    pub fn has_key(self, name: &str) -> bool {
        match self {
            Self::Table(shape) => shape.key(name).is_some(),
            Self::Either(kinds) => kinds.iter().any(|kind| kind.has_key(name)),
            _ => false,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Key {
    pub name: &'static str,
    pub kind: Kind,
    /// A value, for hints.
    pub example: &'static str,
    /// For hints, and for editors through the schema.
    pub about: &'static str,
}

/// The keys that one kind of table may have.
pub struct Shape {
    /// Such as "a tick source".
    pub noun: &'static str,
    pub groups: &'static [&'static [Key]],
    /// Only in tables that inheritance can't complete.
    pub required: &'static [&'static str],
}

impl Shape {
    pub fn keys(&self) -> impl Iterator<Item = &'static Key> + use<> {
        self.groups.iter().copied().flatten()
    }

    pub fn key(&self, name: &str) -> Option<&'static Key> {
        self.keys().find(|key| key.name == name)
    }
}
