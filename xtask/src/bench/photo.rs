//! A stand-in for a camera's JPEG: twelve megapixels, with broad shapes, texture and grain, in about as many bytes.

use anyhow::Result;
use fastrand::Rng;
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use std::sync::OnceLock;

const WIDTH: usize = 4000;
const HEIGHT: usize = 3000;

/// Photos differ in a comment alone, which is enough that no generator takes one for another.
pub fn numbered(number: usize) -> Result<Vec<u8>> {
    static PHOTO: OnceLock<Result<Vec<u8>, String>> = OnceLock::new();
    let photo = PHOTO.get_or_init(|| encode().map_err(|error| error.to_string()));
    // The comment follows the JFIF header.
    let (start, rest) = photo.as_ref().map_err(|error| anyhow::anyhow!("{error}"))?.split_at(20);
    Ok([start, b"\xff\xfe\0\x0a", format!("{number:08}").as_bytes(), rest].concat())
}

fn encode() -> Result<Vec<u8>> {
    let mut random = Rng::with_seed(1);
    // Each row is the last one, strayed a little from it, so there is detail at every scale.
    let mut row: Vec<i32> = (0..WIDTH).map(|x| 120 + (60.0 * (x as f64 / 310.0).sin()) as i32).collect();
    let mut pixels = Vec::with_capacity(WIDTH * HEIGHT * 3);
    for y in 0..HEIGHT {
        let (tint, mut sway) = ((40.0 * (y as f64 / 470.0).cos()) as i32, 0);
        for (x, light) in row.iter_mut().enumerate() {
            let noise = random.u64(..) as i32;
            sway = (sway * 7 + (noise & 255) * 2 - 255) / 8;
            *light = (*light + sway / 12 + (128 - *light) / 48).clamp(48, 207);
            let grainy = *light + (noise >> 8 & 7) - 4;
            pixels.extend(
                [grainy + tint, grainy + x as i32 / 100 - 20, grainy - tint].map(|sample| sample as u8),
            );
        }
    }
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, 92);
    encoder.set_sampling_factor(SamplingFactor::F_2_2);
    encoder.encode(&pixels, WIDTH as u16, HEIGHT as u16, ColorType::Rgb)?;
    Ok(file)
}
