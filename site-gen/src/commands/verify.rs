//! `verify`: finds the links in its arguments or standard input, verifies each, and ranks them.

use super::{Failure, Outcome, day, tell};
use crate::content::date;
use crate::league::{explain, judge_all};
use crate::problem::{Fault, counted};
use engine::code::link;
use engine::day::Day;
use engine::game::Best;
use engine::league::{Post, Row, Table, Verdict, posts, tables};
use serde_json::{Value, json};
use std::io::{self, IsTerminal, Read, Write};
use std::process::ExitCode;

/// Room for a million links.
const MAX_INPUT_BYTES: u64 = 256 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// With none, every link in standard input is verified: a chat export or a replay file, for example
    #[arg(value_name = "LINK_OR_CODE")]
    links: Vec<String>,
    /// Print one JSON object a link, in the order found
    #[arg(long)]
    json: bool,
    /// Rank as if on this UTC date, written YYYY-MM-DD; later dailies are not open yet
    #[arg(long, value_name = "DATE", value_parser = day)]
    today: Option<Day>,
}

pub fn run(args: &Args) -> Outcome {
    let (posts, source) = match args.links.as_slice() {
        [] => (posts(&standard_input()?), "line"),
        links => ((1..).zip(links).flat_map(in_argument).collect(), "argument"),
    };
    if posts.is_empty() {
        tell("There is no challenge link in the input. A link has `#c=` and a code in it.\n");
        return Ok(ExitCode::FAILURE);
    }
    let verdicts = judge_all(&posts);
    let tables = tables(&verdicts, args.today.unwrap_or_else(date::today));
    let mut out = io::BufWriter::new(io::stdout().lock());
    let printed = match args.json {
        true => print_json(&mut out, &posts, &verdicts, &tables),
        false => print_tables(&mut out, &posts, &verdicts, &tables, source),
    };
    // The status tells of the links, even if the reader has stopped listening.
    match printed.and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(if verdicts.iter().all(Result::is_ok) { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
    }
}

fn standard_input() -> Result<String, Failure> {
    if io::stdin().is_terminal() {
        tell("Paste links or a chat, then press Ctrl-D (on Windows, Ctrl-Z and Enter).\n");
    }
    let mut bytes = Vec::new();
    io::stdin().take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes)?;
    let refuse = |cause: String, fix| Err(Failure::Usage(Fault::new(cause, fix).in_file("standard input")));
    if bytes.len() as u64 > MAX_INPUT_BYTES {
        return refuse(
            format!("this is over the limit of {} MB", MAX_INPUT_BYTES >> 20),
            "verify it in parts",
        );
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return refuse(
            "this is a zip file".into(),
            "pipe the text in it: unzip -p chat.zip '*.txt' | site-gen verify",
        );
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n"))
}

/// An argument was meant as a link, so one that holds none gets a verdict too.
fn in_argument((line, argument): (u32, &String)) -> Vec<Post> {
    let mut found = posts(argument);
    if found.len() < 2 {
        let code = link::first_code(argument).or(found.first().map(|post| post.code.clone()));
        found =
            vec![Post { code: code.unwrap_or_default(), name: found.pop().and_then(|post| post.name), line }];
    }
    found.into_iter().map(|post| Post { line, ..post }).collect()
}

fn print_json(
    out: &mut impl Write,
    posts: &[Post],
    verdicts: &[Verdict],
    tables: &[Table],
) -> io::Result<()> {
    let mut places = vec![None; posts.len()];
    for table in tables {
        for row in &table.rows {
            row.repeats.iter().chain([&row.first]).for_each(|&index| places[index] = Some((table, row)));
        }
    }
    for (index, ((post, verdict), place)) in posts.iter().zip(verdicts).zip(places).enumerate() {
        let mut object = match place {
            Some((table, row)) => verified(post, table, row, (row.first != index).then(|| &posts[row.first])),
            None => json!({ "verified": false, "reason": verdict.as_ref().err().map(|why| why.name()) }),
        };
        (object["line"], object["name"]) = (post.line.into(), post.name.clone().into());
        serde_json::to_writer(&mut *out, &object)?;
        writeln!(out)?;
    }
    Ok(())
}

/// `original` is the earlier post of the same run, if there is one.
fn verified(post: &Post, table: &Table, row: &Row, original: Option<&Post>) -> Value {
    let (entry, outcome) = (row.entry, row.entry.outcome);
    let mut object = json!({
        "verified": true,
        "game": entry.game.name(),
        "mode": entry.mode().0,
        "board": entry.board,
        "date": entry.day.map(Day::iso),
        "open": table.is_open,
        "ticks": outcome.ticks,
        "medal": entry.medal,
        "par": entry.is_par,
        "id": entry.identity,
        "rank": row.rank.filter(|_| original.is_none()),
        "repeat_of": original.map(|post| post.line),
        "code_chars": link::written_length(&post.code),
        "plain_chars": entry.plain_chars,
    });
    match entry.best {
        Best::Highest => (object["score"], object["length"]) = (outcome.result.into(), outcome.extent.into()),
        Best::Lowest => {
            object["time_ms"] = entry.best.counts(outcome.ending).then_some(outcome.result).into()
        }
    }
    object
}

fn print_tables(
    out: &mut impl Write,
    posts: &[Post],
    verdicts: &[Verdict],
    tables: &[Table],
    source: &str,
) -> io::Result<()> {
    for table in tables {
        let (entry, (mode, variant)) = (table.sample(), table.sample().mode());
        let closed = if table.is_open { "" } else { " (not open yet, so unranked)" };
        writeln!(out, "{} {mode} {variant}{closed}", entry.game.name())?;
        writeln!(
            out,
            "  rank  {:>8}  medal   name",
            if entry.best == Best::Lowest { "time" } else { "score" }
        )?;
        for row in &table.rows {
            let rank = row.rank.map_or("-".into(), |rank| rank.to_string());
            let name = if row.entry.is_par {
                "(the par bot)"
            } else {
                posts[row.first].name.as_deref().unwrap_or("-")
            };
            let times = if row.repeats.is_empty() {
                String::new()
            } else {
                format!(", posted {} times", row.repeats.len() + 1)
            };
            writeln!(
                out,
                "  {rank:>4}  {:>8}  {:6}  {name}{times}",
                row.entry.shown_result(),
                row.entry.medal.unwrap_or("-")
            )?;
        }
        writeln!(out)?;
    }
    for (post, verdict) in posts.iter().zip(verdicts) {
        if let Err(rejection) = verdict {
            let [cause, fix] = explain(*rejection);
            let name = post.name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
            writeln!(out, "Not verified, {source} {}{name}: {cause}; {fix}.", post.line)?;
        }
    }
    let verified = verdicts.iter().flatten().count();
    let meaning = " A verified run is possible on its board. Who played it is not proved.";
    writeln!(
        out,
        "Verified {verified} of {}.{}",
        counted(posts.len(), "link"),
        if verified > 0 { meaning } else { "" }
    )
}
