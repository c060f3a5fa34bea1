//! Model values as Rust tokens.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;

use crate::model::{ByInt, Fraction, Scalar};
use crate::text::grouped;

/// The checker has made sure that each name in a model is an identifier.
pub fn ident(name: &str) -> Ident {
    Ident::new(name, Span::call_site())
}

pub fn scalar(scalar: Scalar) -> Ident {
    ident(scalar.name())
}

fn literal(text: &str) -> TokenStream {
    text.parse().expect("a number is a token")
}

pub fn integer(value: impl Into<i128>) -> TokenStream {
    literal(&grouped(value.into(), '_'))
}

pub fn hexadecimal(value: u64) -> TokenStream {
    literal(&format!("{value:#X}"))
}

pub fn by_int(number: ByInt) -> TokenStream {
    let (short, usual) = (integer(number.short), integer(number.usual));
    if number.short == number.usual {
        return usual;
    }
    quote! { if c_int::BITS < 32 { #short } else { #usual } }
}

pub fn float(value: f64) -> TokenStream {
    let magnitude = Literal::f64_suffixed(value.abs());
    let sign = value.is_sign_negative().then(|| quote! { - });
    quote! { #sign #magnitude }
}

pub fn rate(hz: Fraction) -> TokenStream {
    let (numerator, denominator) = (integer(hz.numerator), integer(hz.denominator));
    quote! { const { constant_rate(#numerator, #denominator) } }
}

/// `value as to`, unless it has that type already.
pub fn cast(value: &TokenStream, from: Scalar, to: Scalar) -> TokenStream {
    let target = scalar(to);
    if from == to {
        value.clone()
    } else {
        quote! { (#value as #target) }
    }
}

/// All of the `unsafe` in generated code is in such functions, with its reason.
pub fn function(safety: &str, signature: TokenStream, body: TokenStream) -> TokenStream {
    quote! {
        #[doc = #safety]
        #[inline(always)]
        fn #signature { #body }
    }
}
