//! What a function's declaration shows and its debugging information lacks: the names of its
//! parameters, the lengths of those that are arrays, its calling convention and `inline`.
//!
//! No C is parsed. Each list in parentheses after the function's name is handed back to the
//! compiler, and counts only if it gives the function's own parameters.

use super::meaning::Meaning;
use super::probe::{self, Headers};
use super::types::{Function, Type};
use crate::diagnostic::Diagnostics;
use crate::model::Abi;

/// Each list costs a run of the compiler.
const MOST_LISTS: usize = 8;

const CONVENTIONS: [(Abi, &str); 3] = [
    (Abi::C, ""),
    (Abi::System, "DUSK_TIME_SYSTEM_ABI"),
    (Abi::Efiapi, "DUSK_TIME_EFI_ABI"),
];

const CONVENTION_MACROS: &str = concat!(
    include_str!("../../c/fragments/system_abi.c"),
    include_str!("../../c/fragments/efi_abi.c"),
);

pub struct Prototype {
    /// One for each parameter.
    pub parameters: Vec<Written>,
    /// Those that are the function's on this target. There are none if it has another, or is unknown.
    pub conventions: Vec<Abi>,
    pub is_inline: bool,
}

/// A parameter, as the header writes it.
#[derive(Clone, Default)]
pub struct Written {
    /// It is empty if it is unknown. If there is none, it may be a word of the type.
    pub name: String,
    pub length: Length,
    /// As in `[static 2]`, which rules out null.
    is_static: bool,
}

/// How many values a pointer is declared to lead to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Length {
    /// It is a plain pointer.
    Unstated,
    Array(u64),
    #[default]
    Unknown,
}

impl Prototype {
    /// `callee` is the function as a C expression, which ends with its name.
    pub fn read(headers: &Headers, callee: &str, function: &Function) -> Result<Self, Diagnostics> {
        let text = headers.preprocessed()?;
        let own_name = callee.rsplit("->").next().unwrap_or(callee);
        let declared_as = function.typedef.as_deref().unwrap_or(own_name);
        let types = function.parameters.as_deref().unwrap_or_default();
        let mut lists = match function.parameters.as_deref() {
            None => vec![Vec::new()],
            Some([]) => vec![vec!["void"]],
            Some(_) => mentions(&text, declared_as)
                .map(|it| it.1)
                .filter(|it| it.len() == types.len() + usize::from(function.is_variadic))
                .collect(),
        };
        lists.sort();
        lists.dedup();
        if lists.len() > MOST_LISTS {
            lists.clear();
        }

        let (mut conventions, mut found) = (Vec::new(), Vec::new());
        for list in lists {
            if let Some(matching) = matching_conventions(headers, callee, function, &list)? {
                let each = list.iter().zip(types);
                let each = each.map(|(text, kind)| Written::read(headers, text, kind));
                found.push(each.collect::<Result<Vec<_>, _>>()?);
                conventions = matching;
            }
        }
        // UEFI's headers leave the attribute out unless the build asks for it. Its firmware doesn't.
        if declared_as.starts_with("EFI_") && conventions == [Abi::C, Abi::System] {
            conventions = vec![Abi::Efiapi];
        }
        let is_inline = |word| ["inline", "__inline", "__inline__"].contains(&word);
        let shared = |a: Vec<Written>, b| a.into_iter().zip(b).map(Written::shared).collect();
        Ok(Self {
            parameters: (found.into_iter().reduce(shared))
                .unwrap_or_else(|| vec![Written::default(); types.len()]),
            conventions,
            is_inline: mentions(&text, own_name).any(|it| words(it.0).any(is_inline)),
        })
    }
}

/// `None` unless these are the function's parameters.
fn matching_conventions(
    headers: &Headers,
    callee: &str,
    function: &Function,
    list: &[&str],
) -> Result<Option<Vec<Abi>>, Diagnostics> {
    let zeros = vec!["0"; function.parameters.as_ref().map_or(0, Vec::len)].join(", ");
    let mut result = format!("__typeof__(({callee})({zeros}))");
    if function.result.is_const {
        result += " const";
    }
    let copy = |abi: &str| format!("__typeof__(*({result} ({abi} *)({}))0)", list.join(","));
    let mut code = CONVENTION_MACROS.to_owned() + &probe::pointer("copy", &copy(""));
    for (abi, attribute) in CONVENTIONS {
        let test = format!(
            "__builtin_types_compatible_p(__typeof__(*({callee})), {})",
            copy(attribute)
        );
        code += &probe::number(abi.name(), &test);
    }
    let Some(answer) = headers.ask(&code)? else {
        return Ok(None);
    };
    let copy = answer.pointee("copy");
    let parameters = copy
        .as_ref()
        .and_then(Type::function)
        .map(|it| &it.parameters);
    let all = CONVENTIONS.into_iter().map(|it| it.0);
    let matching = all.filter(|it| answer.number(it.name()) == Some(1));
    Ok((parameters == Some(&function.parameters)).then(|| matching.collect()))
}

