//! The part of a code that never changes: format version, payload length, payload and checksum, in
//! URL-safe base64. A code shows where it ends, and a damaged one is told from a newer one.

use super::varint::{Reader, Writer};
use crate::verify::Rejection;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_16_IBM_3740, Crc};

const FORMAT: u32 = 1;

/// The longest payload, in bytes: more than any run needs that changes its input on every tick.
pub const MAX_PAYLOAD: usize = 1 << 18;

/// The longest code, in characters.
pub const MAX_CHARS: usize = (MAX_PAYLOAD + 10).div_ceil(3) * 4;

/// A 16-bit CRC catches every error within 16 bits, and so every single wrong character.
fn checksum(bytes: &[u8]) -> u16 {
    thread_local! {
        /// Made on first use, since its table is half a kilobyte that doesn't compress.
        #[allow(clippy::missing_const_for_thread_local)]
        static CRC: Crc<u16> = Crc::<u16>::new(&CRC_16_IBM_3740);
    }
    CRC.with(|crc| crc.checksum(bytes))
}

/// A group at a time, so that the compiler can leave the library's unrolled loops out of the wasm.
fn to_text(bytes: &[u8]) -> String {
    let mut text = String::new();
    for group in bytes.chunks(3) {
        let mut digits = [0; 4];
        let count = URL_SAFE_NO_PAD.encode_slice(group, &mut digits).expect("three bytes are four digits");
        text.extend(digits[..count].iter().copied().map(char::from));
    }
    text
}

/// As [`to_text`], the other way.
fn to_bytes(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for group in text.as_bytes().chunks(4) {
        let mut three = [0; 3];
        let count = URL_SAFE_NO_PAD.decode_slice(group, &mut three).ok()?;
        bytes.extend_from_slice(&three[..count]);
    }
    Some(bytes)
}

/// Wraps a payload into a code.
pub fn seal(payload: &[u8]) -> String {
    let mut out = Writer::default();
    out.varint(FORMAT);
    out.varint(payload.len() as u32);
    out.bytes(payload);
    let mut bytes = out.into_bytes();
    bytes.extend_from_slice(&checksum(&bytes).to_be_bytes());
    to_text(&bytes)
}

/// How many of a code's characters are enough to tell its length. No run has a shorter code.
pub const PREFIX_CHARS: usize = 8;

/// How many characters the code has that starts with `prefix`. `None` if no code starts so.
pub fn declared_chars(prefix: &str) -> Option<usize> {
    let bytes = to_bytes(prefix)?;
    let mut reader = Reader::new(&bytes);
    let length = reader.varint().and(reader.varint()).filter(|&length| length <= MAX_PAYLOAD as u32)?;
    let whole = bytes.len() - reader.rest().len() + length as usize + size_of::<u16>();
    Some((whole * 4).div_ceil(3))
}

/// The first bytes of the payload of a code that may be cut short or damaged further on.
pub fn payload_start(code: &str) -> Option<Vec<u8>> {
    let bytes = to_bytes(code.get(..PREFIX_CHARS)?)?;
    let mut reader = Reader::new(&bytes);
    reader.varint().filter(|&format| format == FORMAT).and(reader.varint())?;
    Some(reader.rest().to_vec())
}

/// The payload of a code that has nothing before or after it.
pub fn open(code: &str) -> Result<Vec<u8>, Rejection> {
    if code.len() > MAX_CHARS {
        return Err(Rejection::Damaged);
    }
    let bytes = to_bytes(code).ok_or(Rejection::Damaged)?;
    let (sealed, sum) = bytes.split_last_chunk().ok_or(Rejection::Damaged)?;
    let mut reader = Reader::new(sealed);
    let (format, length) = (reader.varint(), reader.varint());
    let payload = reader.rest();
    let is_whole = format.is_some() && length == Some(payload.len() as u32) && payload.len() <= MAX_PAYLOAD;
    if !is_whole || checksum(sealed) != u16::from_be_bytes(*sum) {
        return Err(Rejection::Damaged);
    }
    if format != Some(FORMAT) {
        return Err(Rejection::Newer);
    }
    Ok(payload.to_vec())
}
