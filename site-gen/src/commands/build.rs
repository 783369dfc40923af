//! `build` and `check`: the same pipeline, with and without its last step.

use super::{Failure, Outcome, SiteArgs, tell, typed};
use crate::output::Destination;
use crate::pipeline::Pipeline;
use crate::plan::Plans;
use crate::problem::{Problems, Severity, counted};
use std::io::Write;
use std::mem::ManuallyDrop;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

pub fn build(args: &SiteArgs) -> Outcome {
    let started = Instant::now();
    let options = args.options()?;
    let destination = Destination::approve(&args.out(), &options.root).map_err(Failure::Usage)?;
    let (plan, mut warnings) = Pipeline::new(options).run()?;
    // The process is about to end, and freeing a large site page by page takes a while.
    let plan = ManuallyDrop::new(plan);
    let written = destination.write(&plan)?;
    warnings.extend(written.beyond_host_limits(&args.out()).into_iter().chain(written.warnings.clone()));
    tell(&warnings.to_string());

    let mut out = std::io::stdout();
    write!(out, "{}", plan.held_back)?;
    writeln!(out, "Built {} in {:.2} s.", summary(&plan, &warnings), started.elapsed().as_secs_f64())?;
    writeln!(out, "{}: {written}.", args.out().display())?;
    let root =
        if args.root == Path::new(".") { String::new() } else { format!(" --root {}", typed(&args.root)) };
    let program = if std::env::var_os("CARGO").is_some() { "cargo run --release --" } else { "site-gen" };
    writeln!(out, "To view it: {program} serve{root}")?;
    if plan.main().site.settings.base_url == Default::default() {
        writeln!(out, "Before publishing, set base_url in site.toml or pass --base-url.")?;
    }
    Ok(ExitCode::SUCCESS)
}

pub fn check(args: &SiteArgs) -> Outcome {
    let options = args.options()?;
    let destination = args.named_destination(&options)?;
    let (plan, mut warnings) = Pipeline::new(options).run()?;
    let plan = ManuallyDrop::new(plan);
    warnings.extend(plan.rehearse());
    let warnings = warnings.unless_errors()?;
    destination.map_or(Ok(()), |destination| destination.check(&plan))?;
    tell(&warnings.to_string());
    writeln!(std::io::stdout(), "{}Checked {}: no errors.", plan.held_back, summary(&plan, &warnings))?;
    Ok(ExitCode::SUCCESS)
}

fn summary(plans: &Plans, warnings: &Problems) -> String {
    let pages = || plans.all.iter().flat_map(|plan| &plan.site.content.pages);
    let facts = pages().filter_map(|page| Some(page.subject.as_ref()?.facts.len())).sum();
    let (plan, content) = (plans.main(), &plans.main().site.content);
    let parts = [
        (if plans.all.len() > 1 { plans.all.len() } else { 0 }, "language"),
        (facts, "fact"),
        (content.levels.len(), "maze"),
        (plan.site.events.count(), "event"),
        (plan.site.calendar.boards(), "daily board"),
        (warnings.count(Severity::Warning), "warning"),
    ];
    let rest = parts.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| counted(count, noun));
    [counted(pages().count(), "page")].into_iter().chain(rest).collect::<Vec<_>>().join(", ")
}
