//! Makes a picture's copies, or takes them from the cache, in bounded memory however many cores there are.

use super::picture::{self, MAX_PIXELS, damaged};
use super::{MAX_BYTES, exif};
use crate::cache::{Cache, Kind};
use crate::problem::Fault;
use pixels::{Source, Target};
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::{Condvar, Mutex, PoisonError};

/// The pixels of the pictures that are being worked on. They never add up to more than the largest picture.
static IN_HAND: Mutex<usize> = Mutex::new(0);
static RETURNED: Condvar = Condvar::new();

/// A share of [`IN_HAND`].
struct Allowance(usize);

impl Allowance {
    fn wait_for(pixels: usize) -> Self {
        let is_full = |in_hand: &mut usize| *in_hand > 0 && *in_hand + pixels > MAX_PIXELS;
        let in_hand = IN_HAND.lock().unwrap_or_else(PoisonError::into_inner);
        *RETURNED.wait_while(in_hand, is_full).unwrap_or_else(PoisonError::into_inner) += pixels;
        Self(pixels)
    }
}

impl Drop for Allowance {
    fn drop(&mut self) {
        *IN_HAND.lock().unwrap_or_else(PoisonError::into_inner) -= self.0;
        RETURNED.notify_all();
    }
}

/// The file for each of `targets`, from the picture at `path`.
pub fn make_copies(path: &Path, targets: &[Target], cache: &Cache) -> Result<Vec<Vec<u8>>, Fault> {
    // The file may have changed since the plan was made.
    let size = imagesize::size(path).map_err(damaged)?;
    picture::check_size((size.width, size.height))?;
    let _allowance = Allowance::wait_for(size.width * size.height);
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)).map_err(damaged)?;
    cache.get_or_make(Kind::Copies, &[&bytes, format!("{targets:?}").as_bytes()], || {
        let format = picture::format_of(&bytes).ok_or_else(|| damaged("it changed during the build"))?;
        let (orientation, exif) = (picture::orientation(&bytes, format), exif::copyright_alone(&bytes));
        let source = Source { bytes: &bytes, format, orientation, exif: &exif.unwrap_or_default() };
        // A codec that trips over a damaged file must not end the build without naming it.
        let made = std::panic::catch_unwind(|| pixels::copies(&source, targets));
        made.map_err(|_| damaged("it cannot be decoded"))?.map_err(damaged)
    })
}
