use wordbreak::internals::text;
use wordbreak::rules::game::Game;
use wordbreak::rules::snooker::entry::Entry;
use wordbreak::rules::snooker::practice::{Practice, PracticeEvent, PracticeMove};
use wordbreak::rules::snooker::routine::Routine;
use wordbreak::rules::summary::Summed;

use crate::support::practice;

fn play(routine: &str, reds: &str, entries: &str) -> Result<Game<Practice>, String> {
    let mut game = Game::new(practice(
        Routine::new(routine.parse().ok(), reds.parse().ok(), None)
            .map_err(|why| why.to_string())?,
    ));
    for entry in entries.split_whitespace() {
        game.play(entry.parse::<Entry>().unwrap().into(), 0).map_err(|why| why.to_string())?;
    }
    Ok(game)
}

fn attempts(routine: &str, reds: &str, entries: &str) -> Vec<String> {
    let parts = Summed::parts(play(routine, reds, entries).unwrap().timeline());
    parts.iter().map(|part| text::headline::part_line(&[], part)).collect()
}

#[test]
fn a_miss_a_foul_or_a_clearance_ends_the_attempt_and_the_next_needs_no_key() {
    let made = attempts("line-up", "1", "0 1 -7 1 7 2 3 4 5 6 7 1 2 2 0 1 finish");
    let wanted = [
        "0, ended on red",
        "1, ended on a colour",
        "35, a clearance",
        "5, ended on green",
        "1, still going",
    ];
    assert_eq!(
        made,
        (1..)
            .zip(wanted)
            .map(|(number, made)| format!("Attempt {number}: {made}"))
            .collect::<Vec<_>>()
    );
}

#[test]
fn each_routine_has_its_own_table() {
    assert!(play("blacks", "", "1 6").unwrap_err().contains("black is the only colour"));
    assert_eq!(attempts("blacks", "1", "1 7 2 3 4 5 6 7"), ["Attempt 1: 35, a clearance"]);
    assert_eq!(play("colours", "", "1").unwrap_err(), "red is not on; yellow is");
    assert_eq!(attempts("colours", "", "2 3 4 5 6 7"), ["Attempt 1: 27, a clearance"]);
    assert_eq!(
        attempts("drill", "", "5 5 1 0 0"),
        ["Attempt 1: 3 in a row", "Attempt 2: 0 in a row"]
    );
    assert!(play("colours", "6", "").unwrap_err().contains("no reds"));
    assert!(play("line-up", "", ".").unwrap_err().contains("only pots, misses and fouls"));
}

#[test]
fn a_new_best_must_beat_earlier_days_too() {
    let mut game = Game::new(practice(Routine::Colours));
    for (entries, new_best) in
        [("2 0", false), ("2 3 0", false), ("2 3 4 0", true), ("2 3 4 0", false)]
    {
        entries.split(' ').for_each(|entry| {
            game.play(PracticeMove { entry: entry.parse().unwrap(), record: Some(5) }, 0).unwrap()
        });
        assert_eq!(
            game.timeline().events().next_back() == Some(&PracticeEvent::NewBest),
            new_best,
            "{entries}"
        );
    }
    let rows = text::practice::rows(&game.state().attempts);
    assert_eq!(
        rows.iter().map(|(_, value)| value).collect::<Vec<_>>(),
        ["4", "9", "6.2", "0", "blue 2, green 1, brown 1"]
    );
}
