//! `daily`: proves days, and prints their boards and par runs.

use super::{Outcome, day};
use crate::daily::{ProvedDay, prove_all};
use crate::games::{self, GameId};
use crate::source::date;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use engine::day::Day;
use engine::medal::Medals;
use std::io::{self, Write};
use std::process::ExitCode;

/// Days are proved this many at a time, so that a century starts printing at once.
const BATCH: usize = 256;

#[derive(clap::Args)]
pub struct Args {
    /// A UTC date, written YYYY-MM-DD [default: today]
    #[arg(value_parser = day)]
    date: Option<Day>,
    /// How many days to show, starting at DATE
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    days: u32,
    /// Whose daily to show
    #[arg(long, default_value = games::ALL[0].name(), value_parser = game_names())]
    game: GameId,
    /// Print one JSON object a day
    #[arg(long)]
    json: bool,
}

fn game_names() -> impl TypedValueParser<Value = GameId> {
    PossibleValuesParser::new(games::ALL.iter().map(|game| game.name()))
        .try_map(|name| GameId::named(&name).ok_or("no such game"))
}

pub fn run(args: &Args) -> Outcome {
    let first = args.date.unwrap_or_else(date::today);
    let days: Vec<_> = first.through(Day::LAST).take(args.days as usize).collect();
    let mut out = io::BufWriter::new(io::stdout().lock());
    for batch in days.chunks(BATCH) {
        for proved in prove_all(args.game, batch, |proved| proved) {
            let proved = proved?;
            if args.json { writeln!(out, "{}", proved.json())? } else { draw(&mut out, args.game, &proved)? }
        }
        out.flush()?;
    }
    Ok(ExitCode::SUCCESS)
}

fn draw(out: &mut impl Write, game: GameId, proved: &ProvedDay) -> io::Result<()> {
    let (day, board) = (proved.day, &proved.board);
    let weekday = day.date().format("%A");
    writeln!(out, "Daily {} #{}, {weekday} {day}, seed {}", game.name(), day.number(), proved.seed.0)?;
    writeln!(out, "{}", board.drawing().join("\n"))?;
    let medals = Medals::NAMES.iter().zip(proved.medals.0).map(|(name, result)| format!("{name} {result}"));
    writeln!(out, "Medals ({}): {}", board.result_name(), medals.collect::<Vec<_>>().join(", "))?;
    writeln!(out, "The bot's par run: {}\n", proved.par_code)
}
