//! The command line.

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::files::tile_set::TileSource;
use crate::files::word_list::Column;
use crate::rules::clock::Clock;
use crate::rules::day::Day;
use crate::rules::invalid::Invalid;
use crate::rules::name::Name;
use crate::rules::series::{BestOf, Fixed, Length};
use crate::rules::side::Side;
use crate::rules::snooker::routine::Count;
use crate::rules::snooker::setup::{Handicap, RulesName};
use crate::rules::snooker::table::Reds;
use crate::rules::summary::GameId;
use crate::rules::words::premium::Premiums;
use crate::rules::words::style::Opponent;

pub const THEMES: [&str; 4] = ["auto", "dark", "light", "mono"];

/// Lists a choice's names in help and completions.
pub fn one_of<T: FromStr<Err = Invalid> + Clone + Send + Sync + 'static>(
    names: &'static [&'static str],
) -> impl TypedValueParser {
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

/// A word-scoring duel and a snooker scoreboard. With no command, opens the home screen.
#[derive(Debug, Parser)]
#[command(
    name = "wordbreak",
    version,
    after_help = "Examples:\n  wordbreak snooker Ann Bo\n  wordbreak score cabbage\n\n\
                  Games are saved in WORDBREAK_HOME, or else in the platform's data folder."
)]
pub struct Cli {
    #[command(flatten)]
    pub flags: ScreenFlags,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Clone, Debug, Default, Args)]
pub struct ScreenFlags {
    /// Colours; auto keeps the theme chosen last
    #[arg(long, value_parser = THEMES)]
    pub theme: Option<String>,
    /// Leave no trace: save no games and no choices
    #[arg(long)]
    pub no_save: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long)]
    pub no_mouse: bool,
    /// Call the score aloud at the table, with the system's voice or a program that reads standard input
    #[arg(long, value_name = "PROGRAM", num_args = 0..=1, require_equals = true)]
    pub speak: Option<Option<PathBuf>>,
}

