//! The checked values of a pattern. They are checked while deserialising, so that an error points
//! at the line that holds the value.

use std::{fmt, ops::Deref};

use serde::{Deserialize, Serialize, Serializer};

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(try_from = "String")]
pub struct Colour([u8; 3]);

impl Colour {
    pub const AMBER: Self = Self([0xc9, 0x9a, 0x3c]);
    pub const KERATIN: Self = Self([0xd9, 0xc2, 0x94]);
    pub const INK: Self = Self([0x1a, 0x14, 0x0e]);
    pub const TONGUE: Self = Self([0xc2, 0x3b, 0x45]);

    /// A number below `choices` that depends on the colour alone.
    pub fn pick(self, choices: usize) -> usize {
        self.0.iter().map(|&channel| usize::from(channel)).sum::<usize>() % choices
    }

    /// This colour moved `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f64) -> Self {
        Self([0, 1, 2].map(|i| (f64::from(self.0[i]) * (1.0 - share) + f64::from(other.0[i]) * share) as u8))
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits: Option<Vec<u8>> = (text.trim().strip_prefix('#'))
            .and_then(|hex| hex.chars().map(|digit| digit.to_digit(16).map(|value| value as u8)).collect());
        match digits.as_deref() {
            Some(&[r, g, b]) => Ok(Self([r * 17, g * 17, b * 17])),
            Some(&[r, r2, g, g2, b, b2]) => Ok(Self([r * 16 + r2, g * 16 + g2, b * 16 + b2])),
            _ => {
                Err(format!("{text:?} is not a colour; write `#` and 3 or 6 hex digits, such as \"#2f9e44\""))
            }
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [r, g, b] = self.0;
        write!(out, "#{r:02x}{g:02x}{b:02x}")
    }
}

impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A number from `MIN` to `MAX` hundredths.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f64")]
pub struct Within<const MIN: u16, const MAX: u16>(f64);

impl<const MIN: u16, const MAX: u16> Within<MIN, MAX> {
    pub fn get(self) -> f64 {
        self.0
    }
}

impl<const MIN: u16, const MAX: u16> TryFrom<f64> for Within<MIN, MAX> {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        let (min, max) = (f64::from(MIN) / 100.0, f64::from(MAX) / 100.0);
        if (min..=max).contains(&number) {
            Ok(Self(number))
        } else {
            Err(format!("{number} is out of range; write a number from {min} to {max}"))
        }
    }
}

/// How many times a marking comes in one repeat.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "i64")]
pub struct Count(pub u32);

impl TryFrom<i64> for Count {
    type Error = String;

    fn try_from(count: i64) -> Result<Self, String> {
        match count {
            1..=8 => Ok(Self(count as u32)),
            _ => Err(format!("{count} is out of range; write a whole number from 1 to 8")),
        }
    }
}

/// A list of at most `MAX` entries.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub struct AtMost<T, const MAX: usize>(Vec<T>);

impl<T, const MAX: usize> TryFrom<Vec<T>> for AtMost<T, MAX> {
    type Error = String;

    fn try_from(list: Vec<T>) -> Result<Self, String> {
        match list.len() {
            length if length > MAX => Err(format!("this list has {length} entries; keep at most {MAX}")),
            _ => Ok(Self(list)),
        }
    }
}

impl<T, const MAX: usize> Default for AtMost<T, MAX> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const MAX: usize> Deref for AtMost<T, MAX> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}
