//! Today's dailies as one block, for the home page. Its script swaps each game's art for the board of the
//! visitor's date, and adds their medal and streak.

use super::stage::part;
use crate::games::GameId;
use crate::pages::context::Context;
use crate::pages::frame::script_tags;
use crate::pages::model::Link;
use crate::pages::render::render;
use crate::settings::Wording;
use crate::templating::Markup;
use askama::Template;
use serde::Serialize;

#[derive(Template, Serialize)]
#[template(path = "play/today.html")]
struct Today<'a> {
    words: &'a Wording,
    games: &'a [GameCard<'a>],
    scripts: Markup,
}

#[derive(Serialize)]
pub struct GameCard<'a> {
    id: &'a str,
    name: &'a str,
    /// Of the game's page.
    description: &'a str,
    art: Markup,
    play_url: String,
    daily: Link,
}

pub fn cards<'a>(context: &Context<'a>) -> Vec<GameCard<'a>> {
    let &Context { plan, settings, words, .. } = context;
    let card = |&game: &GameId| GameCard {
        id: game.name(),
        name: words.game(game),
        description: plan
            .text_at(&game.play_route())
            .map_or_else(|| &words[&format!("{}-goal", game.name())], |page| &page.description),
        art: Markup(part(words, game, "art.svg")),
        play_url: context.url(&game.play_route()),
        daily: Link::to(settings, &words.daily(game), &game.daily_route()),
    };
    settings.games.iter().map(card).collect()
}

/// Empty on a site without games.
pub fn html(context: &Context, games: &[GameCard]) -> Markup {
    let Some(&first) = context.settings.games.first() else { return Markup(String::new()) };
    let config = context.data.config(first).html_for_today();
    let scripts = Markup(config + &script_tags(context, ["js/today/main.js"]));
    Markup(render("play/today.html", &Today { words: context.words, games, scripts }))
}