// Deferred, so that a run builds the flags of its own command alone.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// A new rule each round, and real words only
    #[command(after_help = "Example:\n  wordbreak challenge Ann Bo")]
    Challenge(DealtArgs),
    /// Two players type any word; the higher score takes the round
    #[command(after_help = "Example:\n  wordbreak duel Ann Bo --best-of 5 --premiums 1:DL,5:DW")]
    Duel(DuelArgs),
    /// The same seven tiles for both, and real words only
    #[command(after_help = "Example:\n  wordbreak rack Ann --computer easy --seed 7")]
    Rack(RackArgs),
    /// Five racks against par, the same for everyone today
    #[command(after_help = "Example:\n  wordbreak daily Ann")]
    Daily(DailyArgs),
    /// A scoreboard for singles or doubles
    #[command(after_help = "Example:\n  wordbreak snooker Ann Bo --best-of 3 --handicap 0,20")]
    Snooker(SnookerArgs),
    /// Snooker routines for one player
    #[command(after_help = "Example:\n  wordbreak practice Ann --routine line-up --reds 6")]
    Practice(PracticeArgs),
    /// List the practice routines, or check one and draw its table
    #[command(after_help = "Example:\n  wordbreak routines long-blue")]
    Routines(RoutinesArgs),
    /// Go on with an unfinished game
    #[command(after_help = "Example:\n  wordbreak resume 12")]
    Resume(ResumeArgs),
    /// A board for a second screen, which follows the play
    #[command(after_help = "Example:\n  wordbreak watch")]
    Watch(super::watch::WatchArgs),
    /// Step through a shot sheet or a saved game
    #[command(after_help = "Example:\n  wordbreak replay snooker1.in")]
    Replay(ReplayArgs),
    /// Print each word's score
    #[command(after_help = "Example:\n  wordbreak score cabbage quirky --premiums 1:DL")]
    Score(ScoreArgs),
    /// Score two words, and say which wins
    #[command(after_help = "Example:\n  wordbreak compare computer science")]
    Compare(CompareArgs),
    /// Find the best word of a rack, or all of its words
    #[command(after_help = "Example:\n  wordbreak solve 'PIZ?A' --premiums 4:TL")]
    Solve(SolveArgs),
    /// Print a word's meaning
    #[command(after_help = "Example:\n  wordbreak define quirk")]
    Define { word: String },
    /// Print a learner sheet's winner and longest run
    #[command(after_help = "Example:\n  wordbreak judge snooker1.in --explain")]
    Judge(JudgeArgs),
    /// Check students' programs against the rules
    Check(super::check::CheckArgs),
    /// Add up an official sheet
    #[command(after_help = "Example:\n  wordbreak tally frame.txt --json")]
    Tally(TallyArgs),
    /// List saved games, newest first
    #[command(after_help = "Example:\n  wordbreak history --player Ann")]
    History(HistoryArgs),
    /// Print a player's all-time figures, or everyone's
    #[command(after_help = "Example:\n  wordbreak stats Ann")]
    Stats(StatsArgs),
    /// Print a saved game's summary, to paste into a message
    #[command(after_help = "Example:\n  wordbreak report 12")]
    Report(ReportArgs),
    /// Print a saved game: snooker as a sheet, the others as CSV
    #[command(after_help = "Example:\n  wordbreak export 12 > frame.txt")]
    Export(ExportArgs),
    /// Add a sheet, or the games of another wordbreak.db
    #[command(after_help = "Example:\n  wordbreak import club/wordbreak.db")]
    Import(super::import::ImportArgs),
    /// Mend a name in every saved game, or merge two players
    #[command(after_help = "Example:\n  wordbreak rename Anne Ann")]
    Rename(super::rename::RenameArgs),
    /// Remove a saved game
    #[command(after_help = "Example:\n  wordbreak delete 12 --yes")]
    Delete(DeleteArgs),
    /// Print completions for a shell
    #[command(
        after_help = "Example:\n  wordbreak completions bash > ~/.local/share/bash-completion/completions/wordbreak"
    )]
    Completions { shell: clap_complete::Shell },
    /// Print the licences of everything that the program contains
    #[command(after_help = "Example:\n  wordbreak licences | less")]
    Licences,
    /// Print the manual page
    #[command(after_help = "Example:\n  wordbreak man | man -l -")]
    Man,
}

#[derive(Debug, Args)]
pub struct Players {
    /// The players [default: Player 1, Player 2]
    #[arg(value_name = "NAME", num_args = 0..=2, action = clap::ArgAction::Append)]
    pub names: Vec<Name>,
    /// Play that many rounds; total points decide [default: 5 in a challenge or alone, or else until Finish]
    #[arg(long, value_name = "N", conflicts_with = "best_of")]
    pub rounds: Option<Fixed>,
    /// An odd number; rounds won decide
    #[arg(long, value_name = "N")]
    pub best_of: Option<BestOf>,
}

#[derive(Debug, Args)]
pub struct Tiles {
    /// A TOML file, or english, armenian, catalan, dutch, french, german, greek, italian, polish,
    /// portuguese, romanian, russian, spanish, turkish or welsh
    #[arg(long = "tiles", value_name = "SET", default_value = "english")]
    pub source: TileSource,
}

#[derive(Debug, Args)]
pub struct Scoring {
    #[command(flatten)]
    pub tiles: Tiles,
    /// Up to 16 squares, each DL, TL, DW or TW, counted from 1: 1:DL,5:DW
    #[arg(long, value_name = "SQUARES", default_value = "", hide_default_value = true)]
    pub premiums: Premiums,
}

#[derive(Debug, Args)]
pub struct Words {
    /// A word list to use in place of the English one
    #[arg(long = "words", value_name = "FILE", group = "word_file")]
    pub list: Option<PathBuf>,
    /// Which words of each row to take, where the list has rows of several
    #[arg(long, value_name = "N|all", requires = "word_file")]
    pub column: Option<Column>,
}

