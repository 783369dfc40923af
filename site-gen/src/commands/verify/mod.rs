//! `verify`: finds the links in its arguments, files or standard input, verifies each, and ranks them.

mod standings;

use super::{Failure, Outcome, day, tell};
use crate::content::submitted::chat_file::{self, ChatText};
use crate::content::submitted::{explain, judge_all};
use crate::problem::counted;
use crate::source::date;
use engine::code::link;
use engine::day::Day;
use engine::game::Best;
use engine::league::{Apart, JudgedRun, Post, Row, Table, Verdict, posts, posts_of_all, tables};
use serde_json::{Value, json};
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Args {
    /// A link, a code, or a file of them: a chat export, a form's CSV, a replay file or a zip. With none,
    /// standard input is read
    #[arg(value_name = "LINK_OR_FILE")]
    links: Vec<String>,
    /// Print one JSON object a link, in the order found; with --standings, one a player
    #[arg(long)]
    json: bool,
    /// Rank as if on this UTC date, written YYYY-MM-DD; later dailies are not open yet
    #[arg(long, value_name = "DATE", value_parser = day)]
    today: Option<Day>,
    #[command(flatten)]
    standings: standings::Args,
}

/// The links that were given, and where each was found.
struct Found {
    posts: Vec<Post>,
    /// By [`Post::text`], the names of the files. Standard input has none, and the arguments come after.
    files: Vec<Option<String>>,
}

impl Found {
    fn read(arguments: &[String]) -> Result<Self, Failure> {
        let (mut texts, mut links) = (Vec::new(), Vec::new());
        if arguments.is_empty() {
            if io::stdin().is_terminal() {
                tell("Paste links or a chat, then press Ctrl-D (on Windows, Ctrl-Z and Enter).\n");
            }
            texts = chat_file::read(Ok(io::stdin()), None).map_err(Failure::Usage)?;
        }
        for (number, argument) in (1..).zip(arguments) {
            if Path::new(argument).exists() {
                texts.extend(chat_file::read(File::open(argument), Some(argument)).map_err(Failure::Usage)?);
            } else {
                links.extend(in_argument(number, argument));
            }
        }
        texts.iter().filter_map(ChatText::warning).for_each(|warning| tell(&warning.to_string()));
        let mut posts = posts_of_all(texts.iter().map(|text| text.text.as_str()));
        posts.extend(links.into_iter().map(|post| Post { text: texts.len(), ..post }));
        Ok(Self { posts, files: texts.into_iter().map(|text| text.file).collect() })
    }

    fn file(&self, post: &Post) -> Option<&str> {
        self.files.get(post.text)?.as_deref()
    }

    fn place(&self, post: &Post) -> String {
        match self.files.get(post.text) {
            Some(Some(file)) => format!("{} line {}", file.escape_debug(), post.line),
            Some(None) => format!("line {}", post.line),
            None => format!("argument {}", post.line),
        }
    }
}

