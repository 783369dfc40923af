//! The same work, set up for each generator. Ours keeps its link checks, search, feed and a week of dailies; the
//! peers have what the work needs and nothing optional.

use super::corpus::{self, write};
use super::photo;
use anyhow::Result;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Generator {
    SiteGen,
    Zola,
    Hugo,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    Pages,
    /// The same pages, through a layout of the owner's.
    Layout,
    /// Pages with two highlighted blocks each.
    Code,
    /// Pages with a photo each, which is offered in three widths.
    Photos,
}

/// Writes a site of `pages` pages into each generator's folder.
pub fn write_all(work: Work, pages: usize, folders: &[(Generator, &Path)]) -> Result<()> {
    let content = corpus::content(pages, |author, number| match work {
        Work::Code => author.code() + &author.code(),
        Work::Photos => format!("PHOTO {number}\n"),
        Work::Pages | Work::Layout => String::new(),
    });
    for (name, text) in content {
        for &(generator, root) in folders {
            match text.trim_end().rsplit_once("PHOTO ") {
                Some((text, number)) => {
                    write(root, &name, text.to_owned() + &add_photo(generator, root, number)?)?
                }
                None => write(root, &name, &text)?,
            }
        }
    }
    for &(generator, root) in folders {
        setup(generator, work).iter().try_for_each(|(name, text)| write(root, name, text))?;
    }
    Ok(())
}

/// Writes the photo, and gives the Markdown that shows it.
fn add_photo(generator: Generator, root: &Path, number: &str) -> Result<String> {
    let (folder, shown) = match generator {
        Generator::SiteGen => ("static", format!("![A photo](/{number}.jpg)")),
        Generator::Zola => ("static", format!("{{{{ <photo name=\"{number}.jpg\" /> }}}}")),
        Generator::Hugo => ("assets", format!("{{{{< photo \"{number}.jpg\" >}}}}")),
    };
    write(root, &format!("{folder}/{number}.jpg"), photo::numbered(number.parse()?)?)?;
    Ok(shown)
}

/// The settings and templates. Of two files with one name, the later counts.
fn setup(generator: Generator, work: Work) -> Vec<(&'static str, String)> {
    let when = |wanted: Work, text| if work == wanted { text } else { "" };
    let (mut files, more): (Vec<_>, Vec<_>) = match generator {
        Generator::SiteGen => (
            vec![("site.toml", OUR_SETTINGS.into())],
            vec![(Work::Layout, "templates/base.html", layout(OUR_PARTS))],
        ),
        Generator::Zola => (
            vec![
                ("config.toml", [ZOLA_SETTINGS, when(Work::Code, ZOLA_HIGHLIGHTING)].concat()),
                ("templates/index.html", "<!doctype html><title>Bench</title>".into()),
                (
                    "templates/page.html",
                    "<!doctype html><title>{{ page.title }}</title>{{ page.content | safe }}".into(),
                ),
                ("templates/section.html", ZOLA_LIST.into()),
            ],
            vec![
                (Work::Layout, "templates/base.html", layout(ZOLA_PARTS)),
                (Work::Layout, "templates/page.html", ZOLA_PAGE.into()),
                (Work::Photos, "templates/components.html", ZOLA_PHOTO.into()),
            ],
        ),
        Generator::Hugo => (
            vec![
                (
                    "hugo.toml",
                    format!("{HUGO_SETTINGS}markup.highlight.codeFences = {}\n", work == Work::Code),
                ),
                ("layouts/single.html", "<!doctype html><title>{{ .Title }}</title>{{ .Content }}".into()),
                ("layouts/list.html", HUGO_LIST.into()),
            ],
            vec![
                (Work::Layout, "layouts/baseof.html", layout(HUGO_PARTS)),
                (Work::Layout, "layouts/single.html", HUGO_PAGE.into()),
                (Work::Photos, "layouts/shortcodes/photo.html", HUGO_PHOTO.into()),
            ],
        ),
    };
    files.extend(more.into_iter().filter(|file| file.0 == work).map(|(_, name, text)| (name, text)));
    files.extend((work == Work::Layout).then(|| ("static/own.css", "body { margin: 0 }".into())));
    files
}

