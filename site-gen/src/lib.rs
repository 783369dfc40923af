//! The generator. It flows one way: [`source`] files are validated as [`settings`] and [`content`],
//! [`daily`] proves the days, [`pages`] says what stands at each address, [`plan`] checks them and their
//! links, and only then does [`output`] write the site or [`serve`] answer from it.
//!
//! A module may use only those in the groups above its own, and a test holds it to that.

pub mod problem;
pub mod progress;

/// The files that `build.rs` embeds.
mod embedded {
    include!(concat!(env!("OUT_DIR"), "/embedded.rs"));
}

pub mod cache;
pub mod route;

pub mod games;
pub mod source;

pub mod images;
pub mod markdown;
pub mod pattern;

pub mod settings;

pub mod templating;

pub mod content;

pub mod daily;

pub mod plan;

pub mod pages;

pub mod pipeline;

pub mod output;

pub mod serve;

pub mod commands;

pub mod cli;
