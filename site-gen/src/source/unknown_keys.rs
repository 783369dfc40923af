//! Explains a key that its table does not have. That waits until the whole document has been read,
//! because the commonest cause is a good key under the wrong `[table]`.

use super::document::Step;
use crate::problem::{Fault, suggest};

pub(super) struct FinishedTable {
    pub path: Vec<Step>,
    pub valid: Vec<String>,
    pub unknown: Vec<String>,
    pub advice: &'static str,
}

impl FinishedTable {
    fn place(&self) -> String {
        let keys = self
            .path
            .iter()
            .filter_map(|step| if let Step::Key(key) = step { Some(key.as_str()) } else { None });
        let name = keys.collect::<Vec<_>>().join(".");
        match self.path.last() {
            None => "at the top, above the first [table]".to_owned(),
            Some(Step::Key(_)) => format!("under [{name}]"),
            Some(Step::Index(_)) => format!("in an item of `{name}`"),
        }
    }

    /// What is wrong with `key`, one of this table's unknown ones, and the path to it.
    pub fn explain(&self, key: &str, tables: &[Self]) -> (Vec<Step>, Fault) {
        let homes = tables.iter().filter(|table| table.valid.iter().any(|valid| valid == key));
        let fault = match homes.min_by_key(|table| table.path.len()) {
            Some(home) if home.place() != self.place() => Fault::new(
                format!("`{key}` does not belong {}", self.place()),
                format!("move it so that it stands {}", home.place()),
            ),
            _ => {
                let valid: Vec<_> = self.valid.iter().map(String::as_str).collect();
                Fault::new(format!("unknown key `{key}`"), suggest(key, &valid) + self.advice)
            }
        };
        (self.path.iter().cloned().chain([Step::Key(key.to_owned())]).collect(), fault)
    }
}
