//! The `Clock` implementation: what the readings mean.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::tokens::{self, cast, float, ident, integer};
use super::{Request, posix, routine};
use crate::model::{Scalar, Source, Width};
use crate::plan::{
    Calendar, Count, Counter, Plan, Rate, Routine, Sleep, StartStep, Term, Tick, Timer, Units, Zone,
};

/// The methods of the trait, and the private functions that they call.
struct Hooks<'a> {
    request: &'a Request,
    methods: TokenStream,
    functions: TokenStream,
}

/// The code is in a module, so that no name around the invocation can shadow what it uses.
pub fn implementation(plan: &Plan, request: &Request) -> TokenStream {
    let mut hooks = Hooks {
        request,
        methods: TokenStream::new(),
        functions: TokenStream::new(),
    };
    plan.tick.iter().for_each(|it| hooks.tick(it));
    plan.calendar.iter().for_each(|it| hooks.calendar(it));
    plan.sleep
        .iter()
        .for_each(|it| hooks.sleep(it, plan.timer.as_ref()));
    plan.refresh_rate.iter().for_each(|it| hooks.display(it));
    let Hooks {
        methods, functions, ..
    } = hooks;
    let Request { runtime, name, .. } = request;
    let forwards = forwards(plan, request);
    let (table, set_table) = plan.needs().table.then(|| table(request)).unzip();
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
                #table
            }
            #set_table
            impl #runtime::Clock for #name { #forwards }
        };
    }
}

/// Where the program's table is kept, and the function that puts it there.
fn table(request: &Request) -> (TokenStream, TokenStream) {
    let name = &request.name;
    let setter = quote! {
        impl #name {
            /// Hands over the table of function pointers. Until then, the hooks that use it fail.
            ///
            /// # Safety
            /// It must be null, or be laid out as the entry says for as long as a hook may run.
            /// No hook may run during this call.
            pub unsafe fn set_table(dusk_table: *const ::core::ffi::c_void) {
                unsafe { dusk_hooks::TABLE = dusk_table };
            }
        }
    };
    (
        quote! { pub static mut TABLE: *const c_void = ptr::null(); },
        setter,
    )
}

/// The struct may be local to a function, where no module can name it, so its methods forward.
fn forwards(plan: &Plan, request: &Request) -> TokenStream {
    let runtime = &request.runtime;
    let (option, primitive) = (
        quote! { ::core::option::Option },
        quote! { ::core::primitive },
    );
    let mut methods = TokenStream::new();
    if let Some(tick) = &plan.tick {
        methods.extend(quote! {
            #[inline(always)]
            fn start(&self) -> #option<#runtime::Rate> { dusk_hooks::start() }
            #[inline(always)]
            fn tick_rate(&self) -> #option<#runtime::Rate> { dusk_hooks::rate() }
            #[inline(always)]
            fn bits(&self) -> #primitive::u32 { dusk_hooks::BITS }
            #[inline(always)]
            fn ticks(&self) -> #option<#primitive::u64> { dusk_hooks::ticks() }
        });
        if matches!(tick.counter.rate, Rate::Fixed(_)) {
            methods.extend(quote! {
                #[inline(always)]
                fn constant_rate(&self) -> #option<&'static #runtime::Rate> {
                    #option::Some(&dusk_hooks::RATE)
                }
            });
        }
        if !tick.start.is_empty() {
            methods.extend(quote! {
                #[inline]
                fn has_stopped(&self) -> #primitive::bool {
                    #runtime::__private::stands_still(self, dusk_hooks::rate())
                }
            });
        }
    }
    if plan.calendar.is_some() {
        methods.extend(quote! {
            #[inline]
            fn now(&self) -> ::core::result::Result<#runtime::Epoch, #runtime::ClockError> {
                dusk_hooks::now()
            }
        });
    }
    if plan.refresh_rate.is_some() {
        methods.extend(quote! {
            #[inline]
            fn refresh_rate(&self) -> #option<#runtime::Rate> { dusk_hooks::refresh_rate() }
        });
    }
    if plan.sleep.is_some() {
        methods.extend(quote! {
            #[inline]
            fn sleep(&self, dusk_span: #runtime::Span) { dusk_hooks::sleep(dusk_span); }
        });
    }
    methods
}

