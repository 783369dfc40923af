//! The collection: a page for each subject, its illustration beside it, and an index that filters them.

use super::context::{Context, Kit};
use super::frame::Frame;
use super::model::{Link, PageModel, SiteModel};
use super::picture::{ILLUSTRATION, Picture};
use super::render::{filters, script_json};
use crate::content::{Fact, Page, ProfileValue, Subject};
use crate::plan::{Entry, Site};
use crate::route::is_external;
use crate::settings::{ProfileField, Settings, Wording};
use askama::Template;
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Template, Serialize)]
#[template(path = "collection/subject.html")]
struct SubjectPage<'a> {
    #[serde(skip)]
    site: &'a SiteModel,
    page: PageModel<'a>,
    #[serde(skip)]
    words: &'a Wording,
    specimen: Specimen<'a>,
    /// The fields that are known, but for those in the subtitle.
    profile: Vec<ProfileRow<'a>>,
    facts: &'a [Fact],
    /// What there is to say of where the facts come from.
    notes: Vec<&'a str>,
    sources: Vec<Link>,
}

#[derive(Template, Serialize)]
#[template(path = "collection/index.html")]
struct Index<'a> {
    #[serde(skip)]
    site: &'a SiteModel,
    page: PageModel<'a>,
    #[serde(skip)]
    words: &'a Wording,
    filters: Vec<Filter<'a>>,
    specimens: Vec<Specimen<'a>>,
}

#[derive(Serialize)]
struct Filter<'a> {
    key: &'a str,
    label: &'a str,
    options: Vec<&'a str>,
}

#[derive(Serialize)]
struct ProfileRow<'a> {
    label: &'a str,
    text: String,
}

/// A subject as lists show it.
#[derive(Default, Serialize)]
pub struct Specimen<'a> {
    pub title: &'a str,
    pub subtitle: String,
    pub url: String,
    pub picture: Picture<'a>,
    /// What the index filters on, as JSON: each field's key and its values.
    pub facets: String,
}

/// The fields of `subject` that are known, each with its values as they read.
fn known<'a>(
    settings: &'a Settings,
    subject: &'a Subject,
) -> impl Iterator<Item = (&'a ProfileField, Vec<&'a str>)> {
    let fields = settings.collection.iter().flat_map(|collection| &collection.fields);
    let read = |(field, value): (&'a ProfileField, &'a ProfileValue)| match value {
        ProfileValue::Texts(texts) => (field, texts.iter().map(String::as_str).collect()),
        ProfileValue::Flag(true) => {
            (field, vec![field.yes.as_deref().unwrap_or(&settings.wording["flag_yes"])])
        }
        ProfileValue::Flag(false) => {
            (field, vec![field.no.as_deref().unwrap_or(&settings.wording["flag_no"])])
        }
    };
    fields.zip(&subject.profile).map(read).filter(|(_, values)| !values.is_empty())
}

/// For each field that has a filter, the options under which `subject` is shown.
fn facets<'a>(settings: &'a Settings, subject: &'a Subject) -> BTreeMap<&'a str, Vec<&'a str>> {
    let unknown = filtered(settings).map(|field| (field, vec![&settings.wording["filter_unknown"]]));
    let known = known(settings, subject).filter(|(field, _)| field.filter);
    // Of two with one key, the later stays.
    let mut facets = BTreeMap::new();
    facets.extend(unknown.chain(known).map(|(field, values)| (field.key.as_str(), values)));
    facets
}

fn filtered(settings: &Settings) -> impl Iterator<Item = &ProfileField> {
    settings.collection.iter().flat_map(|collection| &collection.fields).filter(|field| field.filter)
}

pub fn specimen<'a>(context: &Context<'a>, page: &'a Page, subject: &'a Subject) -> Specimen<'a> {
    let subtitle =
        known(context.settings, subject).filter(|(field, _)| field.subtitle).flat_map(|(_, values)| values);
    Specimen {
        title: &page.title,
        subtitle: subtitle.collect::<Vec<_>>().join(", "),
        url: context.url(&page.route),
        picture: Picture::of(context.plan, page),
        facets: script_json(&facets(context.settings, subject)),
    }
}

