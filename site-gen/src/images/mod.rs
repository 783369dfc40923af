//! Pictures as they are published: with their pixels untouched and without where they were taken, and beside a
//! large one its smaller copies.
//!
//! A location is blanked where it stands, so that nothing moves and every offset in the file holds.
//! Blocks of metadata are found by their own signatures, not through their container: phones put whole
//! second pictures and films after the first, and every format wraps the same few kinds of block.

mod boxes;
mod copies;
mod embedded;
mod exif;
mod gif;
mod iptc;
mod jpeg;
mod ladder;
mod movie;
mod picture;
mod png;
mod svg;
mod xmp;

pub use copies::make_copies;
pub use embedded::clean_data_urls;
pub use ladder::CARD_SIDE;
pub use picture::Picture;
pub use pixels::{Encoding, Target};

use imagesize::{Compression, ImageType};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek};
use std::path::Path;

/// A picture is cleaned in memory.
const MAX_BYTES: u64 = 1 << 30;
/// A picture's own Exif, and an SVG's first tag, lie within this much of the start.
const HEAD_BYTES: usize = 128 << 10;

/// The bytes to publish for a file.
pub struct Published {
    pub length: u64,
    pub bytes: Box<dyn BufRead>,
}

/// The file at `path`, without any location if it is a picture or a film, or holds pictures.
pub fn open(path: &Path) -> io::Result<Published> {
    let mut file = BufReader::new(File::open(path)?);
    let length = file.get_ref().metadata()?.len();
    let named = mime_guess::from_path(path).first_or_octet_stream();
    let is_markup = ["html", "css", "svg"].contains(&named.subtype().as_str());
    let head = file.fill_buf()?;
    // To imagesize, any film is a HEIF of an unknown kind.
    let looks_like_one =
        imagesize::image_type(head).is_ok_and(|kind| kind != ImageType::Heif(Compression::Unknown));
    if !is_markup && named.type_() != "image" && !looks_like_one {
        let bytes = if movie::is_movie(head) { movie::cleaned(path)? } else { Box::new(file) };
        return Ok(Published { length, bytes });
    }
    if length > MAX_BYTES {
        return Err(io::Error::other("it is over 1 GB, too large to search for a location"));
    }
    let mut bytes = Vec::with_capacity(length as usize);
    file.rewind().and_then(|()| file.read_to_end(&mut bytes))?;
    match (is_markup, named.type_() == "image") {
        (true, true) => bytes = svg::cleaned(bytes)?,
        (true, false) => bytes = clean_data_urls(&bytes).unwrap_or(bytes),
        (false, _) => remove_location(&mut bytes),
    }
    Ok(Published { length: bytes.len() as u64, bytes: Box::new(Cursor::new(bytes)) })
}

/// Takes the location out of a picture in any format.
pub fn remove_location(picture: &mut Vec<u8>) {
    if picture.starts_with(png::SIGNATURE) {
        *picture = png::cleaned(picture);
    } else {
        gif::blank(picture);
        let rest = jpeg::blank_segments(picture);
        blank_blocks(&mut picture[rest..]);
    }
}

/// Blanks the location in each block of metadata that lies whole in `bytes`.
fn blank_blocks(bytes: &mut [u8]) {
    exif::blank(bytes);
    xmp::blank(bytes);
    iptc::blank(bytes);
    boxes::blank(bytes);
}

/// Each place at which `signature` starts.
fn places(bytes: &[u8], signature: &[u8]) -> Vec<usize> {
    memchr::memmem::find_iter(bytes, signature).collect()
}

/// The big-endian number of `N` bytes at `at`.
fn number_at<const N: usize>(bytes: &[u8], at: usize) -> Option<usize> {
    let digits = bytes.get(at..)?.first_chunk::<N>()?;
    Some(digits.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
}

/// Whether a block that can only be kept or dropped whole speaks of a place.
fn mentions_a_place(block: &[u8]) -> bool {
    ["GPSL", "Location"].iter().any(|word| memchr::memmem::find(block, word.as_bytes()).is_some())
}
