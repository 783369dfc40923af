//! Load, validate and plan: the steps that `build`, `check` and `serve` share. A pipeline that is run
//! again keeps what cannot have changed, which is the proved days and the files that were not touched.

use crate::cache::Cache;
use crate::content;
use crate::daily::{Calendar, Events};
use crate::pages;
use crate::plan::{Plans, Site};
use crate::problem::Problems;
use crate::settings::{BaseUrl, Settings};
use crate::source::{Snapshot, SourceFile, date};
use crate::templating::Templates;
use engine::day::Day;
use std::path::PathBuf;
use std::sync::Arc;

pub struct Options {
    /// The site's folder, canonical.
    pub root: PathBuf,
    pub base_url: Option<BaseUrl>,
    pub today: Option<Day>,
    pub drafts: bool,
    /// The origin at which `serve` listens.
    pub preview: Option<String>,
}

pub struct Pipeline {
    pub options: Options,
    /// What was loaded under `settings_text` and with `materials`, which shortcodes are made from.
    pub cache: content::Cache,
    settings_text: String,
    materials: Vec<SourceFile>,
    calendar: Calendar,
}

impl Pipeline {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            cache: Default::default(),
            settings_text: String::new(),
            materials: Vec::new(),
            calendar: Calendar::default(),
        }
    }

    /// The plan with its warnings, or every problem if any is an error.
    pub fn run(&mut self) -> Result<(Plans, Problems), Problems> {
        let ((), sources) = rayon::join(Cache::prepare, || Snapshot::take(&self.options.root));
        self.run_on(&sources)
    }

    /// As [`Self::run`], for a caller that has looked at the files already.
    pub fn run_on(&mut self, sources: &Snapshot) -> Result<(Plans, Problems), Problems> {
        let mut problems = sources.problems.clone();
        let Some(settings) = self.settings(sources, &mut problems) else { return Err(problems) };
        let (now, preview) = (date::Now::on(self.options.today), self.options.preview.is_some());
        let today = now.day();
        let stored = Arc::new(Cache::in_site(&self.options.root));
        self.calendar = Calendar::prove(&settings[0], today, &self.calendar, &stored, &mut problems);
        let with_templates = |settings| {
            let templates = Templates::load(&sources.materials, &settings, &mut problems);
            (settings, templates)
        };
        let readers: Vec<_> = settings.into_iter().map(with_templates).collect();
        let cache = preview.then_some(&mut self.cache);
        let contents = content::load(sources, &readers, now, self.options.drafts, cache, &mut problems);
        if readers.iter().any(|(_, templates)| templates.gave_up()) {
            self.cache = Default::default();
        }

        let events = Arc::new(Events::prove(&contents, &sources.files, &mut problems));
        let named = contents.iter().flat_map(|content| content.named_templates.iter().cloned()).collect();
        let mut parts = Vec::new();
        for ((settings, mut templates), content) in readers.into_iter().zip(contents) {
            templates.review(&named, &mut problems);
            let (calendar, cache) = (self.calendar.clone(), stored.clone());
            let site = Site {
                settings,
                templates,
                content,
                calendar,
                events: events.clone(),
                today,
                cache,
                preview,
            };
            let entries = pages::entries(&site);
            parts.push((site.into(), entries));
        }
        let plans = Plans::new(parts, &mut problems);
        // A data file that can't be read would look like a misspelt name too.
        let mut problems = problems.unless_errors()?;
        problems.extend(pages::misspelt_names(plans.main()));
        problems.unless_errors().map(|warnings| (plans, warnings))
    }

    fn settings(&mut self, sources: &Snapshot, problems: &mut Problems) -> Option<Vec<Settings>> {
        let text = problems.take(sources.settings.clone())?;
        let mut all = Settings::parse(&text, problems)?;
        if text != self.settings_text || sources.materials != self.materials {
            (self.cache, self.settings_text, self.materials) =
                (Default::default(), text, sources.materials.clone());
        }
        for settings in &mut all {
            match (&self.options.base_url, &self.options.preview) {
                (Some(base_url), _) => settings.move_to(base_url.clone()),
                (None, Some(origin)) => settings.base_url.origin = origin.clone(),
                (None, None) => {}
            }
        }
        Some(all)
    }
}
