//! Any bytes as a picture, a film or an SVG. Cleaning only blanks, does the same inside a `data:` URL, and finds a
//! location whatever stands before it.
#![no_main]

use base64::prelude::*;
use site_gen::images::{self, Picture, clean_data_urls, remove_location};
use site_gen_fuzz::file_with;
use std::io::Read;

/// Exif with one field, which points at a directory that holds a latitude.
const LOCATED: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x88\x25\0\x04\0\0\0\x01\0\0\0\x1a\0\0\0\0\
    \0\x01\0\x02\0\x05\0\0\0\x01\0\0\0\x2c\0\0\0\0latitude";

fn cleaned(bytes: &[u8]) -> Vec<u8> {
    let mut cleaned = bytes.to_vec();
    remove_location(&mut cleaned);
    cleaned
}

fn data_url(bytes: &[u8]) -> Vec<u8> {
    format!("<a href=\"data:image/png;base64,{}\">", BASE64_STANDARD.encode(bytes)).into()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (clean, url) = (cleaned(bytes), data_url(bytes));
    let clean_url = clean_data_urls(&url).unwrap_or(url);
    // A PNG's chunks are written anew. In any other format, offsets must hold.
    if !bytes.starts_with(b"\x89PNG") {
        assert_eq!(clean.len(), bytes.len());
        assert!(bytes.iter().zip(&clean).all(|(old, new)| old == new || b"\0 free".contains(new)));
        assert!(bytes.len() % 3 != 0 || clean_url == data_url(&clean));
    }
    // The first byte keeps a PNG's or a JPEG's last part from taking the block for its own contents.
    assert!(!cleaned(&[b" ", bytes, LOCATED].concat()).ends_with(LOCATED));

    let path = file_with(bytes, if matches!(bytes, [b'<' | 0x1f, ..]) { "svg" } else { "mp4" });
    if let Ok(mut published) = images::open(&path) {
        assert_eq!(published.bytes.read_to_end(&mut Vec::new()).unwrap() as u64, published.length);
    }
    if let Ok(picture) = Picture::read(&path) {
        assert!(picture.size.is_some() || picture.copies.is_empty());
    }
});
