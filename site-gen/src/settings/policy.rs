//! The content security policy. It never allows inline script; `[allow]` adds origins to it.

use crate::problem::Fault;
use crate::source::Fields;

/// The key in `[allow]`, its directive, and what is always allowed.
const DIRECTIVES: [(&str, &str, &str); 7] = [
    ("scripts", "script-src", "'self' 'wasm-unsafe-eval'"),
    // Table alignment and the owner's raw HTML use style attributes.
    ("styles", "style-src", "'self' 'unsafe-inline'"),
    ("images", "img-src", "'self' data: blob: https:"),
    ("fonts", "font-src", "'self'"),
    ("media", "media-src", "'self'"),
    ("frames", "frame-src", "'self'"),
    ("connections", "connect-src", "'self'"),
];

/// The policy's text. It holds nothing that needs escaping in a double-quoted attribute.
pub struct Policy(pub String);

impl Policy {
    pub(super) fn read(mut table: Fields) -> Self {
        let mut policy = "default-src 'self'; base-uri 'none'; object-src 'none'".to_owned();
        for (key, directive, always) in DIRECTIVES {
            let origins = table.each_parsed(key, origin).concat();
            if always != "'self'" || !origins.is_empty() {
                policy += &format!("; {directive} {always}{origins}");
            }
        }
        table.finish();
        Self(policy)
    }
}

fn origin(text: &str) -> Result<String, Fault> {
    let host = ["https://", "http://", "wss://"].iter().find_map(|scheme| text.strip_prefix(scheme));
    let plain = |c: char| c.is_ascii_alphanumeric() || "*.-_:/@".contains(c);
    match host {
        Some(host) if !host.is_empty() && host.chars().all(plain) => Ok(format!(" {text}")),
        _ => Err(Fault::new(format!("`{text}` is not an origin"), "write it like \"https://example.org\"")),
    }
}
