//! `[theme]`: the owner's values for the design tokens, as CSS that follows `tokens.css`.

use crate::problem::Fault;
use crate::source::Fields;

const SHAPES: [&str; 3] = ["font_body", "font_display", "radius"];
const COLOURS: [&str; 8] = ["paper", "surface", "ink", "muted", "line", "accent", "on_accent", "ember"];

pub(super) fn read(mut theme: Fields) -> String {
    let mut css = rule(&mut theme, &SHAPES, plain_value);
    for (scheme, query) in
        [("light", "not (prefers-color-scheme:dark)"), ("dark", "(prefers-color-scheme:dark)")]
    {
        let mut table = theme.table(scheme);
        let colours = rule(&mut table, &COLOURS, colour);
        if !colours.is_empty() {
            css += &format!("@media {query}{{{colours}}}");
        }
        table.finish();
    }
    for key in COLOURS {
        if theme.has(key) && theme.text(key).is_some() {
            let fix = "move it under [theme.light], and give [theme.dark] its own";
            theme.reject(key, Fault::new(format!("`{key}` is a colour, which belongs to one scheme"), fix));
        }
    }
    theme.finish();
    css
}

fn rule(table: &mut Fields, keys: &[&'static str], check: fn(&str) -> Result<String, Fault>) -> String {
    let declare =
        |key: &&'static str| Some(format!("--{}:{};", key.replace('_', "-"), table.parsed(key, check)?));
    let declarations: String = keys.iter().filter_map(declare).collect();
    if declarations.is_empty() { declarations } else { format!(":root{{{declarations}}}") }
}

/// A value that cannot end its declaration or swallow the ones after it.
fn plain_value(text: &str) -> Result<String, Fault> {
    let count = |c| text.matches(c).count();
    let balanced = count('"') % 2 == 0 && count('\'') % 2 == 0 && count('(') == count(')');
    if balanced && !text.contains([';', '{', '}', '[', '<', '\\', '\n']) && !text.contains("/*") {
        return Ok(text.to_owned());
    }
    Err(Fault::new(
        format!("`{text}` is not a single CSS value"),
        "close its quotes and brackets, and drop any `;`",
    ))
}

fn colour(text: &str) -> Result<String, Fault> {
    let hex =
        |digits: &str| matches!(digits.len(), 3 | 4 | 6 | 8) && digits.chars().all(|c| c.is_ascii_hexdigit());
    let function = text.split_once('(').is_some_and(|(name, _)| {
        ["rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color"].contains(&name)
    });
    if text.strip_prefix('#').is_some_and(hex) || function {
        return plain_value(text);
    }
    Err(Fault::new(format!("`{text}` is not a colour"), "write it like \"#1d6a45\" or \"rgb(29 106 69)\""))
}