/// An owner's layout, around one generator's ways to write the head, the site's title, a menu and the page.
fn layout([head, title, menu, main]: [&str; 4]) -> String {
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
{head}
<link rel="stylesheet" href="/own.css">
</head>
<body>
<header class="top"><a class="name" href="/">{title}</a>
<nav>{menu}</nav></header>
<main id="sg-main">{main}</main>
<footer><p>Published by {title}. <a href="/section-0/">Start here</a>, or <a href="https://example.com/">write to us</a>.</p></footer>
</body>
</html>
"#
    )
}

const OUR_SETTINGS: &str =
    "title = \"Bench\"\nbase_url = \"https://example.org/\"\n[daily]\ndays_ahead = 6\n";
const OUR_PARTS: [&str; 4] = [
    "{{ page.head }}",
    "{{ site.title }}",
    r#"{% for link in page.nav %}<a href="{{ link.url }}">{{ link.label }}</a>{% endfor %}"#,
    "{% block main %}{% endblock %}",
];

const ZOLA_SETTINGS: &str = r#"base_url = "https://example.org"
title = "Bench"
extra.menu = ["News", "Guides", "People", "About"]
"#;
const ZOLA_HIGHLIGHTING: &str = "markdown.highlighting = { theme = \"github-dark\", style = \"class\" }\n";
const ZOLA_PARTS: [&str; 4] = [
    "<title>{{ page.title }}</title>",
    "{{ config.title }}",
    r#"{% for name in config.extra.menu %}<a href="/{{ name }}/">{{ name }}</a>{% endfor %}"#,
    "{% block main %}{% endblock %}",
];
const ZOLA_PAGE: &str = r#"{% extends "base.html" %}{% block main %}<h1>{{ page.title }}</h1>
<time>{{ page.date }}</time>{{ page.content | safe }}{% endblock %}"#;
const ZOLA_LIST: &str =
    r#"{% for page in section.pages %}<a href="{{ page.permalink }}">{{ page.title }}</a>{% endfor %}"#;
const ZOLA_PHOTO: &str = r#"{% component photo(name) %}<img alt="A photo" src="/{{ name }}" srcset="{% for width in [360, 800, 1600] %}
{%- set copy = resize_image(path=name, width=width, op="fit_width", format="jpg", quality=78) -%}
{{ copy.url }} {{ width }}w, {% endfor %}">{% endcomponent %}"#;

const HUGO_SETTINGS: &str = r#"baseURL = "https://example.org/"
title = "Bench"
disableKinds = ["taxonomy", "term", "rss"]
params.menu = ["News", "Guides", "People", "About"]
markup.highlight.noClasses = false
"#;
const HUGO_PARTS: [&str; 4] = [
    "<title>{{ .Title }}</title>",
    "{{ site.Title }}",
    r#"{{ range site.Params.menu }}<a href="/{{ . }}/">{{ . }}</a>{{ end }}"#,
    r#"{{ block "main" . }}{{ end }}"#,
];
const HUGO_PAGE: &str = r#"{{ define "main" }}<h1>{{ .Title }}</h1>
<time>{{ .Date.Format "2006-01-02" }}</time>{{ .Content }}{{ end }}"#;
const HUGO_LIST: &str = r#"{{ range .Pages }}<a href="{{ .Permalink }}">{{ .Title }}</a>{{ end }}"#;
const HUGO_PHOTO: &str = r#"{{ $photo := resources.Get (.Get 0) }}<img alt="A photo" src="{{ $photo.RelPermalink }}" srcset="
{{- range slice 360 800 1600 }}{{ ($photo.Resize (printf "%dx q78" .)).RelPermalink }} {{ . }}w, {{ end }}">"#;
