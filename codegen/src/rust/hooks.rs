//! The `Clock` implementation: what the readings mean.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::tokens::{self, cast, float, ident, integer};
use super::{Request, reader};
use crate::model::{
    Argument, Counter, Platform, Rate, Real, Scalar, Sleep, SleepMethod, Tick, Width, Zone,
    ZoneMethod, ZoneTerm,
};

/// The methods of the trait, and the private functions that they call.
struct Hooks {
    link: bool,
    methods: TokenStream,
    functions: TokenStream,
}

/// The code is in a module, so that no name around the invocation can shadow what it uses.
pub fn implementation(platform: &Platform, request: &Request) -> TokenStream {
    let mut hooks = Hooks {
        link: request.link,
        methods: TokenStream::new(),
        functions: TokenStream::new(),
    };
    if let Some(tick) = platform.tick.as_ref().filter(|_| request.dynamic) {
        hooks.tick(tick);
    }
    if let Some(real) = &platform.real {
        hooks.real(real, platform.zone.as_ref());
    }
    if let Some(sleep) = platform.sleep.as_ref().filter(|_| request.dynamic) {
        hooks.sleep(sleep);
    }
    let Hooks {
        methods, functions, ..
    } = hooks;
    let Request { runtime, name, .. } = request;
    let forwards = forwards(platform, request);
    quote! {
        #[allow(
            unused,
            clashing_extern_declarations,
            clippy::all,
            clippy::pedantic,
            clippy::nursery,
            clippy::undocumented_unsafe_blocks,
        )]
        const _: () = {
            mod dusk_hooks {
                use #runtime::__private::*;
                #methods
                #functions
            }
            impl #runtime::Clock for #name { #forwards }
        };
    }
}

/// The struct may be local to a function, where no module can name it, so its methods forward.
fn forwards(platform: &Platform, request: &Request) -> TokenStream {
    let runtime = &request.runtime;
    let (option, primitive) = (
        quote! { ::core::option::Option },
        quote! { ::core::primitive },
    );
    let mut methods = TokenStream::new();
    if request.dynamic {
        methods.extend(quote! {
            #[inline(always)]
            fn start(&self) -> #option<#runtime::Rate> { dusk_hooks::start() }
            #[inline(always)]
            fn bits(&self) -> #primitive::u32 { dusk_hooks::BITS }
            #[inline(always)]
            fn ticks(&self) -> #option<#primitive::u64> { dusk_hooks::ticks() }
        });
    }
    if platform.real.is_some() {
        methods.extend(quote! {
            #[inline]
            fn now(&self) -> ::core::result::Result<#runtime::Epoch, #runtime::ClockError> {
                dusk_hooks::now()
            }
        });
    }
    if request.dynamic && platform.sleep.is_some() {
        methods.extend(quote! {
            #[inline]
            fn sleep(&self, dusk_span: #runtime::Span) { dusk_hooks::sleep(dusk_span); }
        });
    }
    methods
}

