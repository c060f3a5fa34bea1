//! The fields of a saved form, as bytes. Numbers have their least significant byte first.

use super::Error;
use crate::exact::Grains;

/// Takes the bytes of a form.
pub(crate) trait Sink {
    fn take<const N: usize>(&mut self, bytes: [u8; N]);
}

/// The buffer has been checked to have room.
impl Sink for &mut [u8] {
    #[inline]
    fn take<const N: usize>(&mut self, bytes: [u8; N]) {
        if let Some((place, rest)) = core::mem::take(self).split_first_chunk_mut() {
            (*place, *self) = (bytes, rest);
        }
    }
}

pub(crate) trait Put {
    /// The most that it takes.
    const BYTES: usize;

    fn put(&self, out: &mut impl Sink);
}

pub(crate) trait Get: Sized {
    fn get(bytes: &mut &[u8]) -> Result<Self, Error>;
}

/// Defines a form: a struct whose fields are stored in order, or by name through serde.
macro_rules! form {
    ($(#[$doc:meta])* $Form:ident $(<$T:ident>)? { $($(#[$meta:meta])* $field:ident: $Field:ty,)+ }) => {
        $(#[$doc])*
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        pub(crate) struct $Form $(<$T>)? {
            $($(#[$meta])* pub(crate) $field: $Field,)+
        }

        impl $(<$T: $crate::form::Put>)? $crate::form::Put for $Form $(<$T>)? {
            const BYTES: usize = 0 $(+ <$Field as $crate::form::Put>::BYTES)+;

            fn put(&self, out: &mut impl $crate::form::Sink) {
                $($crate::form::Put::put(&self.$field, out);)+
            }
        }

        impl $(<$T: $crate::form::Put + $crate::form::Get>)? $crate::form::Get for $Form $(<$T>)? {
            fn get(bytes: &mut &[u8]) -> Result<Self, $crate::form::Error> {
                Ok(Self { $($field: $crate::form::Get::get(bytes)?,)+ })
            }
        }
    };
}

macro_rules! numbers {
    ($($Number:ty)+) => {$(
        impl Put for $Number {
            const BYTES: usize = size_of::<Self>();

            fn put(&self, out: &mut impl Sink) {
                out.take(self.to_le_bytes());
            }
        }

        impl Get for $Number {
            fn get(bytes: &mut &[u8]) -> Result<Self, Error> {
                let (number, rest) = bytes.split_first_chunk().ok_or(Error::Cut)?;
                *bytes = rest;
                Ok(Self::from_le_bytes(*number))
            }
        }
    )+};
}

numbers!(u8 u32 i32 u64 i64 i128);

impl Put for bool {
    const BYTES: usize = 1;

    fn put(&self, out: &mut impl Sink) {
        out.take([u8::from(*self)]);
    }
}

impl Get for bool {
    fn get(bytes: &mut &[u8]) -> Result<Self, Error> {
        match u8::get(bytes)? {
            0 => Ok(false),
            1 => Ok(true),
            _ => Err(Error::Damaged),
        }
    }
}

impl<T: Put, const N: usize> Put for [T; N] {
    const BYTES: usize = N * T::BYTES;

    fn put(&self, out: &mut impl Sink) {
        self.iter().for_each(|it| it.put(out));
    }
}

impl<T: Get + Copy + Default, const N: usize> Get for [T; N] {
    fn get(bytes: &mut &[u8]) -> Result<Self, Error> {
        let mut items = [T::default(); N];
        for item in &mut items {
            *item = T::get(bytes)?;
        }
        Ok(items)
    }
}

/// A flag, and then the value or as many zeros.
impl<T: Put> Put for Option<T> {
    const BYTES: usize = 1 + T::BYTES;

    fn put(&self, out: &mut impl Sink) {
        self.is_some().put(out);
        match self {
            Some(value) => value.put(out),
            None => (0..T::BYTES).for_each(|_| out.take([0])),
        }
    }
}

impl<T: Put + Get> Get for Option<T> {
    fn get(bytes: &mut &[u8]) -> Result<Self, Error> {
        if bool::get(bytes)? {
            return T::get(bytes).map(Some);
        }
        let (padding, rest) = bytes.split_at_checked(T::BYTES).ok_or(Error::Cut)?;
        *bytes = rest;
        let is_blank = padding.iter().all(|&it| it == 0);
        is_blank.then_some(None).ok_or(Error::Damaged)
    }
}

/// An exact length of time.
#[derive(Clone, Copy)]
pub(crate) struct Length(pub(crate) Grains);

impl Put for Length {
    const BYTES: usize = 16;

    fn put(&self, out: &mut impl Sink) {
        out.take(self.0.get().to_le_bytes());
    }
}

impl Get for Length {
    fn get(bytes: &mut &[u8]) -> Result<Self, Error> {
        let grains = i128::get(bytes)?.try_into().map_err(|_| Error::Damaged)?;
        Ok(Self(Grains::new(grains)))
    }
}
