//! Values as they stand in a sentence.

use fluent_bundle::FluentValue;

use super::{Lang, Say};
use crate::rules::{Amount, Date, Name, Seed, Text, content::Tongue, is_control, mail::DoorNumber};

/// Something that fills a message's `{ $variable }`. Whole numbers can also choose a plural.
pub trait Arg {
    fn arg(&self, lang: Lang) -> FluentValue<'static>;
}

/// Fluent's numbers are floats, which hold whole numbers exactly up to about here.
const EXACT: i128 = 1 << 52;

macro_rules! counts {
    ($($type:ty),+) => {$(
        impl Arg for $type {
            fn arg(&self, _: Lang) -> FluentValue<'static> {
                if (*self as i128).abs() < EXACT { (*self as f64).into() } else { self.to_string().into() }
            }
        }
    )+};
}
counts!(u8, u16, u32, u64, usize, i32, i64);

macro_rules! verbatim {
    ($($type:ty),+) => {$(
        impl Arg for $type {
            fn arg(&self, _: Lang) -> FluentValue<'static> {
                self.to_string().into()
            }
        }
    )+};
}
verbatim!(bool, Name, &Name, Text, Seed, Date, DoorNumber);

/// Anything else may come from outside, so it cannot be allowed to steer the terminal.
pub fn printable(text: &str) -> String {
    text.replace(is_control, "\u{fffd}")
}

impl Arg for str {
    fn arg(&self, _: Lang) -> FluentValue<'static> {
        printable(self).into()
    }
}

impl Arg for char {
    fn arg(&self, lang: Lang) -> FluentValue<'static> {
        self.to_string().arg(lang)
    }
}

impl Arg for Amount {
    fn arg(&self, lang: Lang) -> FluentValue<'static> {
        let hundredths = self.hundredths();
        if hundredths.is_multiple_of(100) {
            (hundredths / 100).arg(lang)
        } else {
            lang.amount(*self).into()
        }
    }
}

/// Whatever can be said can be part of a longer sentence.
impl<T: Say> Arg for T {
    fn arg(&self, lang: Lang) -> FluentValue<'static> {
        self.say(lang).into()
    }
}

/// A name from the content (a race, a weapon, a kind), translated where the catalogue has it.
pub struct Term<'a>(pub &'a Name);

impl Say for Term<'_> {
    fn say(&self, lang: Lang) -> String {
        lang.term(self.0.as_str())
    }
}

impl Lang {
    /// With a decimal comma in French.
    pub fn amount(self, amount: Amount) -> String {
        match self.tongue {
            Tongue::En => amount.to_string(),
            Tongue::Fr => amount.to_string().replace('.', ","),
        }
    }

    /// `2 January 2027`.
    pub fn date(self, date: Date) -> String {
        let (year, month, day) = date.parts();
        super::tr!(self, "common-date", day, month, year = year.to_string())
    }

    /// `a, b and c`.
    pub fn list(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        match items.split_last() {
            Some((last, first @ [_, ..])) => {
                super::tr!(self, "common-and", first = first.join(", "), last = last.as_str())
            }
            _ => items.concat(),
        }
    }
}
