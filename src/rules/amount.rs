//! Exact quantities with two decimals.

use std::{fmt, iter::Sum, ops, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

/// A count of hundredths. Sums and products saturate, and a difference stops at zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Amount(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAmount {
    #[error("not a number")]
    NotANumber,
    #[error("a negative amount")]
    Negative,
    #[error("more than two decimals")]
    TooPrecise,
    #[error("an amount above the limit")]
    TooLarge,
}

impl Amount {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self::whole(1);
    /// The most that can be typed or stored. A group's sum may be higher.
    pub const LIMIT: Self = Self::whole(1_000_000_000);

    pub const fn whole(units: u32) -> Self {
        Self(units as u64 * 100)
    }

    pub const fn from_hundredths(hundredths: u64) -> Self {
        Self(hundredths)
    }

    pub const fn hundredths(self) -> u64 {
        self.0
    }

    pub const fn is_zero(self) -> bool {
        self.0 == 0
    }

    pub const fn is_whole(self) -> bool {
        self.0.is_multiple_of(100)
    }

    pub fn floor(self) -> u32 {
        u32::try_from(self.0 / 100).unwrap_or(u32::MAX)
    }

    pub fn ceil(self) -> u32 {
        u32::try_from(self.0.div_ceil(100)).unwrap_or(u32::MAX)
    }

    /// The nearest whole number, half up. The rules keep hundredths, which only clutter a screen.
    pub fn rounded(self) -> Self {
        self.share(1, 100) * 100
    }

    /// `self × part / whole`, rounded once, half up. Zero when `whole` is.
    pub fn share(self, part: u64, whole: u64) -> Self {
        if whole == 0 {
            return Self::ZERO;
        }
        // The bots do this millions of times, and dividing 128 bits is several times slower.
        if let Some(narrow) = self.0.checked_mul(part).and_then(|it| it.checked_add(whole / 2)) {
            return Self(narrow / whole);
        }
        let wide = u128::from(self.0) * u128::from(part) + u128::from(whole / 2);
        Self(u64::try_from(wide / u128::from(whole)).unwrap_or(u64::MAX))
    }

    pub fn percent(part: u64, whole: u64) -> Self {
        Self::whole(100).share(part, whole)
    }

    /// For estimates and drawing only: no rule uses a float.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl ops::Add for Amount {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl ops::Sub for Amount {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl ops::Mul for Amount {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        self.share(other.0, 100)
    }
}

impl ops::Mul<u32> for Amount {
    type Output = Self;
    fn mul(self, count: u32) -> Self {
        Self(self.0.saturating_mul(count.into()))
    }
}

impl ops::AddAssign for Amount {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl ops::SubAssign for Amount {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, ops::Add::add)
    }
}

impl FromStr for Amount {
    type Err = BadAmount;

    fn from_str(typed: &str) -> Result<Self, BadAmount> {
        let negative = typed.strip_prefix(['-', '−', '–']);
        let digits = negative.or(typed.strip_prefix('+')).unwrap_or(typed);
        let (units, decimals) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
        let all_digits = units.bytes().chain(decimals.bytes()).all(|byte| byte.is_ascii_digit());
        if !all_digits || units.len() + decimals.len() == 0 {
            return Err(BadAmount::NotANumber);
        }
        if decimals.len() > 2 {
            return Err(BadAmount::TooPrecise);
        }
        let amount = Self(format!("{units}{decimals:0<2}").parse().unwrap_or(u64::MAX));
        if negative.is_some() && !amount.is_zero() {
            return Err(BadAmount::Negative);
        }
        if amount > Self::LIMIT {
            return Err(BadAmount::TooLarge);
        }
        Ok(amount)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units = self.0 / 100;
        let hundredths = self.0 % 100;
        if hundredths == 0 {
            out.pad(&units.to_string())
        } else {
            out.pad(format!("{units}.{hundredths:02}").trim_end_matches('0'))
        }
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_whole() {
            return serializer.serialize_u64(self.0 / 100);
        }
        // Written digit for digit: a float would round a large army's sum.
        let digits = serde_json::value::RawValue::from_string(self.to_string());
        digits.map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Up to the limit, the shortest decimal form of the float is the number as it was written.
        f64::deserialize(deserializer)?.to_string().parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_read_as_players_type_them() {
        for (typed, hundredths) in
            [("2.5", 250), ("2,5", 250), (".5", 50), ("+2", 200), ("7.", 700), ("-0", 0)]
        {
            assert_eq!(typed.parse(), Ok(Amount(hundredths)), "{typed}");
        }
    }

    #[test]
    fn a_bad_amount_names_its_cause() {
        use BadAmount::*;
        let huge = "9".repeat(50);
        let cases = [
            ("1,000", TooPrecise),
            ("-1", Negative),
            ("1e3", NotANumber),
            (".", NotANumber),
            (&huge, TooLarge),
        ];
        for (typed, cause) in cases {
            assert_eq!(typed.parse::<Amount>(), Err(cause), "{typed}");
        }
    }

    #[test]
    fn a_product_rounds_half_up_and_never_overflows() {
        assert_eq!(Amount(5) * Amount(50), Amount(3));
        assert_eq!(Amount(1) * Amount(49), Amount(0));
        assert_eq!(Amount::LIMIT * Amount::LIMIT, Amount(u64::MAX));
    }

    #[test]
    fn json_keeps_every_digit() {
        assert_eq!(
            serde_json::to_string(&Amount(14_999_999_999_999_999)).unwrap(),
            "149999999999999.99"
        );
        assert_eq!(serde_json::from_str::<Amount>("999999999.99").unwrap(), Amount(99_999_999_999));
        assert!(serde_json::from_str::<Amount>("0.001").is_err());
    }
}
