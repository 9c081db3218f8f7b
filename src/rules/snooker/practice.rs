//! One player alone at the table, attempt after attempt.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use super::ball::{Ball, Pot};
use super::commentary;
use super::entry::Entry;
use super::official::check_penalty;
use super::refusal::Refusal;
use super::table::{On, Reds, Table};
use crate::rules::game::{Rules, Turn};
use crate::rules::name::Name;
use crate::rules::summary::{Headline, Kind, MoveRow, Summary};
use crate::rules::text::{counted, joined, mean, percent};
use crate::rules::{Invalid, named_choices};

named_choices! {
    RoutineName { LineUp = "line-up", Blacks = "blacks", Colours = "colours", Drill = "drill" }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Routine {
    LineUp(Reds),
    Blacks(Reds),
    Colours,
    /// One shot over and over. An attempt counts the pots in a row.
    Drill(Option<Name>),
}

impl Routine {
    /// Refuses an option that the routine would otherwise ignore. A named shot implies a drill.
    pub fn new(
        name: Option<RoutineName>,
        reds: Option<Reds>,
        shot: Option<Name>,
    ) -> Result<Routine, Invalid> {
        let implied = if shot.is_some() { RoutineName::Drill } else { RoutineName::LineUp };
        match (name.unwrap_or(implied), reds, shot) {
            (RoutineName::LineUp, reds, None) => Ok(Routine::LineUp(reds.unwrap_or(Reds::FULL))),
            (RoutineName::Blacks, reds, None) => Ok(Routine::Blacks(reds.unwrap_or(Reds::FULL))),
            (RoutineName::Colours, None, None) => Ok(Routine::Colours),
            (RoutineName::Drill, None, shot) => Ok(Routine::Drill(shot)),
            (name @ (RoutineName::Colours | RoutineName::Drill), Some(_), _) => {
                Err(Invalid(format!("the {name} routine has no reds to count")))
            }
            (name, _, Some(_)) => {
                Err(Invalid(format!("a shot is named for a drill, not for {name}")))
            }
        }
    }

    /// A drill has no table to keep track of.
    fn table(&self) -> Option<Table> {
        match self {
            Routine::LineUp(reds) | Routine::Blacks(reds) => Some(Table::racked(*reds)),
            Routine::Colours => Some(Table::COLOURS_ONLY),
            Routine::Drill(_) => None,
        }
    }
}

/// Attempts are compared only with others under the same text.
impl fmt::Display for Routine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Routine::LineUp(reds) => write!(f, "line-up, {}", counted(reds.count(), "red")),
            Routine::Blacks(reds) => write!(f, "blacks, {}", counted(reds.count(), "red")),
            Routine::Colours => f.write_str("colours"),
            Routine::Drill(Some(shot)) => write!(f, "drill, {}", shot.key()),
            Routine::Drill(None) => f.write_str("drill"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Cleared,
    /// A miss or a foul with this ball on, or with a colour of choice on.
    BrokeDown(Option<Ball>),
    /// A miss or a foul in a drill.
    Missed,
    /// Still open when the player finished or left.
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub made: u32,
    pub ending: Ending,
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let made = self.made;
        match self.ending {
            Ending::Cleared => write!(f, "{made}, a clearance"),
            Ending::BrokeDown(ball) => {
                write!(f, "{made}, ended on {}", ball.map_or(On::Colour, On::Ball))
            }
            Ending::Missed => write!(f, "{made} in a row"),
            Ending::Stopped => write!(f, "{made}, still going"),
        }
    }
}

/// Many attempts at one routine, added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Attempts {
    #[serde(rename = "attempts")]
    pub count: u32,
    pub best: u32,
    pub total: u64,
    pub clearances: u32,
    drill_misses: u32,
    /// By the ball on: a colour of choice, then red to black.
    #[serde(serialize_with = "by_ball_on")]
    breakdowns: [u32; 8],
}

