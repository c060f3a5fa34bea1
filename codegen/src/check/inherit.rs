//! Establishes what each entry says once `extends` is followed.

use std::collections::HashMap;
use std::rc::Rc;

use super::merge;
use crate::diagnostic::{Checked, Place, Sink, closest};
use crate::limits;
use crate::spec::{Item, Node, Table, Value};
use crate::text::shortened;

/// How many unknown parents get a search of every name: as many as a report shows.
const SEARCHES: usize = 20;

#[derive(Clone)]
pub struct Entry {
    pub name: String,
    pub name_place: Place,
    pub written: Rc<Node>,
    /// The sources after inheritance, unless the line of parents is broken.
    pub sources: Checked<Rc<Table>>,
    ancestors: usize,
}

pub fn resolve(platforms: &Table, built_in: &[Entry], sink: &mut Sink) -> Vec<Entry> {
    let items = &platforms.items;
    let mut resolver = Resolver {
        items,
        by_name: items.iter().map(|it| it.key.as_str()).zip(0..).collect(),
        built_in,
        resolved: vec![None; items.len()],
        searches_left: SEARCHES,
        sink,
    };
    for index in 0..items.len() {
        resolver.resolve(index);
    }
    resolver.resolved.into_iter().flatten().collect()
}

struct Resolver<'a> {
    items: &'a [Item],
    by_name: HashMap<&'a str, usize>,
    built_in: &'a [Entry],
    resolved: Vec<Option<Entry>>,
    searches_left: usize,
    sink: &'a mut Sink,
}

enum Parent {
    Resolved(Option<Entry>),
    Pending(usize),
}

impl<'a> Resolver<'a> {
    /// Climbs to an ancestor that is resolved, and comes back down. Recursion could overflow.
    fn resolve(&mut self, first: usize) {
        if self.resolved[first].is_some() {
            return;
        }
        let (mut line, mut position) = (Vec::new(), HashMap::new());
        let mut index = first;
        let mut parent = loop {
            position.insert(index, line.len());
            line.push(index);
            match self.parent_of(index) {
                Ok(Parent::Pending(next)) => match position.get(&next) {
                    Some(&start) => break self.cycle(&line[start..]),
                    None => index = next,
                },
                Ok(Parent::Resolved(entry)) => break Ok(entry),
                Err(reported) => break Err(reported),
            }
        };
        for index in line.into_iter().rev() {
            let entry = self.inherit(&self.items[index], parent);
            self.resolved[index] = Some(entry.clone());
            parent = Ok(Some(entry));
        }
    }

    fn parent_of(&mut self, index: usize) -> Checked<Parent> {
        let item: &'a Item = &self.items[index];
        let Value::Table(table) = item.node.valid()? else {
            return Ok(Parent::Resolved(None));
        };
        let Some(name) = table.text("extends")? else {
            return Ok(Parent::Resolved(None));
        };
        let built_in = self.built_in.iter().find(|entry| entry.name == name);
        match (self.by_name.get(name), built_in) {
            (Some(&own), Some(patched)) if own == index => {
                Ok(Parent::Resolved(Some(patched.clone())))
            }
            (Some(&parent), _) => Ok(match &self.resolved[parent] {
                Some(entry) => Parent::Resolved(Some(entry.clone())),
                None => Parent::Pending(parent),
            }),
            (None, Some(parent)) => Ok(Parent::Resolved(Some(parent.clone()))),
            (None, None) => {
                let written = self.items.iter().map(|it| it.key.as_str());
                let names = written.filter(|it| *it != item.key);
                let names = names.chain(self.built_in.iter().map(|it| it.name.as_str()));
                let close = (self.searches_left > 0).then(|| closest(name, names));
                self.searches_left = self.searches_left.saturating_sub(1);
                let help = match close.flatten() {
                    Some(close) => format!("did you mean `{close}`?"),
                    None => "name an entry of this file, or one from `dusk-time list`".into(),
                };
                let message = format!("unknown parent `{}`", shortened(name));
                Err(self.sink.error(table.place_of("extends"), message, help))
            }
        }
    }

    fn cycle(&mut self, members: &[usize]) -> Checked<Option<Entry>> {
        let first = &self.items[members[0]];
        let names = members.iter().map(|&index| self.items[index].key.as_str());
        let path: Vec<_> = names.chain([first.key.as_str()]).collect();
        Err(self.sink.error(
            extends_place(first),
            format!(
                "`extends` goes in a cycle: {}",
                shortened(&path.join(" -> "))
            ),
            "remove `extends` from one of these entries",
        ))
    }

    fn inherit(&mut self, item: &Item, parent: Checked<Option<Entry>>) -> Entry {
        let ancestors = match &parent {
            Ok(Some(parent)) => parent.ancestors + 1,
            _ => 0,
        };
        let sources = parent.and_then(|parent| {
            let inherited = parent.map(|parent| parent.sources).transpose()?;
            if ancestors > limits::EXTENDS_DEPTH {
                return Err(self.sink.error(
                    extends_place(item),
                    format!(
                        "`extends` is over the limit of {} deep",
                        limits::EXTENDS_DEPTH
                    ),
                    "extend an entry that is nearer the root",
                ));
            }
            Ok(Rc::new(merge::sources(inherited.as_deref(), item)))
        });
        Entry {
            name: item.key.clone(),
            name_place: item.key_place,
            written: Rc::clone(&item.node),
            sources,
            ancestors,
        }
    }
}

fn extends_place(item: &Item) -> Place {
    match &item.node.value {
        Value::Table(table) => table.place_of("extends"),
        _ => item.key_place,
    }
}