impl Hooks {
    fn tick(&mut self, tick: &Tick) {
        let steps: Vec<_> = (0..tick.start.len())
            .map(|it| format_ident!("start_{it}"))
            .collect();
        for (name, step) in steps.iter().zip(&tick.start) {
            self.functions
                .extend(reader::start_step(name, step, self.link));
        }
        let rate = self.counter(&tick.counter, "tick");
        let bits = match tick.width {
            Width::Bits(bits) => integer(bits),
            Width::Of(scalar) => {
                let scalar = tokens::scalar(scalar);
                quote! { #scalar::BITS }
            }
        };
        let count = match &tick.counter {
            Counter::Posix(_) => quote! {
                (reading.tv_sec as u64).wrapping_mul(1_000_000_000).wrapping_add(reading.tv_nsec as u64)
            },
            Counter::Integer { reader, .. } => {
                cast(&quote! { reading }, reader.reading_type(), Scalar::U64)
            }
            Counter::Float { factor, .. } => {
                let factor = float(*factor);
                quote! { scale_float(reading, #factor)? as u64 }
            }
        };
        let count = if tick.counts_down {
            quote! { !(#count) }
        } else {
            count
        };
        self.methods.extend(quote! {
            pub const BITS: u32 = #bits;

            #[inline(always)]
            pub fn start() -> Option<Rate> {
                #(#steps()?;)*
                #rate
            }

            #[inline(always)]
            pub fn ticks() -> Option<u64> {
                let reading = read_tick()?;
                Some(#count)
            }
        });
    }

    /// Defines `read_<source>`, and returns an expression for its `Option<Rate>`.
    fn counter(&mut self, counter: &Counter, source: &str) -> TokenStream {
        let (read, read_rate) = (
            format_ident!("read_{source}"),
            format_ident!("read_{source}_rate"),
        );
        self.functions.extend(match counter {
            Counter::Posix(clock) => reader::posix_clock(&read, clock),
            Counter::Integer { reader: it, .. } | Counter::Float { reader: it, .. } => {
                reader::read(&read, &quote! {}, it, self.link)
            }
        });
        let Counter::Integer {
            rate:
                Rate::Measured {
                    reader: it,
                    divide_by,
                },
            ..
        } = counter
        else {
            let rate = counter.fixed_rate().map(tokens::rate);
            return quote! { Some(#rate) };
        };
        self.functions
            .extend(reader::read(&read_rate, &quote! {}, it, self.link));
        let divide_by = integer(*divide_by);
        quote! { #read_rate().and_then(|hertz| measured_rate(hertz as i128, #divide_by)) }
    }

    fn real(&mut self, real: &Real, zone: Option<&Zone>) {
        let rate = self.counter(&real.counter, "real");
        let split =
            |count| quote! { split_seconds(#count as i128, #rate.ok_or(ClockError::Failed)?) };
        let (seconds, for_zone) = match &real.counter {
            Counter::Posix(_) => (
                quote! { (reading.tv_sec as i128, reading.tv_nsec as u32) },
                quote! { reading.tv_sec as i64 },
            ),
            Counter::Integer { .. } => (split(quote! { reading }), quote! { reading as i64 }),
            Counter::Float { factor, .. } => {
                let factor = float(*factor);
                (
                    split(quote! { scale_float(reading, #factor).ok_or(ClockError::OutOfRange)? }),
                    quote! { scale_float(reading, 1.0).unwrap_or(0) },
                )
            }
        };
        let in_zone = match zone.map(|zone| &zone.method) {
            None => quote! { Ok(shown) },
            Some(ZoneMethod::Posix) => {
                self.functions
                    .extend(reader::posix_zone(&ident("read_zone")));
                quote! { in_zone(shown, read_zone(shown.unix_seconds())) }
            }
            Some(ZoneMethod::Sum(terms)) => {
                self.zone(terms);
                quote! { in_zone(shown, zone(#for_zone)) }
            }
        };
        let (offset, local) = (integer(real.epoch_offset), real.local);
        self.methods.extend(quote! {
            #[inline]
            pub fn now() -> Result<Epoch, ClockError> {
                let reading = read_real().ok_or(ClockError::Failed)?;
                let seconds = #seconds;
                let shown = date(seconds, #offset, #local)?;
                #in_zone
            }
        });
    }

    fn zone(&mut self, terms: &[ZoneTerm]) {
        let seconds = terms.iter().enumerate().map(|(index, term)| {
            let read = format_ident!("read_zone_{index}");
            let parameters = quote! { reading: i64 };
            self.functions
                .extend(reader::read(&read, &parameters, &term.reader, self.link));
            let units = match term.reader.reading_type() {
                Scalar::F64 => {
                    let factor = float(term.seconds_per_unit as f64 / term.hz as f64);
                    return quote! { zone_term(scale_float(#read(reading)?, #factor)?, 1, 1)? };
                }
                _ if term.minus_reading => {
                    quote! { (#read(reading)? as i64).wrapping_sub(reading) }
                }
                _ => quote! { #read(reading)? as i64 },
            };
            let (seconds_per_unit, hz) = (integer(term.seconds_per_unit), integer(term.hz));
            quote! { zone_term(#units, #seconds_per_unit, #hz)? }
        });
        let seconds: Vec<_> = seconds.collect();
        self.methods.extend(quote! {
            #[inline]
            fn zone(reading: i64) -> Option<i64> { Some(#(#seconds)+*) }
        });
    }

    fn sleep(&mut self, sleep: &Sleep) {
        let name = ident("call_sleep");
        let body = match &sleep.method {
            SleepMethod::Posix => {
                self.functions.extend(reader::posix_sleep(&name));
                quote! { call_sleep(span); }
            }
            SleepMethod::Call { call, hz } => {
                let integer_unit = call.arguments.iter().find_map(|argument| match argument {
                    Argument::Duration(scalar) if *scalar != Scalar::F64 => Some(scalar),
                    _ => None,
                });
                let (parameters, body) = match integer_unit {
                    Some(scalar) => {
                        // All ones often means "forever".
                        let (rate, longest) =
                            (tokens::rate(*hz), integer(scalar.range().end() - 1));
                        let body =
                            quote! { sleep_units(span, #rate, #longest).and_then(call_sleep); };
                        (quote! { duration: u64 }, body)
                    }
                    None => {
                        let hz = float(hz.as_f64());
                        (
                            quote! { duration: f64 },
                            quote! { call_sleep(span.as_secs_f64() * #hz); },
                        )
                    }
                };
                self.functions
                    .extend(reader::perform(&name, &parameters, call, self.link));
                body
            }
        };
        self.methods.extend(quote! {
            #[inline]
            pub fn sleep(span: Span) { #body }
        });
    }
}
