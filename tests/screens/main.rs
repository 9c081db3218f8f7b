//! The screens, driven by keys and read from a buffer.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod calls;
mod club;
mod duel;
mod gallery;
mod large;
mod lessons;
mod manual;
mod menus;
mod monkey;
mod mouse;
mod pad;
mod practice;
mod scoreboard;
mod stray_keys;
#[path = "../support/mod.rs"]
mod support;
mod word_games;
