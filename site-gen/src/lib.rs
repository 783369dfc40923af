//! The generator.

pub mod pattern;
