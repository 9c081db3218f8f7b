//! The fields that most forms share.

use super::Known;
use super::answers::{Answers, Entry, Fault, Row, Typed};
use crate::rules::choice::named_choices;
use crate::rules::name::Name;
use crate::rules::series::BestOf;
use crate::rules::side::BySide;
use crate::text::names::pair;

const KEPT: &str = "Records are kept under this name";
pub const ONE: Typed<Name> = Typed::new("player1", "Player 1", Entry::Name("Player 1"), KEPT);
pub const ALONE: Typed<Name> = Typed::new("player1", "Player", Entry::Name("Player 1"), KEPT);
pub const TWO: Typed<Name> = Typed::new("player2", "Player 2", Entry::Name("Player 2"), KEPT);
/// The keys of the remembered answers that are players' names.
pub const PLAYER_FIELDS: &[&str] = &[ONE.0.key, TWO.0.key, PARTNER1.0.key, PARTNER2.0.key];
pub const PARTNER1: Typed<Name> =
    Typed::new("player3", "Partner 1", Entry::Name("Partner 1"), "Plays with player 1");
pub const PARTNER2: Typed<Name> =
    Typed::new("player4", "Partner 2", Entry::Name("Partner 2"), "Plays with player 2");
pub const BEST_OF: Typed<BestOf> = Typed::new(
    "BestOf",
    "Best of",
    Entry::Number("no limit"),
    "An odd number; empty plays on until you finish",
);

named_choices! {
    YesNo { No = "no", Yes = "yes" }
}

pub fn name_row(field: &Typed<Name>, known: &Known) -> Row {
    field.row().among(&known.players)
}

pub fn given(answers: &Answers) -> Result<BySide<Option<Name>>, Fault> {
    Ok(BySide([answers.get(&ONE)?, answers.get(&TWO)?]))
}

pub fn names(answers: &Answers) -> Result<BySide<Name>, Fault> {
    pair(given(answers)?).map_err(|why| TWO.fault(why))
}
