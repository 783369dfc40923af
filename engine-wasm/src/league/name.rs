//! Who posted a link: the sender in a WhatsApp text export, or the nickname after the code.

use percent_encoding::percent_decode;

/// The most characters of a name that are kept.
pub const MAX_NAME: usize = 40;
/// How far into a line its time stamp may reach, in bytes.
const MAX_STAMP: usize = 64;
/// How far past its code a link's nickname may reach, in bytes.
const MAX_TAIL: usize = 1000;

/// `text` as a name: one line, without the marks that would reorder or hide the text around it.
pub fn clean_name(text: &str) -> Option<String> {
    let words = text.split_whitespace().flat_map(|word| [" ", word]).flat_map(str::chars);
    let shown = words.filter(|&character| !character.is_control() && !is_mark(character));
    let name: String = shown.skip_while(|character| " ~".contains(*character)).take(MAX_NAME).collect();
    Some(name.trim_end().to_owned()).filter(|name| !name.is_empty())
}

/// The marks of writing direction, the zero-width space and the byte-order mark.
fn is_mark(character: char) -> bool {
    matches!(
        character,
        '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}'
    )
}

/// If `line` starts a message, its sender; notices such as "Ana joined" have none.
///
/// iPhones write `[stamp] Name: text` and Android `stamp - Name: text`. The stamp's shape depends on the
/// phone's language, so any short run of four to seven numbers will do.
pub(super) fn sender(line: &str) -> Option<Option<String>> {
    let line = line.trim_start_matches(is_mark);
    let (line, closers) =
        line.strip_prefix('[').map_or((line, &[" - ", " – "][..]), |rest| (rest, &["] "]));
    line.trim_start_matches(is_mark)
        .chars()
        .next()
        .filter(|&first| first.is_numeric() || !first.is_ascii())?;
    let head = &line[..line.floor_char_boundary(MAX_STAMP)];
    let (end, close) = closers.iter().filter_map(|close| Some((head.find(close)?, close))).min()?;
    let stamp = &line[..end];
    let numbers = stamp.split(|character: char| !character.is_numeric()).filter(|digits| !digits.is_empty());
    let message = &line[stamp.len() + close.len()..];
    let name =
        message.split_once(": ").map(|(name, _)| name).or_else(|| message.trim_end().strip_suffix(':'));
    (4..=7).contains(&numbers.count()).then(|| name.and_then(clean_name))
}

/// The nickname among the `&key=value` pairs that follow a code.
pub(super) fn nickname(after_code: &[u8]) -> Option<String> {
    let tail = after_code.iter().take(MAX_TAIL).take_while(|byte| **byte > b' ' && !b"\"<>]#".contains(byte));
    let mut tail: Vec<u8> = tail.copied().collect();
    // A link may have been encoded again as a whole.
    while tail.starts_with(b"%25") || tail.starts_with(b"%26") {
        tail = percent_decode(&tail).collect();
    }
    let mut pairs = tail.split(|&byte| byte == b'&').skip(1);
    let value = pairs.find_map(|pair| pair.strip_prefix(b"amp;").unwrap_or(pair).strip_prefix(b"n="))?;
    // Punctuation that stuck to the end of the link is no part of the name.
    let length = value.iter().rposition(|byte| !b".,;:)*!?'".contains(byte))? + 1;
    clean_name(&percent_decode(&value[..length]).decode_utf8_lossy())
}