impl Hooks<'_> {
    /// Defines the routine, and returns its name.
    fn define(&mut self, it: &Routine) -> Ident {
        self.functions.extend(routine::definition(it, self.request));
        routine::name(it)
    }

    /// Defines the step, and returns the function that runs it.
    fn start_step(&mut self, step: &StartStep) -> Ident {
        let name = self.define(&step.routine);
        if !step.once {
            return name;
        }
        let once = format_ident!("{name}_once");
        self.functions.extend(tokens::function(
            " SAFETY: a target with no atomics has no threads, and clocks aren't made in its interrupts.",
            quote! { #once() -> Option<()> },
            quote! {
                #[cfg(target_has_atomic = "8")]
                {
                    static ONCE: Once = Once::new();
                    ONCE.run(#name)?;
                }
                #[cfg(not(target_has_atomic = "8"))]
                unsafe {
                    static mut DONE: bool = false;
                    if !DONE {
                        #name()?;
                        DONE = true;
                    }
                }
                Some(())
            },
        ));
        once
    }

    fn tick(&mut self, tick: &Tick) {
        let steps: Vec<_> = tick.start.iter().map(|it| self.start_step(it)).collect();
        let rate = self.counter(&tick.counter, Source::Tick);
        let rate = match tick.counter.rate {
            Rate::Fixed(hz) => {
                let constant = tokens::rate(hz);
                self.methods
                    .extend(quote! { pub const RATE: Rate = #constant; });
                quote! { Some(RATE) }
            }
            Rate::Measured { .. } | Rate::Chosen { .. } => rate,
        };
        let bits = match tick.width {
            Width::Bits(bits) => integer(bits),
            Width::ByInt(bits) => tokens::by_int(bits),
            Width::Of(scalar) => {
                let scalar = tokens::scalar(scalar);
                quote! { #scalar::BITS }
            }
        };
        let count = match &tick.counter.count {
            Count::Posix(_) => quote! {
                (reading.0 as u64).wrapping_mul(1_000_000_000).wrapping_add(reading.1 as u64)
            },
            Count::Integer(routine) => cast(
                &quote! { reading },
                routine.result().unwrap_or(Scalar::U64),
                Scalar::U64,
            ),
            Count::Float { factor, .. } => {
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
                rate()
            }

            #[inline(always)]
            pub fn rate() -> Option<Rate> { #rate }

            #[inline(always)]
            pub fn ticks() -> Option<u64> {
                let reading = read_tick()?;
                Some(#count)
            }
        });
    }

    /// Defines `read_<source>`, and returns an expression for its `Option<Rate>`.
    fn counter(&mut self, counter: &Counter, source: Source) -> TokenStream {
        self.functions.extend(match &counter.count {
            Count::Posix(clock) => posix::clock(&format_ident!("read_{}", source.key()), clock),
            Count::Integer(it) | Count::Float { routine: it, .. } => {
                routine::definition(it, self.request)
            }
        });
        self.rate(&counter.rate)
    }

    fn rate(&mut self, rate: &Rate) -> TokenStream {
        match rate {
            Rate::Fixed(hz) => {
                let rate = tokens::rate(*hz);
                quote! { Some(#rate) }
            }
            Rate::Measured { routine, divide_by } => {
                let (read, divide_by) = (self.define(routine), integer(*divide_by));
                quote! { #read().and_then(|hertz| measured_rate(hertz as i128, #divide_by)) }
            }
            Rate::Chosen { routine, rates } => {
                let (read, rates) = (
                    self.define(routine),
                    rates.iter().copied().map(tokens::rate),
                );
                quote! { #read().and_then(|index| [#(#rates),*].get(index as usize).copied()) }
            }
        }
    }

    fn display(&mut self, rate: &Rate) {
        let rate = self.rate(rate);
        self.methods.extend(quote! {
            #[inline]
            pub fn refresh_rate() -> Option<Rate> { #rate }
        });
    }

    fn calendar(&mut self, calendar: &Calendar) {
        let rate = self.counter(&calendar.counter, Source::Real);
        let split =
            |count| quote! { split_seconds(#count as i128, #rate.ok_or(ClockError::Failed)?) };
        let (seconds, for_zone) = match &calendar.counter.count {
            Count::Posix(_) => (
                quote! { (reading.0 as i128, reading.1 as u32) },
                quote! { reading.0 },
            ),
            Count::Integer(_) => (split(quote! { reading }), quote! { reading as i64 }),
            Count::Float { factor, .. } => {
                let factor = float(*factor);
                (
                    split(quote! { scale_float(reading, #factor).ok_or(ClockError::OutOfRange)? }),
                    quote! { scale_float(reading, 1.0).unwrap_or(0) },
                )
            }
        };
        let in_zone = match &calendar.zone {
            Zone::Unknown => quote! { Ok(shown) },
            Zone::Posix => {
                self.functions.extend(posix::zone(&ident("read_zone")));
                quote! { in_zone(shown, read_zone(shown.unix_seconds())) }
            }
            Zone::Sum(terms) => {
                self.zone(terms);
                quote! { in_zone(shown, zone(#for_zone)) }
            }
        };
        let (offset, local) = (integer(calendar.offset), calendar.local);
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

    fn zone(&mut self, terms: &[Term]) {
        let seconds = terms.iter().map(|term| {
            let read = self.define(&term.routine);
            let units = match term.units {
                Units::Whole => quote! { #read(reading)? as i64 },
                Units::LessReading => quote! { (#read(reading)? as i64).wrapping_sub(reading) },
                Units::Scaled(factor) => {
                    let factor = float(factor);
                    quote! { scale_float(#read(reading)?, #factor)? }
                }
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

    /// Defines `sleep_on_timer`, which gives `None` if it has not slept.
    fn timer(&mut self, timer: &Timer) {
        let open = self.define(&timer.open);
        let mut call = |routine: &Routine| {
            let name = self.define(routine);
            let handle = routine.takes_handle.then(|| quote! { handle, });
            let duration = routine.input.map(|_| quote! { duration });
            quote! { #name(#handle #duration) }
        };
        let wait = Vec::from_iter(timer.wait.iter().map(&mut call));
        let close = call(&timer.close);
        let (rate, longest) = (tokens::rate(timer.hz), tokens::by_int(timer.longest));
        let sign = timer.negative.then(|| quote! { .wrapping_neg() });
        self.methods.extend(quote! {
            #[inline]
            fn sleep_on_timer(span: Span) -> Option<()> {
                let duration = sleep_units(span, Some(#rate), #longest)? #sign;
                let handle = #open()?;
                let waited = #(#wait.is_some())&&*;
                #close;
                waited.then_some(())
            }
        });
    }

    fn sleep(&mut self, sleep: &Sleep, timer: Option<&Timer>) {
        let first = timer.map(|it| {
            self.timer(it);
            quote! { if sleep_on_timer(span).is_some() { return; } }
        });
        let body = match sleep {
            Sleep::Posix => {
                self.functions.extend(posix::sleep(&ident("call_sleep")));
                quote! { call_sleep(span); }
            }
            Sleep::Whole {
                routine,
                rate,
                longest,
            } => {
                let (call, longest) = (self.define(routine), tokens::by_int(*longest));
                let rate = self.rate(rate);
                quote! { sleep_units(span, #rate, #longest).and_then(#call); }
            }
            Sleep::Repeated { routine, rate } => {
                let (call, rate) = (self.define(routine), self.rate(rate));
                quote! { for _ in 0..sleep_units(span, #rate, u64::MAX).unwrap_or(0) { #call(); } }
            }
            Sleep::Float { routine, factor } => {
                let (call, factor) = (self.define(routine), float(*factor));
                quote! { #call(span.as_secs_f64() * #factor); }
            }
        };
        self.methods.extend(quote! {
            #[inline]
            pub fn sleep(span: Span) { #first #body }
        });
    }
}