#[derive(Debug, Args)]
pub struct Table {
    /// An odd number of frames; with no length, play goes on until Finish
    #[arg(long, value_name = "N")]
    pub best_of: Option<BestOf>,
    /// Play exactly that many frames, which may be drawn
    #[arg(long, value_name = "N", conflicts_with = "best_of")]
    pub frames: Option<Fixed>,
    /// 1 to 15, under official rules [default: 15]
    #[arg(long, value_name = "N")]
    pub reds: Option<Reds>,
    /// Each player's starting points, under official rules
    #[arg(long, value_name = "A,B", allow_hyphen_values = true)]
    pub handicap: Option<Handicap>,
    /// Who breaks in the first frame [default: 1]
    #[arg(long, value_name = "1|2")]
    pub breaker: Option<Side>,
}

impl Table {
    pub fn length(&self) -> Option<Length> {
        self.frames.map(Length::Frames).or(self.best_of.map(Length::BestOf))
    }
}

#[derive(Debug, Args)]
pub struct DuelArgs {
    #[command(flatten)]
    pub players: Players,
    #[command(flatten)]
    pub scoring: Scoring,
    /// Take only words from the word list; --words implies this
    #[arg(long)]
    pub real_words: bool,
    #[command(flatten)]
    pub words: Words,
    /// Hide the first word until both are in
    #[arg(long)]
    pub face_down: bool,
    #[command(flatten)]
    pub flags: ScreenFlags,
}

