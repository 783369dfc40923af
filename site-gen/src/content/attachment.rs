//! A file that is published as it is: anything in `static/`, and what lies beside the pages.

use crate::markdown::raw_html;
use crate::route::{Route, folder_of};
use crate::source::{SourceFile, read_text};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

pub struct Attachment {
    pub source: Arc<str>,
    pub path: PathBuf,
    pub route: Route,
    size: OnceLock<Option<(usize, usize)>>,
}

impl Attachment {
    pub(super) fn new(file: &SourceFile) -> Self {
        let route = match file.name.strip_prefix("static/") {
            Some(path) => Route::new(path),
            None => super::page::folder_route(&file.name).join(&file.name[folder_of(&file.name).len()..]),
        };
        Self { source: file.name.clone(), path: file.path.clone(), route, size: OnceLock::new() }
    }

    /// Width and height, if this is a picture that states them.
    pub fn size(&self) -> Option<(usize, usize)> {
        *self.size.get_or_init(|| match self.path.extension() {
            Some(extension) if extension.eq_ignore_ascii_case("svg") => {
                svg_size(&read_text(&self.path, &self.source).ok()?)
            }
            _ => imagesize::size(&self.path).ok().map(|size| (size.width, size.height)),
        })
    }
}

fn svg_size(svg: &str) -> Option<(usize, usize)> {
    let tag = raw_html::tags(svg).find(|tag| tag.name == "svg")?;
    let pixels =
        |text: &str| text.trim_end_matches("px").parse::<f64>().ok().map(|size| size.round() as usize);
    let stated = |name| tag.value(svg, name).and_then(pixels);
    stated("width").zip(stated("height")).or_else(|| {
        let mut sides = tag.value(svg, "viewBox")?.split([' ', ',']).filter(|part| !part.is_empty()).skip(2);
        Some((pixels(sides.next()?)?, pixels(sides.next()?)?))
    })
}
