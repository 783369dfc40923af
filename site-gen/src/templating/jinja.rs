//! MiniJinja, set to write what askama would, and to stop at a mistake.

use super::{built_in, filters, game};
use crate::settings::Settings;
use minijinja::value::Serde;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value, context};
use std::collections::BTreeMap;

/// For one page: about so many steps, where 64 bytes of text count as one.
pub(super) const FUEL: u64 = 5_000_000;
/// An `include` or a macro counts for about ten.
const RECURSION: usize = 250;

/// `site` holds what is known before the pages are read, which is all that shortcodes get.
pub(super) fn environment(
    own: BTreeMap<String, String>,
    settings: &Settings,
    data: &Value,
) -> Environment<'static> {
    let mut jinja = Environment::new();
    jinja.set_loader(move |name| {
        Ok(own.get(name).cloned().or_else(|| built_in::source(name).map(String::from)))
    });
    jinja.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    // Without it, a release build would not say where on its line a mistake is.
    jinja.set_debug(true);
    jinja.set_fuel(Some(FUEL));
    jinja.set_recursion_limit(RECURSION);
    jinja.set_auto_escape_callback(|_| AutoEscape::Html);
    jinja.set_formatter(|out, state, value| {
        let Ok(escaped) = askama::filters::escape(value, askama::filters::Html);
        Ok(match value {
            _ if value.is_none() => Ok(()),
            _ if value.is_safe() || *state.auto_escape() == AutoEscape::None => write!(out, "{value}"),
            _ => write!(out, "{escaped}"),
        }?)
    });
    let words = Value::from(Serde(&settings.wording));
    jinja.add_global("words", words.clone());
    filters::add(&mut jinja, words);
    game::add_function(&mut jinja, settings);
    let Settings { title, description, language, extra, .. } = settings;
    let description = description.as_deref().unwrap_or_default();
    // The sub-path is added to every link that a shortcode writes.
    jinja.add_global("site", context! { title, description, language, url => "/", extra, data });
    jinja
}
