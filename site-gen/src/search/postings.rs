//! The pages that have a word, as text: hosts compress JSON, but not files of unknown type.
//!
//! Each page is one number, `4 × (gap to the page before) + weight`, where the first gap counts from −1.
//! It is written in base 32, lowest digit first: from `]` for a digit that has more after it, and from
//! `(` for the last. The weight is in the first digit, so a repeat can raise it in place.

const MORE: u8 = b']';
const LAST: u8 = b'(';

#[derive(Clone, Copy)]
pub struct Weight(u8);

impl Weight {
    pub const BODY: Self = Self(0);
    /// Repeats in the body climb this far.
    const FREQUENT: Self = Self(2);
    pub const TITLE: Self = Self(3);
}

#[derive(Default)]
pub struct Postings {
    digits: Vec<u8>,
    /// One more than the latest page.
    end: u32,
    /// The latest page's weight, and how many digits it has.
    weight: u8,
    length: u8,
}

impl Postings {
    /// Pages must come in order, and each one's title before its body.
    #[inline]
    pub fn note(&mut self, page: u32, weight: Weight) {
        if self.end != page + 1 {
            let before = self.digits.len();
            self.push((page + 1 - self.end) * 4 + u32::from(weight.0));
            (self.end, self.weight, self.length) = (page + 1, weight.0, (self.digits.len() - before) as u8);
        } else if self.weight < Weight::FREQUENT.0 {
            let first = self.digits.len() - usize::from(self.length);
            self.digits[first] += 1;
            self.weight += 1;
        }
    }

    #[inline]
    fn push(&mut self, mut number: u32) {
        while number >= 32 {
            self.digits.push(MORE + (number % 32) as u8);
            number /= 32;
        }
        self.digits.push(LAST + number as u8);
    }

    /// Adds `later`, whose pages all follow these. Only its first gap has to change.
    pub fn append(&mut self, later: Self) {
        let length = later.digits.iter().take_while(|&&digit| digit >= MORE).count() + 1;
        let value = |digit: u8| u32::from(digit - if digit >= MORE { MORE } else { LAST });
        let first = later.digits[..length].iter().rev().fold(0, |number, &digit| number * 32 + value(digit));
        self.push(first - self.end * 4);
        self.digits.extend(&later.digits[length..]);
        self.end = later.end;
    }

    pub fn into_text(self) -> String {
        String::from_utf8(self.digits).expect("the digits are ASCII")
    }
}