pub fn run(args: &Args) -> Outcome {
    let span = args.standings.span()?;
    let found = Found::read(&args.links)?;
    let posts = &found.posts;
    if posts.is_empty() {
        tell("There is no challenge link in the input. A link has `#c=` and a code in it.\n");
        return Ok(ExitCode::FAILURE);
    }
    let verdicts = judge_all(posts);
    let tables = tables(posts, &verdicts, args.today.unwrap_or_else(date::today));
    let mut out = io::BufWriter::new(io::stdout().lock());
    let printed = match span {
        Some(span) => {
            rejections(&found, &verdicts).for_each(|line| tell(&(line + "\n")));
            args.standings.print(&mut out, &engine::league::standings(&tables, posts, span), args.json)
        }
        None if args.json => print_json(&mut out, &found, &verdicts, &tables),
        None => print_tables(&mut out, &found, &verdicts, &tables),
    };
    // The status tells of the links, even if the reader has stopped listening.
    match printed.and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(if verdicts.iter().all(Result::is_ok) { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
    }
}

/// An argument was meant as a link, so one that holds none gets a verdict too.
fn in_argument(line: u32, argument: &str) -> Vec<Post> {
    let mut found = posts(argument);
    if found.len() < 2 {
        let post = found.pop().unwrap_or_default();
        found.push(Post { code: link::first_code(argument).unwrap_or(post.code), ..post });
    }
    found.into_iter().map(|post| Post { line, ..post }).collect()
}

fn print_json(out: &mut impl Write, found: &Found, verdicts: &[Verdict], tables: &[Table]) -> io::Result<()> {
    let posts = &found.posts;
    let mut places = vec![None; posts.len()];
    for table in tables {
        for row in &table.rows {
            row.repeats.iter().chain([&row.first]).for_each(|&index| places[index] = Some((table, row)));
        }
    }
    for (index, ((post, verdict), place)) in posts.iter().zip(verdicts).zip(places).enumerate() {
        let mut object = match place {
            Some((table, row)) => verified(posts, index, verdict.as_ref().unwrap_or(row.run), table, row),
            None => json!({ "verified": false, "reason": verdict.as_ref().err().map(|why| why.name()) }),
        };
        object["file"] = json!(found.file(post));
        object["line"] = json!(post.line);
        object["name"] = json!(post.name);
        object["signed"] = json!(post.signed);
        object["sender_uncertain"] = json!(post.is_sender_uncertain);
        serde_json::to_writer(&mut *out, &object)?;
        writeln!(out)?;
    }
    Ok(())
}

/// `run` is the post's own. A repeat shares its row with a code that may declare another conduct.
fn verified(posts: &[Post], index: usize, run: &JudgedRun, table: &Table, row: &Row) -> Value {
    let (post, outcome) = (&posts[index], run.outcome);
    let original = (row.first != index).then(|| &posts[row.first]);
    let mut object = json!({
        "verified": true,
        "game": run.rules.game,
        "mode": run.mode().0,
        "board": run.board,
        "date": run.day.map(Day::iso),
        "open": table.is_open,
        "ticks": outcome.ticks,
        "medal": run.medal,
        "par": run.is_par,
        "id": run.identity,
        "rank": row.rank.filter(|_| original.is_none()),
        "repeat_of": original.map(|post| post.line),
        "apart": row.apart.map(Apart::name),
        "try": run.conduct.map(|conduct| conduct.attempt),
        "pauses": run.conduct.map(|conduct| conduct.pauses),
        "pace": run.conduct.map(|conduct| conduct.pace),
        "scripted": run.conduct.map(|conduct| conduct.scripted),
        "helped": run.conduct.map(|conduct| conduct.helped),
        "chosen_seed": run.conduct.map(|conduct| conduct.chosen_seed),
        "practice": run.conduct.map(|conduct| conduct.practice),
        "code_chars": link::written_length(&post.code),
        "plain_chars": run.plain_chars,
    });
    match run.best {
        Best::Highest => (object["score"], object["length"]) = (outcome.result.into(), outcome.extent.into()),
        Best::Lowest => {
            let key = if run.is_puzzle { "moves" } else { "time_ms" };
            object[key] = run.counts().then_some(outcome.result).into();
        }
    }
    object
}

fn print_tables(
    out: &mut impl Write,
    found: &Found,
    verdicts: &[Verdict],
    tables: &[Table],
) -> io::Result<()> {
    let posts = &found.posts;
    for table in tables {
        let (run, (mode, variant)) = (table.sample(), table.sample().mode());
        let closed = if table.is_open { "" } else { " (not open yet, so unranked)" };
        let rules =
            if run.rules.has_siblings() { format!(", rules {}", run.rules.version) } else { String::new() };
        writeln!(out, "{} {mode} {variant}{rules}{closed}", run.rules.game)?;
        writeln!(out, "  rank  {:>8}  medal   name", run.unit())?;
        for row in table.shown() {
            let apart = row.apart.map_or_default(|apart| format!(" [apart: {}]", why_apart(apart, posts)));
            let rank = row.rank.map_or("-".into(), |rank| rank.to_string());
            let name = if row.run.is_par { "(the par bot)".into() } else { poster(&posts[row.first]) };
            let times = if row.repeats.is_empty() {
                String::new()
            } else {
                format!(", posted {} times", row.repeats.len() + 1)
            };
            writeln!(
                out,
                "  {rank:>4}  {:>8}  {:6}  {name}{times}{apart}",
                row.run.shown_result(),
                row.run.medal.unwrap_or("-")
            )?;
        }
        writeln!(out)?;
    }
    rejections(found, verdicts).try_for_each(|line| writeln!(out, "{line}"))?;
    let verified = verdicts.iter().flatten().count();
    let meaning = " A verified run is possible on its board. Who played it is not proved.";
    writeln!(
        out,
        "Verified {verified} of {}.{}",
        counted(posts.len(), "link"),
        if verified > 0 { meaning } else { "" }
    )
}

/// A line on each link that didn't verify.
fn rejections(found: &Found, verdicts: &[Verdict]) -> impl Iterator<Item = String> {
    found.posts.iter().zip(verdicts).filter_map(|(post, verdict)| {
        let [cause, fix] = explain(*verdict.as_ref().err()?);
        let name = post.name.as_ref().map_or_default(|name| format!(" ({name})"));
        Some(format!("Not verified, {}{name}: {cause}; {fix}.", found.place(post)))
    })
}

fn why_apart(apart: Apart, posts: &[Post]) -> String {
    match apart {
        Apart::Copies(index) => {
            format!("copies {}", posts[index].name.as_deref().unwrap_or("an earlier run"))
        }
        other => other.name().replace('-', " "),
    }
}

/// A post's name, with any reason to doubt it.
fn poster(post: &Post) -> String {
    let name = post.name.as_deref().unwrap_or("-");
    match &post.signed {
        Some(signed) => format!("{name} (link signed {signed})"),
        None if post.is_sender_uncertain => format!("{name} (sender uncertain)"),
        None => name.to_owned(),
    }
}
