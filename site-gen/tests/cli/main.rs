//! Drives the real executable over small sites in temporary folders.

mod addresses;
mod collection;
mod commands;
mod drift;
mod front_matter;
mod harness;
mod links;
mod lists;
mod markdown;
mod mazes;
mod offline;
mod output;
mod publishing;
mod serve;
mod settings;
mod sources;
mod verify;
