//! A day's preview card: its board beside the site's name, the game's name and art, and the date, in the
//! theme's colours. There are thousands, so each is a small indexed PNG over a backdrop that is drawn once.

mod ink;
mod lettering;
mod plate;

pub use ink::Ink;
pub use plate::Plate;

use super::{BoardPicture, PublishedDay};
use crate::cache::{self, Cache, Kind};
use crate::games::GameId;
use crate::settings::Settings;
use lettering::{Alphabet, can_write, fitting_size, write_fitted};
use plate::{HEIGHT, Point, ROW_BYTES, WIDTH};
use std::convert::Infallible;

const MARGIN: i32 = (HEIGHT - Plate::SIDE) / 2;
/// The left edge and the width of the column beside the board.
const LEFT: i32 = WIDTH - MARGIN - ROOM;
const ROOM: i32 = Plate::ART.0;
/// How far paper reaches beyond what is painted on it.
const BORDER: i32 = 10;

/// What one game's cards share.
pub struct Backdrop {
    plate: Plate,
    palette: Vec<u8>,
    numbers: Alphabet,
    dates: Alphabet,
    /// Stands for all of the above.
    digest: cache::Hash,
}

impl Backdrop {
    /// Any of the game's boards paints its art. A name that the font can't write gives way to one that it can.
    pub fn new(settings: &Settings, game: GameId, board: &dyn BoardPicture) -> Self {
        let (words, mut plate) = (&settings.wording, Plate::filled(Ink::Accent));
        let host = settings.base_url.origin.rsplit('/').next().unwrap_or_default();
        for (name, stand_in, baseline, size) in
            [(&*settings.title, host, 78, 48.0), (words.game(game), game.name(), 182, 112.0)]
        {
            write_fitted(
                &mut plate,
                if can_write(name) { name } else { stand_in },
                (LEFT, baseline),
                size,
                ROOM,
            );
        }
        lay_paper(&mut plate, (LEFT + BORDER, 234), (ROOM - BORDER, Plate::ART.1));
        board.paint_art(&mut plate);
        lay_paper(&mut plate, (MARGIN, MARGIN), (Plate::SIDE, Plate::SIDE));
        let (months, format) = (&words["month_names"], &words["date_format"]);
        let longest_month = months.split(',').max_by_key(|month| month.chars().count()).unwrap_or_default();
        let widest = words.fill("date_format", &[("day", &30), ("month", &longest_month), ("year", &2000)]);
        let (letters, size) = (["-0123456789", months, format].concat(), fitting_size(&widest, 44.0, ROOM));
        let palette = ink::palette(&settings.theme);
        Self {
            digest: cache::hash(&[plate.pixels(), &palette, letters.as_bytes(), &size.to_le_bytes()]),
            plate,
            palette,
            numbers: Alphabet::new("#0123456789", 84.0),
            dates: Alphabet::new(&letters, size),
        }
    }

    /// A day's card, which is kept under all that it shows. `date` is the day's, in the site's words.
    pub fn day_card(&self, cache: &Cache, proved: &PublishedDay, number: &str, date: &str) -> Vec<u8> {
        let iso = proved.day.iso();
        let date = if can_write(date) { date } else { &iso };
        let shown = [proved.game.name(), &iso, number, date].map(str::as_bytes);
        let draw = || Ok::<_, Infallible>(vec![self.card(proved.board(), number, date)]);
        let Ok(files) = cache.get_or_make(Kind::Card, &[&self.digest, &cache::hash(&shown)], draw);
        files.concat()
    }

    fn card(&self, board: &dyn BoardPicture, number: &str, date: &str) -> Vec<u8> {
        let mut plate = self.plate.clone();
        board.paint(&mut plate);
        plate.origin = (LEFT, 0);
        self.numbers.write(&mut plate, number, (0, 526));
        self.dates.write(&mut plate, date, (0, 584));
        self.encode(&plate)
    }

    /// An event's card, which has its title and dates in those two places.
    pub fn event_card(&self, board: &dyn BoardPicture, title: &str, dates: &str) -> Vec<u8> {
        let mut plate = self.plate.clone();
        board.paint(&mut plate);
        plate.origin = (LEFT, 0);
        for (text, baseline, size) in [(title, 516, 64.0), (dates, 578, 36.0)] {
            if can_write(text) {
                write_fitted(&mut plate, text, (0, baseline), size, ROOM);
            }
        }
        self.encode(&plate)
    }

    fn encode(&self, plate: &Plate) -> Vec<u8> {
        encode(plate.pixels(), &self.palette)
            .expect("the pixels match the header, and memory takes any bytes")
    }
}

/// Lays a sheet with round corners, and leaves the plate's origin on it.
fn lay_paper(plate: &mut Plate, corner: Point, (width, height): Point) {
    plate.origin = corner;
    plate.rectangle((0, -BORDER), (width, height + 2 * BORDER), Ink::Paper);
    for x in [0, width] {
        plate.stroke((x, 0), (x, height - 1), BORDER, Ink::Paper);
    }
}

fn encode(pixels: &[u8], palette: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Four);
    encoder.set_palette(palette);
    let mut writer = encoder.write_header()?;
    // The encoder's own compressors take either twice the bytes or several times as long.
    let data =
        sirocco::compress(sirocco::Format::Zlib, sirocco::deflate::Level::new(8), &differences(pixels));
    writer.write_chunk(png::chunk::IDAT, &data)?;
    writer.finish()?;
    Ok(file)
}

/// Each row less the one above, as PNG's filter "Up" has it. Most rows change little, so this is mostly zeros.
fn differences(pixels: &[u8]) -> Vec<u8> {
    const UP: u8 = 2;
    let (mut filtered, mut above) = (Vec::with_capacity(pixels.len() + HEIGHT as usize), &[0; ROW_BYTES]);
    for row in pixels.as_chunks().0 {
        filtered.push(UP);
        filtered.extend(row.iter().zip(above).map(|(byte, above)| byte.wrapping_sub(*above)));
        above = row;
    }
    filtered
}
