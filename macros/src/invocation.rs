//! The arguments of the macro.

use dusk_time_codegen::for_macro::Request;
use proc_macro2::{Span, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Ident, LitBool, LitStr, Result, Token};

const ARGUMENTS: &str =
    "`dynamic`, `spec = \"FILE\"`, `toml = \"TEXT\"`, `name = Ident` or `link = false`";

pub struct Invocation {
    pub request: Request,
    pub spec: Option<SpecArgument>,
}

pub enum SpecArgument {
    File(LitStr),
    Inline(LitStr),
}

impl Invocation {
    /// Gives the platform's name. After an error it keeps what it could read, for the stub.
    pub fn parse(input: TokenStream) -> (Self, Result<Ident>) {
        let mut tokens = input.into_iter().peekable();
        let features =
            std::iter::from_fn(|| tokens.next_if(|it| matches!(it, TokenTree::Literal(_))));
        let features = features.map(|it| it.to_string().replace('"', "")).collect();
        let runtime = tokens.by_ref().take_while(|it| !is_mark(it, ';')).collect();
        let mut invocation = Self {
            request: Request {
                runtime,
                name: Ident::new("Platform", Span::call_site()),
                dynamic: false,
                link: true,
                features,
            },
            spec: None,
        };

        let tokens: Vec<_> = tokens.collect();
        let mut arguments = tokens.split(|it| is_mark(it, ','));
        let first = arguments.next().unwrap_or_default();
        let mut outcome = platform_name.parse2(first.iter().cloned().collect());
        let mut seen = Vec::new();
        for argument in arguments.filter(|tokens| !tokens.is_empty()) {
            let parser = |input: ParseStream| invocation.argument(input, &mut seen);
            let parsed = parser.parse2(argument.iter().cloned().collect());
            outcome = outcome.and_then(|platform| parsed.map(|()| platform));
        }
        (invocation, outcome)
    }

    fn argument(&mut self, input: ParseStream, seen: &mut Vec<Ident>) -> Result<()> {
        let key = Ident::parse_any(input)
            .map_err(|error| Error::new(error.span(), format!("expected {ARGUMENTS}")))?;
        if seen.contains(&key) {
            return Err(Error::new(key.span(), format!("`{key}` is given twice")));
        }
        match key.to_string().as_str() {
            "dynamic" => self.request.dynamic = true,
            "name" => self.request.name = value(input)?,
            "link" => self.request.link = value::<LitBool>(input)?.value,
            "spec" | "toml" if self.spec.is_some() => {
                return Err(Error::new(key.span(), "give `spec` or `toml`, not both"));
            }
            "spec" => self.spec = Some(SpecArgument::File(value(input)?)),
            "toml" => self.spec = Some(SpecArgument::Inline(value(input)?)),
            _ => {
                let message = format!("unknown argument `{key}`; expected {ARGUMENTS}");
                return Err(Error::new(key.span(), message));
            }
        }
        seen.push(key);
        expect_end(input)
    }
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

fn platform_name(input: ParseStream) -> Result<Ident> {
    let name = Ident::parse_any(input).map_err(|error| {
        let message = "expected a platform's name with no quotes, as in `dusk_platform!(psp)`";
        Error::new(error.span(), message)
    })?;
    expect_end(input).map(|()| name.unraw())
}

fn value<T: syn::parse::Parse>(input: ParseStream) -> Result<T> {
    input.parse::<Token![=]>()?;
    input.parse()
}

fn expect_end(input: ParseStream) -> Result<()> {
    if input.is_empty() {
        Ok(())
    } else {
        Err(input.error("expected a comma"))
    }
}