fn named_breakdowns(counts: &[u32; 8]) -> impl Iterator<Item = (&'static str, u32)> {
    let on = |value| Ball::worth(value).map_or(On::Colour, On::Ball).name();
    (0..).map(on).zip(*counts).filter(|&(_, count)| count > 0)
}

fn by_ball_on<S: Serializer>(counts: &[u32; 8], serializer: S) -> Result<S::Ok, S::Error> {
    named_breakdowns(counts).collect::<BTreeMap<_, _>>().serialize(serializer)
}

impl Attempts {
    pub fn add(&mut self, attempt: &Attempt) {
        self.count += 1;
        self.best = self.best.max(attempt.made);
        self.total += u64::from(attempt.made);
        match attempt.ending {
            Ending::Cleared => self.clearances += 1,
            Ending::BrokeDown(ball) => {
                self.breakdowns[usize::from(ball.map_or(0, Ball::value))] += 1
            }
            Ending::Missed => self.drill_misses += 1,
            Ending::Stopped => {}
        }
    }

    pub fn average(&self) -> String {
        mean(self.total as f64, self.count)
    }

    /// The share potted in a drill, or the clearances in any other routine.
    pub fn success(&self) -> Option<(&'static str, String)> {
        if self.drill_misses > 0 {
            return Some((
                "Potted",
                percent(self.total, self.total + u64::from(self.drill_misses)),
            ));
        }
        (self.clearances > 0 || self.breakdowns != [0; 8])
            .then(|| ("Clearances", self.clearances.to_string()))
    }

