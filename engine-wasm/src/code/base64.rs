//! URL-safe base64 without padding, in which any bytes have one spelling. The `base64` crate, to which the tests
//! hold this, would add 1.5 KB to every game page.

static DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// What each byte is worth, if it is a digit.
static VALUES: [Option<u8>; 256] = {
    let (mut values, mut value) = ([None; 256], 0);
    while value < DIGITS.len() {
        values[DIGITS[value] as usize] = Some(value as u8);
        value += 1;
    }
    values
};

pub fn encode(bytes: &[u8]) -> String {
    let mut text = String::new();
    for start in (0..bytes.len() * 8).step_by(6) {
        let pair = u16::from_be_bytes([bytes[start / 8], *bytes.get(start / 8 + 1).unwrap_or(&0)]);
        text.push(DIGITS[usize::from(pair << (start % 8) >> 10)].into());
    }
    text
}

/// `None` unless [`encode`] gives `text` for some bytes.
pub fn decode(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(text.len());
    // The lowest `count` of `bits` are in no byte yet.
    let (mut bits, mut count) = (0_u32, 0);
    for digit in text.bytes() {
        bits = bits << 6 | u32::from(VALUES[usize::from(digit)]?);
        count += 6;
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
        }
    }
    (count < 6 && bits.trailing_zeros() >= count).then_some(bytes)
}

#[cfg(test)]
mod tests {
    use super::{decode, encode};
    use crate::random::{Generator, Mulberry32};
    use base64::prelude::{BASE64_URL_SAFE_NO_PAD as LIBRARY, Engine};

    #[test]
    fn it_writes_reads_and_refuses_what_the_library_does() {
        let mut random = Mulberry32::new(1);
        for length in (0..20).cycle().take(20_000) {
            let bytes: Vec<u8> = (0..length).map(|_| random.draw() as u8).collect();
            let mut text = encode(&bytes);
            assert_eq!((&text, decode(&text)), (&LIBRARY.encode(&bytes), Some(bytes)));
            text.insert(random.below(text.len() as u32 + 1) as usize, (random.draw() as u8).into());
            assert_eq!(decode(&text), LIBRARY.decode(&text).ok(), "{text}");
        }
    }
}
