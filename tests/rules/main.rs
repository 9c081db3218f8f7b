//! The rules and the file formats, with no screen and no store.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod challenge;
mod duel;
mod files;
mod layers;
mod learner;
mod levels;
mod matches;
mod official;
mod practice;
mod solver;
#[path = "../support/mod.rs"]
mod support;
mod word_lists;
mod words;
