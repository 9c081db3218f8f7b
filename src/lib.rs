//! A word-scoring duel and a snooker scoreboard, on one pure scoring core.
//!
//! A word's score is the sum of its tiles:
//!
//! ```
//! assert_eq!(wordbreak::score("cabbage"), 14);
//! ```
//!
//! A game is its set-up and a list of moves. A duel:
//!
//! ```
//! use wordbreak::rules::words::duel::{Duel, DuelOptions, Style};
//! use wordbreak::rules::{game::Game, name::Name, side::BySide};
//!
//! let names = BySide(["Ann".parse::<Name>()?, "Bo".parse()?]);
//! let style = Style::Plain { premiums: "1:DL".parse()?, real_words: false, face_down: false };
//! let options = DuelOptions { names, length: None, style };
//! let tiles = wordbreak::english_tiles().clone().into();
//! let mut duel = Game::host(Duel { options, tiles, lexicon: None }, 0)?;
//!
//! duel.play_word("cabbage", 0)?;
//! duel.play_word("quirk", 0)?;
//! assert_eq!(duel.state().scores(), BySide([17, 28]));
//! assert_eq!(duel.headline().score, "Ann 0 - 1 Bo");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A frame of snooker, with a refusal and an undo:
//!
//! ```
//! use wordbreak::rules::game::{Edit, Game};
//! use wordbreak::rules::snooker::{ball::Ball, entry::Entry, setup::Snooker};
//! use wordbreak::rules::{name::Name, side::BySide};
//!
//! let names = BySide(["Ann".parse::<Name>()?, "Bo".parse()?]);
//! let mut frame = Game::new(Snooker::new(names));
//!
//! let refusal = frame.play(Entry::pot(Ball::Pink).into(), 0).unwrap_err();
//! assert_eq!(refusal.to_string(), "pink is not on; red is");
//!
//! frame.play(Entry::pot(Ball::Red).into(), 0)?;
//! frame.play(Entry::pot(Ball::Black).into(), 0)?;
//! assert_eq!(frame.headline().score, "Ann 8 - 0 Bo");
//! frame.apply(Edit::Undo)?;
//! assert_eq!(frame.headline().score, "Ann 1 - 0 Bo");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cli;
#[doc(hidden)]
pub mod files;
pub mod rules;
mod runtime;
mod store;
mod text;
mod ui;

pub use crate::files::tile_set::english as english_tiles;
use crate::rules::words::premium::Premiums;
use crate::rules::words::score::Score;
pub use crate::text::headline::Headline;

/// A word's score in English tiles. Case does not matter, and whatever has no tile is worth 0.
pub fn score(word: &str) -> u64 {
    Score::of(word, english_tiles(), Premiums::NONE).total
}

/// What the program's `main`, its tests and its benchmarks need. None of it is stable.
#[doc(hidden)]
pub mod internals {
    pub mod cli {
        pub use crate::cli::{Cli, main};
    }

    pub mod runtime {
        pub use crate::runtime::session::{Opening, Session, ThemeChoice};
        pub use crate::runtime::{Flow, launch};
    }

    pub mod store {
        pub use crate::store::{Cause, FILE_NAME, Slot, Store, local_day};
    }

    pub mod text {
        pub use crate::rules::chars::is_unsafe;
        pub use crate::text::{
            calls, figures, headline, meanings, names, notation, practice, working,
        };
    }

    pub mod ui {
        pub use crate::ui::input::{Input, Key, Now};
        pub use crate::ui::keys::all_groups;
        pub use crate::ui::request::{Request, WordGame};
        pub use crate::ui::theme::ThemeName;
    }
}
