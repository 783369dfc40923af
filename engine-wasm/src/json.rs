//! Writes the JSON that the wasm hands to scripts. serde would double the download.

use crate::text::push_number;

/// A value that can be written as JSON.
pub trait Value {
    fn write(&self, out: &mut String);
}

/// An object with these fields, as text.
pub fn object(fields: &[(&str, &dyn Value)]) -> String {
    let mut out = String::from("{");
    for (index, (name, value)) in fields.iter().enumerate() {
        out.push_str(if index == 0 { "" } else { "," });
        name.write(&mut out);
        out.push(':');
        value.write(&mut out);
    }
    out + "}"
}

impl Value for u32 {
    fn write(&self, out: &mut String) {
        push_number(out, u64::from(*self), 10, 1);
    }
}

impl Value for bool {
    fn write(&self, out: &mut String) {
        out.push_str(if *self { "true" } else { "false" });
    }
}

impl Value for &str {
    fn write(&self, out: &mut String) {
        out.push('"');
        for character in self.chars() {
            if matches!(character, '\0'..' ' | '"' | '\\') {
                out.push_str("\\u");
                push_number(out, character.into(), 16, 4);
            } else {
                out.push(character);
            }
        }
        out.push('"');
    }
}

impl Value for String {
    fn write(&self, out: &mut String) {
        self.as_str().write(out);
    }
}

impl<T: Value> Value for Option<T> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => out.push_str("null"),
        }
    }
}

impl<T: Value> Value for &[T] {
    fn write(&self, out: &mut String) {
        out.push('[');
        for (index, item) in self.iter().enumerate() {
            out.push_str(if index == 0 { "" } else { "," });
            item.write(out);
        }
        out.push(']');
    }
}
