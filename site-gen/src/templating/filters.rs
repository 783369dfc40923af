//! The filters that MiniJinja lacks, or that have more to do here.

use crate::markdown;
use crate::problem::shorten;
use minijinja::value::Kwargs;
use minijinja::{Environment, Error, ErrorKind, Value};

pub(super) fn add(jinja: &mut Environment, words: Value) {
    jinja.add_filter("markdown", move |text: String, options: Kwargs| to_html(&text, &options, &words));
    jinja.add_filter("sort", sort);
    jinja.add_filter("truncate", |text: &str, length: Option<usize>, options: Kwargs| {
        Ok::<_, Error>(shorten(text, length.or(options.get("length")?).unwrap_or(255)))
    });
}

fn to_html(text: &str, options: &Kwargs, words: &Value) -> Result<Value, Error> {
    let is_inline = options.get::<Option<bool>>("inline")?.unwrap_or(false);
    options.assert_all_used()?;
    let word = &|key: &str| words.get_attr(key).unwrap_or_default().to_string();
    let context = markdown::Context { first_line: 1, needs_title: false, word, shortcodes: None };
    let rendered = markdown::render(&text.replace('\0', ""), context)
        .map_err(|(_, fault)| Error::new(ErrorKind::InvalidOperation, fault.cause))?;
    let html = rendered.prose.as_typed();
    let paragraph = html.trim_end().strip_circumfix("<p>", "</p>");
    Ok(Value::from_safe_string(paragraph.filter(|_| is_inline).unwrap_or(&html).to_owned()))
}

/// As Jinja's, but a text such as `2.50` sorts as its number, and an attribute that no item has is a mistake.
fn sort(items: &Value, options: Kwargs) -> Result<Vec<Value>, Error> {
    let attribute: Option<&str> = options.get("attribute")?;
    let is_reversed = options.get::<Option<bool>>("reverse")?.unwrap_or(false);
    options.assert_all_used()?;
    let key = |item: &Value| {
        let parts = attribute.into_iter().flat_map(|path| path.split('.'));
        let value = parts.fold(item.clone(), |value, part| value.get_attr(part).unwrap_or_default());
        let text = value
            .as_str()
            .map(|text| text.parse::<f64>().map_or_else(|_| text.to_lowercase().into(), Value::from));
        text.unwrap_or(value)
    };
    let mut keyed: Vec<_> = items.try_iter()?.map(|item| (key(&item), item)).collect();
    if let Some(name) =
        attribute.filter(|_| !keyed.is_empty() && keyed.iter().all(|(key, _)| key.is_undefined()))
    {
        return Err(Error::new(
            ErrorKind::InvalidOperation,
            format!("nothing in this list has a `{name}` to sort by"),
        ));
    }
    keyed.sort_by(|(a, _), (b, _)| if is_reversed { b.cmp(a) } else { a.cmp(b) });
    Ok(keyed.into_iter().map(|(_, item)| item).collect())
}
