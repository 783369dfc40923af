//! A game's daily with nothing around it, for a frame on any site.

use super::{GamePages, Venue, model};
use crate::pages::context::Context;
use crate::pages::frame::Frame;
use crate::pages::render::render;
use crate::settings::direction;
use crate::templating::Markup;
use askama::Template;
use serde::Serialize;
use serde_json::json;

const VENUE: Venue = Venue { stylesheet: "css/embed.css", script: "js/embed/main.js" };

#[derive(Template, Serialize)]
#[template(path = "play/embed.html")]
struct Embed<'a> {
    language: &'a str,
    direction: &'a str,
    title: &'a str,
    head: Markup,
    game: Markup,
}

pub(super) fn page(context: &Context, pages: &GamePages) -> String {
    let (settings, game) = (context.settings, pages.game);
    let title = &context.words.daily(game);
    let frame = Frame { is_embedded: true, ..Frame::new(context, title) };
    let head = model(context, frame, game, context.plan.site.today, Some(&VENUE)).head;
    let routes = settings.games.iter().map(|game| (game.name().into(), game.embed_route().as_str().into()));
    let embed = json!({
        "routes": serde_json::Map::from_iter(routes),
        "shareUrl": settings.share_url.as_ref().map(|url| url.replace("{game}", game.name())),
    });
    let config = context.data.config(game).html_with(true, json!({ "venue": VENUE.script, "embed": embed }));
    let (language, game) = (&settings.language, Markup(config + &pages.daily_stage));
    render("play/embed.html", &Embed { language, direction: direction(language), title, head, game })
}
