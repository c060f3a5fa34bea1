#![no_implicit_prelude]
#![allow(dead_code, non_camel_case_types, non_upper_case_globals, unused_macros)]

struct Option;
struct Result;
struct Some;
struct None;
struct Ok;
struct Err;
struct Clone;
struct Default;
struct u32;
struct u64;
struct i64;
struct str;
struct Rate;
const reading: () = ();
const span: () = ();
mod core {}
mod dusk_hooks {}
mod sdk {}
macro_rules! compile_error {
    () => {};
}

::dusk_time::dusk_platform!(auto, dynamic);
::dusk_time::dusk_platform!(windows, dynamic, name = Windows);
::dusk_time::dusk_platform!(nds, dynamic, name = Ds);

fn main() {
    ::dusk_time::Epoch::now::<Platform>().unwrap();
}
