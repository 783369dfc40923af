//! The editor of a game whose folder has one: `editor/page.html`, with `main.js` and `style.css` beside it.

use super::{GamePage, stage};
use crate::games::GameId;
use crate::pages::context::{Context, Kit};
use crate::pages::frame::Frame;
use crate::pages::render::script_json;
use crate::plan::{Entry, Site};
use crate::templating::Markup;

pub fn entries(site: &Site, kit: &Kit) -> Vec<Entry> {
    let entry = |&game: &GameId| {
        Some(kit.page(site, game.editor_route()?, move |context| page(context, game)).listed())
    };
    site.settings.games.iter().filter_map(entry).collect()
}

fn page(context: &Context, game: GameId) -> String {
    let (&Context { site, words, .. }, name) = (context, game.name());
    let [styles, script] = ["css", "js"].map(|extension| format!("games/{name}/editor.{extension}"));
    let frame = Frame::new(context, &words[&format!("{name}-editor-heading")]);
    let own_description = frame.text.filter(|page| !page.description.is_empty()).map(|_| frame.description);
    let frame = Frame {
        description: own_description.unwrap_or(&words[&format!("{name}-editor-description")]),
        takes_codes: true,
        stylesheets: &[&styles],
        script: Some(&script),
        imports: &["wasm/editor.js"],
        wasm: Some("wasm/editor.wasm"),
        ..frame
    };
    let markup = format!(
        "{}<script type=\"application/json\" id=\"sg-editor-words\">{}</script>\n{}",
        context.data.config(game).html(false, None),
        script_json(&words.for_scripts(&["editor"], &[game])),
        stage::part(words, game, GameId::EDITOR),
    );
    context.lay_out(
        "play/game.html",
        &GamePage { site, page: frame.model(context), words, game: Markup(markup) },
    )
}
