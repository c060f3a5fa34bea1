//! The C headers that a symbol names.

use super::{Lowering, all};
use crate::c::reserved;
use crate::check::names;
use crate::diagnostic::{Checked, Place};
use crate::model::HeaderOrder;
use crate::spec::{Table, Value};
use crate::text::listed;

impl Lowering<'_> {
    pub(super) fn headers(&mut self, table: &Table) -> Checked<Vec<String>> {
        let Some(Value::List(_)) = table.value("header")? else {
            let (path, place) = (table.text("header")?, table.place_of("header"));
            return path.iter().map(|it| self.header(it, place)).collect();
        };
        let mut seen = Vec::new();
        let list = all(self.some_items(table, "header")?.iter().map(|node| {
            let Value::Text(path) = node.valid()? else {
                unreachable!("the shape check leaves only text");
            };
            let path = self.header(path, node.place)?;
            if seen.contains(&path) {
                let message = format!("`{path}` is listed twice");
                return Err(self.sink.error(node.place, message, "keep one of the two"));
            }
            seen.push(path.clone());
            Ok(path)
        }))?;
        // Generated C includes none of a table's.
        if !table.has("table") {
            self.header_lists
                .push((table.place_of("header"), list.clone()));
        }
        Ok(list)
    }

    /// A file beside the spec that has the name of one of the C library's starts with `./` from here on.
    fn header(&mut self, path: &str, place: Place) -> Checked<String> {
        let path = self.vet(path, place, names::header)?;
        let hides_library = !place.built_in
            && listed(reserved::LIBRARY_HEADERS, &path)
            && self.folder.is_some_and(|it| it.join(&path).is_file());
        Ok(if hides_library {
            format!("./{path}")
        } else {
            path
        })
    }

    /// The one order that suits all of the lists since the last call.
    pub(super) fn header_order(&mut self) -> Checked<HeaderOrder> {
        let (lists, mut order) = (
            std::mem::take(&mut self.header_lists),
            HeaderOrder::default(),
        );
        lists.iter().for_each(|(_, list)| order.add(list));
        let Some(pair @ [first, second]) = order.contradiction() else {
            return Ok(order);
        };
        let mut lists = lists.iter();
        let found = lists.find(|(_, list)| list.windows(2).any(|it| it == pair));
        Err(self.sink.error(
            found.expect("the pair comes from a list").0,
            format!(
                "this list puts `{first}` before `{second}`, and the entry's others put it after"
            ),
            "they are included in one file, so give them one order in every `header`",
        ))
    }
}