#[derive(Debug, Args)]
pub struct RackArgs {
    #[command(flatten)]
    pub dealt: DealtArgs,
    /// Build each rack round a word of this list, which earns the 50; any English word is accepted
    #[arg(long, value_name = "FILE", group = "word_file")]
    pub spelling: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct DailyArgs {
    /// The player [default: Player 1]
    pub name: Option<Name>,
    /// Replay an earlier day, outside the streak
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub date: Option<Day>,
    #[command(flatten)]
    pub flags: ScreenFlags,
}

#[derive(Debug, Args)]
pub struct DealtArgs {
    #[command(flatten)]
    pub players: Players,
    #[command(flatten)]
    pub tiles: Tiles,
    #[command(flatten)]
    pub words: Words,
    /// Deal the same rounds on every machine
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Limit each turn
    #[arg(long, value_name = "SECONDS")]
    pub clock: Option<Clock>,
    /// The computer takes the second seat, or with none you play against par; one name alone meets medium
    #[arg(long, value_name = "LEVEL", value_parser = one_of::<Opponent>(Opponent::NAMES))]
    pub computer: Option<Opponent>,
    #[command(flatten)]
    pub flags: ScreenFlags,
}

#[derive(Debug, Args)]
pub struct SnookerArgs {
    /// Two players, or four for doubles: the first two against the others [default: Player 1, Player 2]
    #[arg(value_name = "NAME")]
    pub names: Vec<Name>,
    /// A shot clock, which rings at 0 and awards nothing
    #[arg(long, value_name = "SECONDS")]
    pub clock: Option<Clock>,
    /// The rule set
    #[arg(long, default_value = "official", value_parser = one_of::<RulesName>(RulesName::NAMES))]
    pub rules: RulesName,
    #[command(flatten)]
    pub table: Table,
    #[command(flatten)]
    pub flags: ScreenFlags,
}

#[derive(Debug, Args)]
pub struct PracticeArgs {
    /// The player [default: Player 1]
    pub name: Option<Name>,
    /// What to practise: a name from `routines`, or a TOML file [default: line-up]
    #[arg(long, value_name = "NAME|FILE")]
    pub routine: Option<String>,
    /// 1 to 15, for a routine that has reds [default: the routine's]
    #[arg(long, value_name = "N")]
    pub reds: Option<Reds>,
    /// The shot of a drill, such as "long pink"
    #[arg(long, value_name = "NAME")]
    pub shot: Option<Name>,
    /// The tries in a set: shots in a drill, or else attempts [default: the routine's]
    #[arg(long, value_name = "N")]
    pub set: Option<Count>,
    /// The pots to make in a drill's set, or else the points that make an attempt count
    #[arg(long, value_name = "N")]
    pub target: Option<Count>,
    /// An evening's routines: warm-up, hour, evening, or a TOML file
    #[arg(long, value_name = "NAME|FILE", conflicts_with_all = ["routine", "reds", "shot", "set", "target"])]
    pub plan: Option<String>,
    #[command(flatten)]
    pub flags: ScreenFlags,
}

#[derive(Debug, Args)]
pub struct ResumeArgs {
    /// A game's number, from `history`
    pub id: Option<GameId>,
    #[command(flatten)]
    pub flags: ScreenFlags,
}

#[derive(Debug, Args)]
pub struct ReplayArgs {
    /// A shot sheet, or a saved game's number
    #[arg(value_name = "FILE|ID")]
    pub source: PathBuf,
    /// The sheet's rules [default: its header, or else learner]
    #[arg(long, value_parser = one_of::<RulesName>(RulesName::NAMES))]
    pub rules: Option<RulesName>,
    #[command(flatten)]
    pub flags: ScreenFlags,
}

#[derive(Debug, Args)]
pub struct ScoreArgs {
    /// With none, reads standard input, a word a line
    #[arg(value_name = "WORD")]
    pub words: Vec<String>,
    /// Read the words from a file of any size
    #[arg(long, conflicts_with = "words")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub scoring: Scoring,
    /// Show the working, letter by letter
    #[arg(long, conflicts_with = "json")]
    pub explain: bool,
    /// An object a line, with word, score and tiles
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct CompareArgs {
    /// With none, asks for each player's word
    #[arg(value_name = "WORD", num_args = 0..=2, action = clap::ArgAction::Append)]
    pub words: Vec<String>,
    #[command(flatten)]
    pub scoring: Scoring,
}

#[derive(Debug, Args)]
pub struct SolveArgs {
    /// Up to 15 tiles; ? is a blank, and spaces may part them
    #[arg(required = true)]
    pub rack: Vec<String>,
    /// Every word, best first
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub scoring: Scoring,
    #[command(flatten)]
    pub words: Words,
    /// Include slurs and obscenities
    #[arg(long)]
    pub unfiltered: bool,
    /// An object a line, with word, score and tiles
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct JudgeArgs {
    /// With none, reads snooker1.in and also writes snooker1.out
    pub file: Option<PathBuf>,
    /// Also write what is printed to this file
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Trace the sheet turn by turn
    #[arg(long, conflicts_with = "json")]
    pub explain: bool,
    /// An object with winner, totals and longest_run
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct TallyArgs {
    /// An official sheet, or - for standard input; a flag overrides its header
    pub file: PathBuf,
    #[command(flatten)]
    pub table: Table,
    /// An object with frames, frames_won, winner, high_break and table
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct Format {
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct HistoryArgs {
    /// Only this player's games
    #[arg(long, value_name = "NAME")]
    pub player: Option<Name>,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Debug, Args)]
pub struct StatsArgs {
    /// Case and spacing do not matter
    pub name: Option<Name>,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Debug, Args)]
pub struct ExportArgs {
    /// A game's number, from `history` [default: the latest]
    pub id: Option<GameId>,
    /// Only this frame, round or attempt
    #[arg(long, value_name = "N")]
    pub frame: Option<u32>,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Debug, Args)]
pub struct DeleteArgs {
    /// A game's number, from `history`
    pub id: GameId,
    /// Do not ask first
    #[arg(long, short)]
    pub yes: bool,
}

#[derive(Debug, Args)]
pub struct RoutinesArgs {
    /// A routine to check and draw
    #[arg(value_name = "NAME|FILE")]
    pub routine: Option<String>,
    /// An array of routines, or an object for one
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct ReportArgs {
    /// A game's number, from `history` [default: the latest]
    pub id: Option<GameId>,
    #[command(flatten)]
    pub format: Format,
}