pub fn entries(site: &Site, kit: &Kit) -> Vec<Entry> {
    let Some(collection) = &site.settings.collection else { return Vec::new() };
    if !site.settings.languages.is_main() && site.content.pages.iter().all(|page| page.subject.is_none()) {
        return Vec::new();
    }
    let mut entries =
        vec![kit.page(site, collection.route.clone(), |context| index(context).unwrap_or_default()).listed()];
    let listed = site.content.listed_subjects(&site.settings);
    for (page, subject) in site.content.subjects() {
        let at = listed.binary_search_by(|(other, _)| other.list_order(page, &site.settings.alphabet)).ok();
        let neighbour = |step| listed.get(at?.checked_add_signed(step)?).map(|(page, _)| Arc::clone(page));
        let neighbours = [-1, 1].map(neighbour);
        let entry = kit
            .entry(page.route.clone(), move |context| subject_page(context, &neighbours).unwrap_or_default());
        entries.push(entry.showing(Some(page.clone())).listed());
        if let Some(pattern) = subject.pattern.clone() {
            let entry = Entry::new(page.route.join(ILLUSTRATION), move |_| pattern.illustration());
            entries.push(entry.owned_by(format!("the illustration of {}", page.source)));
        }
    }
    entries
}

fn subject_page(context: &Context, neighbours: &[Option<Arc<Page>>; 2]) -> Option<String> {
    let &Context { settings, words, site, .. } = context;
    let frame = Frame { is_article: true, ..Frame::new(context, "") };
    let (collection, page) = (settings.collection.as_ref()?, frame.text?);
    let subject = page.subject.as_deref()?;
    let link = |page: &Arc<Page>| Link::to(settings, &page.title, &page.route);
    let [previous, next] = neighbours.each_ref().map(|page| page.as_ref().map_or_default(link));
    let source = |source: &String| match source.split_once("://").filter(|_| is_external(source)) {
        Some((_, shown)) => Link { label: shown.into(), url: source.clone() },
        None => Link { label: source.clone(), url: String::new() },
    };
    let section = Link::to(settings, &collection.name, &collection.route);
    let profile = known(settings, subject).filter(|(field, _)| !field.subtitle);
    let model_note = subject.is_model_collected.then(|| &words["facts_model_note"]);
    let model = SubjectPage {
        site,
        page: PageModel { section, previous, next, ..frame.model(context) },
        words,
        specimen: specimen(context, page, subject),
        profile: profile
            .map(|(field, values)| ProfileRow { label: &field.label, text: values.join(", ") })
            .collect(),
        facts: &subject.facts,
        notes: model_note.into_iter().chain([&words["facts_note"]]).filter(|note| !note.is_empty()).collect(),
        sources: subject.sources.iter().map(source).collect(),
    };
    Some(context.lay_out("collection/subject.html", &model))
}

fn index<'a>(context: &Context<'a>) -> Option<String> {
    let &Context { plan, settings, words, site, .. } = context;
    let (collection, subjects) = (settings.collection.as_ref()?, plan.site.content.listed_subjects(settings));
    let facets: Vec<_> = subjects.iter().map(|(_, subject)| facets(settings, subject)).collect();
    let unknown = words["filter_unknown"].to_lowercase();
    let filter = |field: &'a ProfileField| {
        // "asia" and "Asia" are one, shown as it was first written.
        let mut options = BTreeMap::new();
        for &value in facets.iter().flat_map(|own| &own[field.key.as_str()]) {
            options.entry(value.to_lowercase()).or_insert(value);
        }
        let last = options.remove(&unknown).filter(|_| !options.is_empty());
        let mut options: Vec<_> = options.into_values().collect();
        options.sort_by(|a, b| settings.alphabet.compare(a, b));
        options.extend(last);
        Filter { key: &field.key, label: &field.label, options }
    };
    let filters = filtered(settings).map(filter);
    let index = Index {
        site,
        page: Frame { script: Some("js/site/filters.js"), ..Frame::new(context, &collection.name) }
            .model(context),
        words,
        filters: filters.filter(|filter| !filter.options.is_empty()).collect(),
        specimens: subjects.iter().map(|(page, subject)| specimen(context, page, subject)).collect(),
    };
    Some(context.lay_out("collection/index.html", &index))
}
