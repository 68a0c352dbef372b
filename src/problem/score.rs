//! Points as exact fractions, so that a sum is rounded once.

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul};

use num_bigint::BigUint;
use num_integer::Integer;

/// A non-negative fraction in lowest terms. It prints rounded to two decimals, halves upwards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    numerator: BigUint,
    denominator: BigUint,
}

impl Score {
    /// The most points that a case or an exercise can be worth.
    pub const MAX_POINTS: u64 = 1_000_000;

    fn new(numerator: BigUint, denominator: BigUint) -> Self {
        let common = numerator.gcd(&denominator);
        Self { numerator: numerator / &common, denominator: denominator / common }
    }

    /// The decimal that was written as `value`, if it is from 0 to `most`.
    pub fn from_decimal(value: f64, most: u64) -> Option<Self> {
        if !(0.0..=most as f64).contains(&value) {
            return None;
        }
        let text = value.abs().to_string();
        let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
        let numerator = format!("{whole}{fraction}").parse().ok()?;
        Some(Self::new(numerator, BigUint::from(10_u8).pow(fraction.len() as u32)))
    }

    /// `self / whole`, or 0 if `whole` is.
    pub fn share_of(&self, whole: &Self) -> Self {
        if whole.is_zero() {
            return Self::default();
        }
        Self::new(&self.numerator * &whole.denominator, &self.denominator * &whole.numerator)
    }

    pub fn is_zero(&self) -> bool {
        self.numerator == BigUint::ZERO
    }

    /// Rounded to two decimals, times 100.
    pub fn hundredths(&self) -> u64 {
        let doubled = &self.numerator * 200_u8 / &self.denominator;
        u64::try_from((doubled + 1_u8) / 2_u8).unwrap_or(u64::MAX)
    }

    /// Rounded down, for the formats that need integers.
    pub fn floor(&self) -> u64 {
        u64::try_from(&self.numerator / &self.denominator).unwrap_or(u64::MAX)
    }
}

impl Default for Score {
    fn default() -> Self {
        Self::from(0)
    }
}

impl From<u64> for Score {
    fn from(whole: u64) -> Self {
        Self { numerator: whole.into(), denominator: 1_u8.into() }
    }
}

impl Add for &Score {
    type Output = Score;

    fn add(self, other: Self) -> Score {
        let numerator = &self.numerator * &other.denominator + &other.numerator * &self.denominator;
        Score::new(numerator, &self.denominator * &other.denominator)
    }
}

impl Mul for &Score {
    type Output = Score;

    fn mul(self, other: Self) -> Score {
        Score::new(&self.numerator * &other.numerator, &self.denominator * &other.denominator)
    }
}

impl<'a> Sum<&'a Score> for Score {
    fn sum<I: Iterator<Item = &'a Score>>(scores: I) -> Self {
        scores.fold(Self::default(), |sum, score| &sum + score)
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        (&self.numerator * &other.denominator).cmp(&(&other.numerator * &self.denominator))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.hundredths().div_rem(&100) {
            (whole, 0) => write!(out, "{whole}"),
            (whole, part) if part % 10 == 0 => write!(out, "{whole}.{}", part / 10),
            (whole, part) => write!(out, "{whole}.{part:02}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_are_exact_and_rounded_once() {
        let third = Score::from(1).share_of(&Score::from(3));
        assert_eq!(third.to_string(), "0.33");
        assert_eq!([&third; 3].into_iter().sum::<Score>(), Score::from(1));
        assert_eq!(Score::from_decimal(1.005, 2).unwrap().to_string(), "1.01");
        assert_eq!(Score::from_decimal(0.999, 1).unwrap().floor(), 0);
    }

    #[test]
    fn values_out_of_range_are_refused() {
        for value in [-0.1, 1.1, f64::NAN, f64::INFINITY] {
            assert_eq!(Score::from_decimal(value, 1), None);
        }
    }
}
