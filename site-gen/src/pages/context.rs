//! What every page is rendered with.

use super::assets::Assets;
use super::layout::Layouts;
use super::model::SiteModel;
use super::play::GameData;
use crate::content::Page;
use crate::plan::{Body, Entry, Plan, Site};
use crate::problem::Problems;
use crate::route::Route;
use crate::settings::{Settings, Wording};
use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

/// What the pages of one plan share.
#[derive(Clone)]
pub struct Kit(Arc<Shared>);

struct Shared {
    assets: Assets,
    data: GameData,
    /// It has links in it, so it waits for the plan.
    site: OnceLock<SiteModel>,
    layouts: Layouts,
}

pub struct Context<'a> {
    pub plan: &'a Plan,
    pub settings: &'a Settings,
    pub words: &'a Wording,
    pub site: &'a SiteModel,
    pub assets: &'a Assets,
    pub data: &'a GameData,
    /// Of the entry that is being rendered.
    pub route: &'a Route,
    /// The name of the page whose text it shows, once its frame has said.
    text: RefCell<Option<Arc<str>>>,
    pub layouts: &'a Layouts,
    /// What is wrong with the owner's templates.
    pub problems: &'a RefCell<Problems>,
}

impl Kit {
    pub fn new(site: &Site) -> Self {
        let (assets, data) = (Assets::new(&site.settings.theme.css), GameData::new(site));
        Self(Arc::new(Shared { assets, data, site: OnceLock::new(), layouts: Layouts::default() }))
    }

    pub fn data(&self) -> &GameData {
        &self.0.data
    }

    /// The scripts, styles, wasm and data that pages load. Only the data differs between languages.
    pub fn files(&self, site: &Site) -> impl Iterator<Item = Entry> {
        let Shared { assets, data, .. } = &*self.0;
        let assets = assets
            .files
            .iter()
            .filter(|_| site.settings.languages.is_main())
            .map(|(name, bytes)| Entry::bytes(assets.folder.join(name), bytes));
        assets.chain(data.files().map(|file| Entry::bytes(file.route.clone(), &file.bytes)))
    }

    pub fn entry(&self, route: Route, render: impl Fn(&Context) -> String + Send + Sync + 'static) -> Entry {
        let (shared, own) = (self.0.clone(), route.clone());
        let body = move |plan: &Plan, found: &mut Problems| {
            let (settings, Shared { assets, data, site, layouts }) = (&plan.site.settings, &*shared);
            let (site, words, problems) =
                (site.get_or_init(|| SiteModel::new(plan)), &settings.wording, RefCell::default());
            let text = RefCell::default();
            let page = render(&Context {
                plan,
                settings,
                words,
                site,
                assets,
                data,
                route: &own,
                text,
                layouts,
                problems: &problems,
            });
            found.extend(problems.take());
            page.into_bytes()
        };
        Entry::with_body(route, Body::Rendered(Box::new(body)))
    }

    /// A generated page, which takes its title and text from `content/` if it has any there.
    pub fn page(
        &self,
        site: &Site,
        route: Route,
        render: impl Fn(&Context) -> String + Send + Sync + 'static,
    ) -> Entry {
        let text = site.content.text_for(route.as_str());
        self.entry(route, render).showing(text)
    }
}

impl<'a> Context<'a> {
    pub fn show(&self, page: Option<&Page>) {
        self.text.replace(page.map(|page| page.name.clone()));
    }

    pub fn text(&self) -> Option<&'a Page> {
        self.plan.routes.of_source(self.text.borrow().as_ref()?)?.page.as_deref()
    }

    /// From the host's root.
    pub fn url(&self, route: &Route) -> String {
        self.settings.base_url.path(route)
    }

    /// The URL of a file in the hashed folder.
    pub fn asset(&self, name: &str) -> String {
        self.settings.base_url.shared(&self.assets.folder) + name
    }
}
