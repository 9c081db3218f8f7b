use wordbreak::files::learner_sheet;
use wordbreak::rules::game::Game;
use wordbreak::rules::replay::Replay;
use wordbreak::rules::side::{BySide, Side};
use wordbreak::rules::snooker::entry::Entry;
use wordbreak::rules::snooker::learner::Value;
use wordbreak::rules::snooker::setup::Snooker;

use crate::support::{learner, rows, sheet};

fn play(values: &str) -> Result<Game<Snooker>, String> {
    let mut game = Game::new(learner());
    for value in values.split(' ') {
        let value = value.parse().ok().and_then(Value::of_digit).unwrap_or(Value::FOUL);
        game.play(value.entry(game.state().frame.on()).into(), 0).map_err(|why| why.to_string())?;
    }
    Ok(game)
}

#[test]
fn every_learner_case_is_judged_and_replayed_as_given() {
    for [values, total1, total2, winner, longest, note] in
        rows(include_str!("../cases/learner.tsv"))
    {
        let sheet = sheet(&format!("{}\n{values}", values.split(' ').count()));
        let tally = learner_sheet::judge(&sheet).unwrap();
        let answers = [
            tally.totals[Side::One],
            tally.totals[Side::Two],
            tally.totals.leader().map_or(0, Side::number).into(),
            tally.longest_run().into(),
        ];
        assert_eq!(
            answers.map(|answer| answer.to_string()),
            [total1, total2, winner, longest],
            "{note}"
        );

        let shots = learner_sheet::shots(&sheet).unwrap();
        let replay = Replay::new(learner_sheet::setup(&sheet), shots).unwrap();
        assert_eq!(replay.last().frame.runs(), Some(&tally), "{note}");
    }
}

#[test]
fn live_entry_refuses_a_ball_that_is_not_on() {
    assert_eq!(play("6").unwrap_err(), "black is not on; red is");
    assert!(!Game::new(learner()).accepts(&Entry::Safety.into()));
    assert!(!Game::new(learner()).accepts(&Entry::foul(4).into()));
}

#[test]
fn clearing_the_table_ends_the_frame() {
    let game = play(&format!("{}1 2 3 4 5 6", "1 1 ".repeat(15))).unwrap();
    assert_eq!(
        (game.state().frame.points(), game.state().frame.winner()),
        (BySide([51, 0]), Some(Side::One))
    );
}

#[test]
fn players_may_stop_at_any_point_and_a_tie_counts_for_nobody() {
    let mut game = play("1 0 1").unwrap();
    game.play(Entry::Stop.into(), 0).unwrap();
    assert!(game.state().frame.is_over());
    assert_eq!(game.state().series.won, BySide([0, 0]));
    let mut game = play("1 6 -5").unwrap();
    game.play(Entry::Finish.into(), 0).unwrap();
    assert_eq!(game.state().series.winner(), Some(Side::One));
}
