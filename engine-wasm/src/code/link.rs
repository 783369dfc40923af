//! Codes as they travel: after `#c=` in a link.

/// The fragment that carries `code`. Chat apps read `_` as Markdown and drop a final `-`, so both
/// are percent-encoded.
pub fn fragment(code: &str) -> String {
    let mut out = String::from("#c=");
    for (index, byte) in code.bytes().enumerate() {
        match byte {
            b'_' => out.push_str("%5F"),
            b'-' if index + 1 == code.len() => out.push_str("%2D"),
            _ => out.push(char::from(byte)),
        }
    }
    out
}

/// The first code in `text`, which is a link or a bare code. It may be damaged.
pub fn first_code(text: &str) -> Option<String> {
    let text = text.as_bytes().trim_ascii();
    let mut rest = &text[text.windows(3).position(|three| three == b"#c=").map_or(0, |at| at + 3)..];
    let mut code = String::new();
    loop {
        let (character, width) = match rest {
            [b'%', b'5', b'F' | b'f', ..] => ('_', 3),
            [b'%', b'2', b'D' | b'd', ..] => ('-', 3),
            [byte, ..] if byte.is_ascii_alphanumeric() || b"-_".contains(byte) => (char::from(*byte), 1),
            _ => return (!code.is_empty()).then_some(code),
        };
        code.push(character);
        rest = &rest[width..];
    }
}