    pub fn rows(&self) -> Vec<(&'static str, String)> {
        let mut rows = vec![
            ("Attempts", self.count.to_string()),
            ("Best", self.best.to_string()),
            ("Average", self.average()),
        ];
        let mut breakdowns: Vec<_> = named_breakdowns(&self.breakdowns).collect();
        breakdowns.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        rows.extend(self.success());
        if !breakdowns.is_empty() {
            let balls = breakdowns.iter().map(|(ball, count)| format!("{ball} {count}"));
            rows.push(("Ended on", joined(balls, ", ")));
        }
        rows
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Practice {
    pub name: Name,
    pub routine: Routine,
    /// The player's best at this routine before this practice.
    pub earlier_best: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub table: Option<Table>,
    /// In the attempt under way.
    pub made: u32,
    pub attempts: Attempts,
    /// The attempt that the latest entry ended.
    pub ended: Option<Attempt>,
    /// That attempt beat all before it.
    pub new_best: bool,
    pub finished: bool,
}

impl Progress {
    pub fn open_attempt(&self) -> Option<Attempt> {
        (self.made > 0).then_some(Attempt { made: self.made, ending: Ending::Stopped })
    }

    /// The attempts as they would stand if the player left now.
    pub fn all_attempts(&self) -> Attempts {
        let mut all = self.attempts;
        self.open_attempt().inspect(|open| all.add(open));
        all
    }

    /// An attempt's figure stands until the next one starts, to be read from across the table.
    pub fn latest_figure(&self) -> u32 {
        self.ended.map_or(self.made, |attempt| attempt.made)
    }
}

impl Practice {
    pub fn title(&self) -> String {
        format!("Practice: {}", self.routine)
    }

    /// The figure to beat, earlier practices included.
    pub fn best(&self, state: &Progress) -> u32 {
        state.attempts.best.max(self.earlier_best.unwrap_or(0))
    }

    fn end_attempt(&self, mut state: Progress, ending: Ending) -> Progress {
        let attempt = Attempt { made: state.made, ending };
        state.new_best = attempt.made > self.best(&state);
        state.attempts.add(&attempt);
        Progress { table: self.routine.table(), made: 0, ended: Some(attempt), ..state }
    }

    fn pot(&self, state: Progress, pot: Pot) -> Result<Progress, Refusal> {
        let Some(table) = state.table else {
            pot.single().ok_or(Refusal::NothingToAdd)?;
            return Ok(Progress { made: state.made + 1, ..state });
        };
        let (after, value) = table.pot(pot)?;
        let blacks_only = matches!(self.routine, Routine::Blacks(_)) && table.on() == On::Colour;
        if blacks_only && pot != Pot::of(Ball::Black) {
            return Err(Refusal::BlacksOnly);
        }
        let state = Progress { table: Some(after), made: state.made + value, ..state };
        Ok(if after.on() == On::Nothing { self.end_attempt(state, Ending::Cleared) } else { state })
    }

    fn break_down(&self, state: Progress) -> Progress {
        let ending = match state.table.map(Table::on) {
            Some(On::Ball(ball)) => Ending::BrokeDown(Some(ball)),
            Some(On::Colour | On::Nothing) => {
                Ending::BrokeDown(matches!(self.routine, Routine::Blacks(_)).then_some(Ball::Black))
            }
            None => Ending::Missed,
        };
        self.end_attempt(state, ending)
    }
}

impl Rules for Practice {
    type State = Progress;
    type Move = Entry;
    type Refusal = Refusal;

    fn start(&self) -> Progress {
        let (table, attempts) = (self.routine.table(), Attempts::default());
        Progress { table, made: 0, attempts, ended: None, new_best: false, finished: false }
    }

    fn play(&self, state: &Progress, entry: &Entry) -> Result<Progress, Refusal> {
        if state.finished {
            return Err(Refusal::PracticeOver);
        }
        let state = Progress { ended: None, new_best: false, ..*state };
        match *entry {
            Entry::Pot(pot) => self.pot(state, pot),
            Entry::Miss => Ok(self.break_down(state)),
            Entry::Foul { penalty, reds } => {
                let table = state.table.unwrap_or(Table::COLOURS_ONLY);
                check_penalty(table, penalty)?;
                table.after_foul(reds)?;
                Ok(self.break_down(state))
            }
            Entry::Finish if state.made > 0 => {
                Ok(Progress { finished: true, ..self.end_attempt(state, Ending::Stopped) })
            }
            Entry::Finish => Ok(Progress { finished: true, ..state }),
            _ => Err(Refusal::NotInPractice),
        }
    }

    fn part(&self, state: &Progress) -> u32 {
        state.attempts.count + u32::from(state.ended.is_none())
    }

    fn summary(&self, state: &Progress) -> Option<Summary> {
        state
            .ended
            .or(state.open_attempt())
            .map(|attempt| Summary::Attempt { routine: self.routine.to_string(), attempt })
    }

    fn headline(&self, state: &Progress) -> Headline {
        let Attempts { count, best, .. } = state.all_attempts();
        Headline {
            kind: Kind::Practice,
            title: self.title(),
            players: vec![self.name.clone()],
            score: format!("{}: {}, best {best}", self.name, counted(count, "attempt")),
            finished: state.finished,
            winner: None,
        }
    }

    fn describe(&self, turn: Turn<Self>, _latest: &Progress) -> MoveRow {
        let (name, after) = (&self.name, turn.after);
        let mut sentence = match *turn.mv {
            Entry::Pot(_) if after.table.is_none() => format!("{name} pots it."),
            Entry::Pot(pot) => format!("{name} pots {}.", commentary::balls(pot)),
            Entry::Foul { .. } => format!("{name} fouls."),
            Entry::Finish => "Practice is finished.".into(),
            _ => format!("{name} misses."),
        };
        if let Some(attempt) = after.ended {
            sentence += &format!(" Attempt {} made {attempt}.", after.attempts.count);
        }
        if after.new_best {
            sentence += " A new best!";
        }
        MoveRow {
            player: Some(name.clone()),
            entry: turn.mv.to_string(),
            points: vec![Some(after.latest_figure().into())],
            sentence,
        }
    }
}
