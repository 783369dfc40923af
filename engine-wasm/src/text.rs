//! Numbers as text and back, without `core::fmt`, which would add kilobytes to the wasm.

/// Appends `value` in base `radix`, padded with zeros to `width` digits.
pub fn push_number(out: &mut String, value: u64, radix: u64, width: u32) {
    if value >= radix || width > 1 {
        push_number(out, value / radix, radix, width.saturating_sub(1));
    }
    out.push(char::from(b"0123456789abcdef"[(value % radix) as usize % 16]));
}

/// Reads decimal digits and nothing else.
pub fn number(digits: &[u8]) -> Option<u32> {
    digits.first()?;
    digits
        .iter()
        .try_fold(0u32, |sum, &digit| sum.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?))
}

/// The text before and after the first `/`; without one, all of it and nothing.
pub fn split_slash(text: &str) -> (&str, &str) {
    let at = text.bytes().position(|byte| byte == b'/').unwrap_or(text.len());
    (text.get(..at).unwrap_or_default(), text.get(at + 1..).unwrap_or_default())
}
