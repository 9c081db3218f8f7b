//! Turning the keys of a number pad into entries.

use crate::rules::side::Side;
use crate::rules::snooker::ball::Ball;
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::frame::Frame;
use crate::rules::snooker::learner::{self, Value};
use crate::rules::snooker::official::{Phase, check_penalty};
use crate::rules::snooker::refusal::Refusal;
use crate::rules::snooker::table::{On, Table};
use crate::ui::input::Key;
use crate::ui::keymap::Hint;
use crate::ui::keys::{FOUL, FoulKey, TABLE, TableKey};
use crate::ui::screen::{Focus, Refused, refuse, unbound};

/// What the keys mean just now.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    pub table: Option<Table>,
    pub learner: bool,
    /// 1 and 2 say who plays the re-spotted black.
    pub toss: bool,
}

impl Situation {
    pub fn of(frame: &Frame) -> Situation {
        let toss = frame.official().is_some_and(|frame| frame.phase == Phase::Toss);
        Situation { table: frame.table(), learner: frame.learner().is_some(), toss }
    }

    fn penalties(self) -> std::ops::RangeInclusive<u8> {
        if self.learner {
            learner::PENALTY..=learner::PENALTY
        } else {
            self.table.map_or(4, Table::least_penalty)..=7
        }
    }

    fn ball_key(self, digit: u8) -> Result<Entry, Refusal> {
        if self.toss {
            return Side::try_from(digit).map(Entry::First).map_err(|_| Refusal::WhoPlaysFirst);
        }
        let entry = match self.learner {
            true => Value::of_digit(digit).map(|value| value.entry(self.table.map(Table::on))),
            false => Ball::worth(digit).map(Entry::pot),
        };
        entry.ok_or(Refusal::NotInLearner)
    }

    /// The entry that a key makes by itself. The foul key stands for its least penalty.
    fn entry(self, action: TableKey) -> Option<Entry> {
        match action {
            TableKey::Miss => Some(Entry::Miss),
            TableKey::Safety => Some(Entry::Safety),
            TableKey::Foul => Some(Entry::foul(*self.penalties().start())),
            TableKey::FreeBall => Some(Entry::FreeBall),
            TableKey::Again => Some(Entry::PlayAgain),
            TableKey::Replace => Some(Entry::Replace),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Enter(Entry),
    AnotherBall,
    Undo,
    Redo,
    Menu,
    Stats,
    Back,
    /// The foul key, which waits for its penalty.
    Wait,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pad {
    awaits_penalty: bool,
}

impl Pad {
    /// `check` says whether the rules would take an entry, so that no foul is begun in vain.
    pub fn read(
        &mut self,
        key: Key,
        situation: Situation,
        check: impl Fn(Entry) -> Result<(), Refusal>,
    ) -> Result<Command, Refused> {
        if self.awaits_penalty {
            return self
                .read_penalty(key, situation)
                .map(|penalty| Command::Enter(Entry::foul(penalty)));
        }
        let action = TABLE.action(key).ok_or_else(unbound)?;
        Ok(match (action, situation.entry(action)) {
            (TableKey::Foul, Some(foul)) => {
                check(foul)?;
                self.awaits_penalty = true;
                Command::Wait
            }
            (_, Some(entry)) => Command::Enter(entry),
            (TableKey::Ball, _) => Command::Enter(situation.ball_key(key.digit().unwrap_or(0))?),
            (TableKey::Another, _) => Command::AnotherBall,
            (TableKey::Undo, _) => Command::Undo,
            (TableKey::Redo, _) => Command::Redo,
            (TableKey::Enter, _) => Command::Menu,
            (TableKey::Stats, _) => Command::Stats,
            (TableKey::Back, _) => Command::Back,
            (_, None) => return refuse("is NumLock off? Press it, and the pad will type numbers"),
        })
    }

    fn read_penalty(&mut self, key: Key, situation: Situation) -> Result<u8, Refused> {
        let penalty = match FOUL.action(key) {
            Some(FoulKey::Least) => Some(*situation.penalties().start()),
            Some(FoulKey::Penalty) => {
                key.digit().filter(|penalty| !situation.learner || *penalty == learner::PENALTY)
            }
            None => None,
        };
        // Too low a penalty leaves the foul open: the next digit is meant for it, not for a pot.
        if let (Some(penalty), Some(table), false) = (penalty, situation.table, situation.learner) {
            check_penalty(table, penalty)?;
        }
        self.awaits_penalty = false;
        penalty.map_or_else(|| refuse("the foul is cancelled, and nothing is entered"), Ok)
    }

    pub fn focus(self) -> Focus {
        if self.awaits_penalty { Focus::Everything } else { Focus::Commands }
    }

    /// The status line: the prompt of an open foul, or else a `note` on the latest key and then
    /// `sentence`, which is on the last shot unless the game is `at_start`.
    pub fn status(self, note: Option<&str>, at_start: bool, sentence: String) -> String {
        match note {
            _ if self.awaits_penalty => "Foul: key the penalty. Any other key cancels.".into(),
            Some(note) => format!("{note} {}{sentence}", if at_start { "" } else { "Last: " }),
            None => sentence,
        }
    }

    /// The footer: the entries that `accepts` takes, and whichever other keys `offer` keeps.
    pub fn hints(
        self,
        situation: Situation,
        accepts: impl Fn(Entry) -> bool,
        offer: impl Fn(TableKey, Hint) -> Option<Hint>,
    ) -> Vec<Hint> {
        let span =
            |low: u8, high: u8| if low == high { low.to_string() } else { format!("{low}-{high}") };
        if self.awaits_penalty {
            let (least, most) = situation.penalties().into_inner();
            return FOUL.hints_where(|action, hint| {
                Some(match action {
                    FoulKey::Penalty => Hint::new(span(least, most), hint.label),
                    FoulKey::Least => hint.labelled(format!("takes {least}")),
                })
            });
        }
        TABLE.hints_where(|action, hint| match (action, situation.entry(action)) {
            (_, Some(entry)) => accepts(entry).then_some(hint),
            (TableKey::Ball, _) => {
                let mut digits =
                    (1..=7).filter(|&digit| situation.ball_key(digit).is_ok_and(&accepts));
                let low = digits.next()?;
                let label = if situation.toss { "who plays first".into() } else { hint.label };
                Some(Hint::new(span(low, digits.next_back().unwrap_or(low)), label))
            }
            (_, None) => offer(action, hint),
        })
    }
}

/// The footer's word for `+`, when `on` was on for the stroke that it would amend.
pub fn another_label(stroke: Entry, on: On) -> String {
    match (stroke, on) {
        (Entry::Pot(pot), On::Ball(ball)) if pot.reds() == 0 => format!("{ball} too"),
        (Entry::Foul { reds: 0, .. }, _) => "red down".into(),
        _ => "another red".into(),
    }
}
