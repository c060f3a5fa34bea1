//! TOML values that know where they were written.

use std::rc::Rc;

use crate::diagnostic::{Checked, Place, Reported};

#[derive(Clone, Debug)]
pub struct Node {
    pub place: Place,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Integer(i128),
    Float(f64),
    Bool(bool),
    /// Seconds from 1970.
    Date(i64),
    List(Vec<Node>),
    Table(Table),
    /// Stands in for a wrong value, so that one mistake gives one error.
    Invalid(Reported),
}

#[derive(Clone, Debug)]
pub struct Table {
    pub place: Place,
    /// In the order of the file.
    pub items: Vec<Item>,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub key: String,
    pub key_place: Place,
    /// Shared with the entries that inherit it.
    pub node: Rc<Node>,
}

impl Table {
    pub fn item(&self, key: &str) -> Option<&Item> {
        // The macro is built for debugging too, and has no time for this.
        #[cfg(all(debug_assertions, feature = "cli"))]
        assert!(super::keys::is_known(key), "the format has no key `{key}`");
        self.items.iter().find(|item| item.key == key)
    }

    pub fn has(&self, key: &str) -> bool {
        self.item(key).is_some()
    }

    /// Where a key's value stands, or else the table.
    pub fn place_of(&self, key: &str) -> Place {
        self.item(key).map_or(self.place, |item| item.node.place)
    }

    pub fn value(&self, key: &str) -> Checked<Option<&Value>> {
        self.item(key).map(|item| item.node.valid()).transpose()
    }

    // The shape check has made any value of another type invalid, or it is a `false` for "none".

    pub fn text(&self, key: &str) -> Checked<Option<&str>> {
        Ok(match self.value(key)? {
            Some(Value::Text(text)) => Some(text),
            _ => None,
        })
    }

    pub fn integer(&self, key: &str) -> Checked<Option<i128>> {
        Ok(match self.value(key)? {
            Some(Value::Integer(integer)) => Some(*integer),
            _ => None,
        })
    }

    pub fn flag(&self, key: &str) -> Checked<bool> {
        Ok(matches!(self.value(key)?, Some(Value::Bool(true))))
    }

    pub fn table(&self, key: &str) -> Checked<Option<&Self>> {
        Ok(match self.value(key)? {
            Some(Value::Table(table)) => Some(table),
            _ => None,
        })
    }

    pub fn list(&self, key: &str) -> Checked<&[Node]> {
        Ok(match self.value(key)? {
            Some(Value::List(nodes)) => nodes,
            _ => &[],
        })
    }
}

impl Node {
    pub fn valid(&self) -> Checked<&Value> {
        match &self.value {
            Value::Invalid(reported) => Err(*reported),
            value => Ok(value),
        }
    }
}
