//! The owner's own challenges. Each is proved as a day is: the bot plays its board, and the verifier takes that run.

use super::{BoardPicture, Publish};
use crate::content::submitted::Pile;
use crate::content::{Challenge, Content, LEVELS, Level, Page};
use crate::problem::{Fault, Problem, Problems, nearest};
use crate::route::{folder_of, follow};
use crate::settings::Address;
use crate::source::{SourceFile, read_text};
use engine::board::Board;
use engine::game::Setup;
use engine::par::Par;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct Event {
    pub challenge: Arc<Challenge>,
    pub board: ProvedBoard,
    /// What was sent in for it.
    pub runs: Pile,
}

pub struct ProvedBoard {
    pub spec: String,
    /// What its runs rank under.
    pub name: String,
    /// The same without the game and its version.
    pub variant: String,
    pub picture: Box<dyn BoardPicture>,
}

/// Proves a board by one version of the rules. The error says why it makes no challenge.
pub(super) type Prover = fn(&str) -> Result<ProvedBoard, &'static str>;

pub(super) fn prove_by<G: Publish>(spec: &str) -> Result<ProvedBoard, &'static str> {
    let setup = G::Setup::from_spec(spec).ok_or("this game has no level files")?;
    if setup.day().is_some() {
        return Err("a daily has its own page and date");
    }
    let board = Board::<G>::new(setup);
    Par::on(&board).ok_or("the bot sets no medals on this kind of board")?;
    Ok(ProvedBoard {
        spec: board.setup().spec(),
        name: board.name(),
        variant: board.setup().board(),
        picture: Box::new(board.opening().picture()),
    })
}

/// Those of every language.
#[derive(Default)]
pub struct Events {
    /// By the file that has the table.
    by_source: FxHashMap<Arc<str>, Arc<Event>>,
    /// The levels and the files of links that they are made from.
    pub materials: FxHashSet<Arc<str>>,
}

impl Events {
    /// `files` are in order of name, and the main language's content comes first.
    pub fn prove(contents: &[Content], files: &[SourceFile], problems: &mut Problems) -> Self {
        let pages = contents.iter().flat_map(|content| &content.pages);
        let challenges: BTreeMap<_, _> = pages
            .filter_map(|page| Some((&page.challenge.as_ref()?.source, page.challenge.as_ref()?)))
            .collect();
        let boards: Vec<_> = challenges.par_iter().map(|(_, challenge)| board_of(challenge, files)).collect();
        let (mut events, mut piles) = (Self::default(), BTreeMap::new());
        let (mut taken, count) = (FxHashSet::default(), challenges.len());
        for (challenge, board) in challenges.into_values().zip(boards) {
            let found = challenge.links.iter().map(|address| links_file(challenge, address, files));
            let sent: Vec<_> = found.filter_map(|file| problems.take(file)).collect();
            let Some((board, level)) = problems.take(board) else { continue };
            events.materials.extend(sent.iter().copied().chain(level).map(|file| file.name.clone()));
            let mut runs = Pile::default();
            for file in sent {
                taken.insert((&file.name, board.name.clone()));
                runs.add(
                    piles.entry(&file.name).or_insert_with(|| Pile::of_chat(file, problems)),
                    &board.name,
                );
            }
            contents[0].hall.iter().for_each(|hall| runs.add(hall, &board.name));
            let event = Event { challenge: challenge.clone(), board, runs };
            events.by_source.insert(challenge.source.clone(), event.into());
        }
        // The runs of an event that could not be proved are no strays.
        for (file, pile) in piles.into_iter().filter(|_| events.count() == count) {
            problems.extend(pile.strays(file, |board| taken.contains(&(file, board.to_owned()))));
        }
        problems.extend(events.twins(&contents[0]));
        events
    }

    pub fn of(&self, page: &Page) -> Option<&Arc<Event>> {
        self.by_source.get(&page.challenge.as_ref()?.source)
    }

    pub fn count(&self) -> usize {
        self.by_source.len()
    }

    /// A link names its board and not its page, so two challenges on one board can't be told apart.
    fn twins(&self, content: &Content) -> Vec<Problem> {
        let mut seen = FxHashMap::default();
        let twin = |event: &Arc<Event>| {
            let Challenge { source, board, .. } = &*event.challenge;
            let first = seen.insert(event.board.name.clone(), source.clone())?;
            let cause = format!("{first} has this board too, so a run on either counts for both");
            Some(Fault::new(cause, "give this one another seed").at(source, board.line).warning())
        };
        content.pages.iter().filter_map(|page| self.of(page)).filter_map(twin).collect()
    }
}

/// The proved board, and the level's file if it has one.
fn board_of<'f>(
    challenge: &Challenge,
    files: &'f [SourceFile],
) -> Result<(ProvedBoard, Option<&'f SourceFile>), Problem> {
    let Challenge { source, game, board, .. } = challenge;
    let at = |fault: Fault| fault.at(source, board.line);
    let (spec, level) = if board.target.to_lowercase().ends_with(".txt") {
        let file = find(challenge, board, files)?;
        (Level::parse(&file.name, &read_text(&file.path, &file.name)?)?.spec(), Some(file))
    } else {
        let or_file = |Fault { cause, fix }| at(Fault::new(cause, fix + "; a level's file ends in .txt"));
        (game.spec(&board.target, challenge.rules_day()).map_err(or_file)?, None)
    };
    let proved = super::of_rules(super::BOARD_PROVERS, *game, challenge.rules_day())(&spec).map_err(|why| {
        at(Fault::new(format!("`{}` can't be a challenge: {why}", board.target), game.how_to_name_boards()))
    });
    Ok((proved?, level))
}

fn links_file<'f>(
    challenge: &Challenge,
    address: &Address,
    files: &'f [SourceFile],
) -> Result<&'f SourceFile, Problem> {
    if [".md", ".markdown"].iter().any(|ending| address.target.to_lowercase().ends_with(ending)) {
        let cause = format!("`{}` would be published as a page, with all that it says", address.target);
        return Err(Fault::new(cause, "end its name in .txt").at(&challenge.source, address.line));
    }
    find(challenge, address, files)
}

/// A file of `content/`: from the page's folder, from the top, or among the levels.
fn find<'f>(
    challenge: &Challenge,
    address: &Address,
    files: &'f [SourceFile],
) -> Result<&'f SourceFile, Problem> {
    let (folder, typed) = (folder_of(&challenge.source), address.target.replace('\\', "/"));
    let is_content = |name: &str| name.starts_with("content/");
    let paths = [folder, "content/", "", LEVELS].into_iter().skip(typed.starts_with('/').into());
    let paths: Vec<_> = paths
        .filter_map(|from| follow(from, typed.trim_start_matches('/')))
        .filter(|path| is_content(path))
        .collect();
    let place = paths.iter().find_map(|path| files.binary_search_by(|file| (*file.name).cmp(path)).ok());
    place.map(|place| &files[place]).ok_or_else(|| {
        let names =
            || files.iter().map(|file| &*file.name).filter(|name| is_content(name) && !name.ends_with(".md"));
        let fix = match paths.iter().find_map(|path| nearest(path, names())) {
            Some(meant) => format!("did you mean {meant}?"),
            None => format!("put it in {folder}, beside this page"),
        };
        Fault::new(format!("there is no file `{}`", address.target), fix).at(&challenge.source, address.line)
    })
}
