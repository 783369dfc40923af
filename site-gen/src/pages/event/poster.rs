//! An event on one sheet of paper, with its address as a QR code.

use super::dates;
use crate::content::Page;
use crate::pages::context::Context;
use crate::pages::frame::Frame;
use crate::pages::model::{PageModel, SiteModel};
use crate::pages::play::stage::part;
use crate::settings::Wording;
use crate::templating::Markup;
use askama::Template;
use fast_qr::{ECL, QRBuilder};
use serde::Serialize;

/// The blank modules that a reader needs around a code.
const QUIET_ZONE: usize = 4;

#[derive(Template, Serialize)]
#[template(path = "play/poster.html")]
struct Poster<'a> {
    #[serde(skip)]
    site: &'a SiteModel,
    page: PageModel<'a>,
    #[serde(skip)]
    words: &'a Wording,
    game_name: &'a str,
    art: Markup,
    dates: String,
    address: String,
    qr_code: Markup,
    /// The address leads to the owner's own computer.
    is_local: bool,
}

pub fn page(context: &Context, text: &Page) -> String {
    let &Context { plan, settings, words, site, .. } = context;
    let Some((challenge, route)) = text.challenge.as_ref().zip(text.challenge_route()) else {
        return String::new();
    };
    let address = settings.base_url.absolute(&route);
    let frame = Frame::new(context, &text.title);
    let description = if text.description.is_empty() {
        &words[&format!("{}-goal", challenge.game.name())]
    } else {
        &text.description
    };
    let frame =
        Frame { description, stylesheets: &["css/poster.css"], script: Some("js/site/print.js"), ..frame };
    let poster = Poster {
        site,
        page: frame.model(context),
        words,
        game_name: words.game(challenge.game),
        art: Markup(part(words, challenge.game, "art.svg")),
        dates: dates(words, challenge, true),
        qr_code: Markup(qr_code(&address).unwrap_or_default()),
        address,
        is_local: plan.site.preview || settings.base_url == Default::default(),
    };
    context.lay_out("play/poster.html", &poster)
}

/// As SVG, black on white in any theme. An address of thousands of characters fits in none.
fn qr_code(address: &str) -> Option<String> {
    let code = QRBuilder::new(address).ecl(ECL::M).build().ok()?;
    let modules = (0..code.size).flat_map(|y| (0..code.size).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code[y][x].value());
    let path: String = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE)).collect();
    let side = code.size + 2 * QUIET_ZONE;
    Some(format!(
        "<svg viewBox=\"0 0 {side} {side}\" aria-hidden=\"true\" shape-rendering=\"crispEdges\">\
        <path d=\"M0 0h{side}v{side}H0z\" fill=\"#fff\"/><path d=\"{path}\" fill=\"#000\"/></svg>"
    ))
}
