//! What the `game` shortcode needs to know, once it has been checked.

use crate::games::GameId;
use crate::problem::Fault;
use crate::settings::Settings;
use engine::day::Day;
use minijinja::{Environment, Error, ErrorKind, Value, context};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// A page that calls it loads the script and the styles that it needs.
pub const SHORTCODE: &str = "shortcodes/game.html";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-');

pub(super) fn add_function(jinja: &mut Environment, settings: &Settings) {
    let words = &settings.wording;
    let texts = |&game: &GameId| {
        [words.daily(game), words.game(game).into(), words[&format!("{}-goal", game.name())].into()]
    };
    let (games, texts): (_, Vec<_>) = (settings.games.clone(), settings.games.iter().map(texts).collect());
    let describe = move |name: &str, board: Option<&str>| {
        let game = GameId::among(&games, name)?;
        let [daily, title, goal] = &texts[games.iter().take_while(|&&other| other != game).count()];
        let fragment = board.map(|board| {
            let spec = game.spec(board, Day::FIRST)?;
            // A seed that is a word shows as that word.
            let (mode, rest) =
                (spec.split('/').next().unwrap_or_default(), board.split_once('/').unwrap_or_default().1);
            Ok::<_, Fault>(format!("#s={mode}/{}", utf8_percent_encode(rest, ESCAPED)))
        });
        let (title, page) =
            if board.is_some() { (title, game.play_route()) } else { (daily, game.daily_route()) };
        let fragment = fragment.transpose()?.unwrap_or_default();
        Ok::<_, Fault>(context! {
            title,
            goal,
            art => Value::from_safe_string(game.file("art.svg").unwrap_or_default().replace('\n', "")),
            url => format!("/{page}{fragment}"),
            frame_url => format!("/{}{fragment}", game.embed_route()),
        })
    };
    jinja.add_function("game_board", move |name: &str, board: Option<String>| {
        describe(name, board.as_deref()).map_err(|Fault { cause, fix }| {
            Error::new(ErrorKind::InvalidOperation, format!("{cause}: {fix}"))
        })
    });
}