impl Written {
    fn read(headers: &Headers, text: &str, kind: &Type) -> Result<Self, Diagnostics> {
        let text = text.split("__attribute__").find(|it| !it.trim().is_empty());
        let text = text.unwrap_or_default().trim();
        let (declarator, bound) = match text.split_once('[') {
            Some((before, after)) => (before.trim_end(), after.split(']').next()),
            None => (text, None),
        };
        let name = words(declarator).last().unwrap_or_default();
        let length = match (kind.pointee(), bound) {
            (None, _) => Length::Unstated,
            // As in `int (*pair)[2]`, whose type has the length.
            (Some(pointee), Some(_))
                if declarator.ends_with(')') && pointee.spelling.ends_with(']') =>
            {
                Length::Unstated
            }
            (_, Some(bound)) => {
                let is_keyword = |it: &str| {
                    it.contains("restrict") || ["static", "const", "volatile"].contains(&it)
                };
                let bound = Vec::from_iter(bound.split_whitespace().filter(|it| !is_keyword(it)));
                Length::of(headers.constant(&bound.join(" "))?)
            }
            // A typedef of an array leaves no trace in the parameter's type, and one of a pointer does.
            _ if text.contains('*') || !kind.spelling.ends_with('*') => Length::Unstated,
            _ => {
                let count = |it: &str| {
                    headers.constant(&format!("sizeof({it}) / sizeof(**(__typeof__({it}) *)0)"))
                };
                match count(text.strip_suffix(name).unwrap_or(text))? {
                    None => Length::of(count(text)?),
                    count => Length::of(count),
                }
            }
        };
        let is_type = words(declarator).count() == 1 || words(declarator).eq(words(&kind.spelling));
        Ok(Self {
            name: if is_type { "" } else { name }.to_owned(),
            length,
            is_static: words(bound.unwrap_or_default()).any(|it| it == "static"),
        })
    }

    /// A pointer with no name, such as a function's result.
    pub fn plain() -> Self {
        Self {
            length: Length::Unstated,
            ..Self::default()
        }
    }

    /// Whether this, the parameter at `index`, may be null. `None` if the compiler won't say.
    pub fn takes_null(
        &self,
        headers: &Headers,
        callee: &str,
        parameters: &[Type],
        index: usize,
    ) -> Result<Option<bool>, Diagnostics> {
        match self.is_static {
            true => Ok(Some(false)),
            false => headers.takes_null(callee, parameters, index),
        }
    }

    /// What holds of two declarations, such as those of one member's name in two structs.
    fn shared((one, other): (Self, Self)) -> Self {
        let is_alike = Meaning::of(&one.name) == Meaning::of(&other.name);
        Self {
            name: if is_alike { one.name } else { String::new() },
            length: if one.length == other.length {
                one.length
            } else {
                Length::Unknown
            },
            is_static: one.is_static || other.is_static,
        }
    }
}

impl Length {
    fn of(count: Option<i128>) -> Self {
        let count = count
            .and_then(|it| u32::try_from(it).ok())
            .filter(|it| *it > 0);
        count.map_or(Self::Unknown, |it| Self::Array(it.into()))
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it| !is_in_word(it)).filter(|it| !it.is_empty())
}

/// Wherever a list in parentheses follows the name: the start of that statement, and the list's items.
fn mentions<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = (&'a str, Vec<&'a str>)> {
    text.match_indices(name).filter_map(move |(at, _)| {
        let (before, after) = (&text[..at], &text[at + name.len()..]);
        let after = after.trim_start_matches(|it: char| it == ')' || it.is_whitespace());
        let list = after
            .strip_prefix('(')
            .filter(|_| !before.ends_with(is_in_word))?;
        Some((before.rsplit([';', '{', '}']).next()?, items(list)?))
    })
}

/// What stands between the commas, up to the parenthesis that closes the list.
fn items(list: &str) -> Option<Vec<&str>> {
    let (mut all, mut start, mut depth) = (Vec::new(), 0, 0_u32);
    for (at, letter) in list.char_indices() {
        match (letter, depth) {
            (',' | ')', 0) => {
                all.push(list[start..at].trim());
                start = at + 1;
                if letter == ')' {
                    return Some(all);
                }
            }
            ('(', _) => depth += 1,
            (')', _) => depth -= 1,
            _ => {}
        }
    }
    None
}
