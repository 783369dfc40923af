//! The engine's behaviour, through its public interface.

mod bots;
mod daily;
mod editor;
mod feats;
mod ghost;
mod golden;
mod layouts;
mod playing;
mod randomness;
mod rules;
mod streaks;
