use wordbreak::files::routines::parse_routine;
use wordbreak::files::text::Text;
use wordbreak::internals::text;
use wordbreak::rules::game::Game;
use wordbreak::rules::snooker::attempts::PracticeEvent;
use wordbreak::rules::snooker::ball::Ball;
use wordbreak::rules::snooker::practice::{Practice, PracticeMove};
use wordbreak::rules::snooker::review::Review;
use wordbreak::rules::snooker::routine::{Overrides, Routine};
use wordbreak::rules::summary::Summed;

use crate::support::{library, plan, practice, routine};

fn with(name: &str, reds: &str, set: &str, target: &str) -> Result<Routine, String> {
    let changes = Overrides {
        reds: reds.parse().ok(),
        set: set.parse().ok(),
        target: target.parse().ok(),
        shot: None,
    };
    routine(name).with(changes).map_err(|why| why.to_string())
}

fn play_on(mut game: Game<Practice>, entries: &str) -> Result<Game<Practice>, String> {
    for entry in entries.split_whitespace() {
        let entry = text::notation::practice_entry(entry).unwrap();
        game.play(entry.into(), 0).map_err(|why| why.to_string())?;
    }
    Ok(game)
}

fn play(name: &str, reds: &str, entries: &str) -> Result<Game<Practice>, String> {
    play_on(Game::new(practice(with(name, reds, "", "")?)), entries)
}

fn attempts(name: &str, reds: &str, entries: &str) -> Vec<String> {
    let parts = Summed::parts(play(name, reds, entries).unwrap().timeline());
    let made = |part| text::headline::part_line(&[], part).split_once(": ").unwrap().1.to_owned();
    parts.iter().map(made).collect()
}

fn sets(game: &Game<Practice>) -> Vec<(u32, u32)> {
    let review = Review::of(game.timeline());
    review.routines.iter().flat_map(|part| &part.sets).map(|set| (set.made, set.kind.of)).collect()
}

fn advice(name: &str, entries: &str) -> Option<String> {
    let game = play(name, "", entries).unwrap();
    Review::of(game.timeline()).weakness().as_ref().map(text::practice::advice)
}

#[test]
fn each_way_to_end_an_attempt_is_told_apart_and_the_next_needs_no_key() {
    assert_eq!(
        attempts("line-up", "1", "0 1 - 1 7 2 3 4 5 6 7 1 2 2 . 1 0+6 *30 1 finish"),
        [
            "0, ended on red",
            "1, ended on a colour",
            "35, a clearance",
            "5, out of position on green",
            "1, ended on pink",
            "30, typed in",
            "1, unbroken",
        ]
    );
}

#[test]
fn only_pots_and_missed_pots_are_shots() {
    let figures = play("line-up", "", "1 7 0 1 . 1 - *50").unwrap().state().attempts;
    assert_eq!((figures.all_pots(), figures.shots(), figures.count), (4, 5, 4));
}

#[test]
fn a_typed_break_is_no_more_than_the_routine_holds() {
    assert_eq!(attempts("reds-blue", "3", "*18"), ["18, typed in"]);
    assert!(play("line-up", "", "*148").unwrap_err().contains("147"));
    assert!(play("colours", "", "*28").unwrap_err().contains("27"));
}

#[test]
fn each_routine_has_its_own_table() {
    assert!(play("blacks", "", "1 6").unwrap_err().contains("pink"));
    assert!(play("pink-black", "", "1 0+5").unwrap_err().contains("blue"));
    assert_eq!(attempts("blacks", "1", "1 7 2 3 4 5 6 7"), ["35, a clearance"]);
    assert_eq!(attempts("reds-only", "3", "1 1 1"), ["3, a clearance"]);
    assert_eq!(play("colours", "", "1").unwrap_err(), "red is not on; yellow is");
    assert_eq!(attempts("colours", "", "2 3 4 5 6 7"), ["27, a clearance"]);
    assert_eq!(attempts("drill", "", "5 5 1 0 0"), ["3 in a row", "0 in a row"]);
    assert!(play("colours", "6", "").unwrap_err().contains("no reds"));
}

#[test]
fn a_set_counts_shots_in_a_drill_and_attempts_otherwise() {
    let played = |routine, entries| sets(&play_on(Game::new(practice(routine)), entries).unwrap());
    assert_eq!(played(with("drill", "", "4", "3").unwrap(), "1 1 0 1 0 - 1 1 1"), [(3, 4), (2, 4)]);
    assert_eq!(played(with("line-up", "", "3", "8").unwrap(), "1 7 0 1 6 0 *9"), [(2, 3)]);
    assert_eq!(played(with("colours", "", "3", "").unwrap(), "2 3 4 5 6 7 *27 *26"), [(2, 3)]);
    assert!(with("drill", "", "4", "5").unwrap_err().contains('4'));
    assert!(with("colours", "", "", "28").unwrap_err().contains("27"));
}

#[test]
fn a_plan_waits_between_steps_and_they_can_be_skipped_or_repeated() {
    let first = "1 ".repeat(10);
    let routine_after = |entries: &str| {
        let game = play_on(plan("warm-up"), &format!("{first} {entries}"))?;
        Ok::<_, String>(game.state().routine.name.to_string())
    };
    assert!(routine_after("1").is_err());
    assert_eq!(routine_after("next").unwrap(), "black-spot");
    assert_eq!(routine_after("repeat").unwrap(), "straight");
    assert_eq!(routine_after("next repeat").unwrap(), "straight");
    assert_eq!(routine_after("next 7 repeat").unwrap(), "black-spot");
    assert_eq!(routine_after("skip next").unwrap(), "short-line");
    assert!(routine_after("skip skip skip next").is_err());
}

#[test]
fn a_new_best_must_beat_earlier_days_too() {
    let mut game = Game::new(practice(routine("colours")));
    for (entries, new_best) in
        [("2 0", false), ("2 3 0", false), ("2 3 4 0", true), ("2 3 4 0", false)]
    {
        for entry in entries.split(' ') {
            game.play(
                PracticeMove { entry: entry.parse().unwrap(), record: Some(5), routine: None },
                0,
            )
            .unwrap();
        }
        let last = game.steps().last().unwrap();
        assert_eq!(last.events.contains(&PracticeEvent::NewBest), new_best, "{entries}");
    }
    let rows = text::practice::rows(&game.state().attempts);
    assert_eq!(
        rows.iter().map(|(_, value)| value).collect::<Vec<_>>(),
        ["4", "9", "6.2", "0", "blue 2, green 1, brown 1"]
    );
}

#[test]
fn the_weakest_point_is_named_only_with_enough_shots() {
    assert_eq!(advice("line-up", "1 0+7 1 0+7 1 0+7"), None);
    assert_eq!(
        advice("line-up", &"1 7 1 0+7 ".repeat(5)).unwrap(),
        "Practise the black next: you potted 5 of 10."
    );
    assert_eq!(
        advice("line-up", &"1 7 1 0 ".repeat(5)).unwrap(),
        "Practise potting colours next: you potted 5 of 10."
    );
    assert!(advice("line-up", &"1 7 1 . ".repeat(4)).unwrap().starts_with("Practise position"));
}

#[test]
fn the_built_in_routines_and_plans_load_and_no_balls_overlap() {
    let (routines, plans) = (library().routines(), library().plans());
    assert!(routines.faults.is_empty() && plans.faults.is_empty());
    assert!(routines.items.len() >= 16 && plans.items.len() == 3);
    for routine in routines.items {
        let (name, balls) = (&routine.name, routine.diagram().balls);
        assert!(!routine.about.is_empty(), "{name}");
        let reds = balls.iter().filter(|(ball, _)| *ball == Ball::Red).count();
        assert!(routine.id().reds.is_none_or(|wanted| usize::from(wanted) == reds), "{name}");
        for (index, (_, one)) in balls.iter().enumerate() {
            for (_, other) in &balls[..index] {
                let apart = (one.along - other.along).hypot(one.across - other.across);
                assert!(apart >= 2.06, "{name}: {one:?} and {other:?}");
            }
        }
    }
}

#[test]
fn a_routine_file_is_refused_with_its_cause_and_line() {
    let parse = |rest: &str| {
        let text = format!("name = \"mine\"\n{rest}");
        parse_routine(&Text::new("mine.toml", &text)).map_err(|fault| fault.to_string())
    };
    let mine =
        parse("kind = \"break\"\nreds = 2\ncolours = [\"Black\", \"PINK\"]\nclear_colours = false")
            .unwrap();
    assert_eq!(mine.break_rules().unwrap().maximum(), 16);
    for (rest, wanted) in [
        ("kind = \"break\"\ncolors = []", ["toml:3", "colors"]),
        ("kind = \"break\"\n\nreds = 16", ["toml:4", "15"]),
        ("kind = \"break\"\ncolours = [\"mauve\"]", ["toml:3", "mauve"]),
        ("kind = \"brake\"", ["toml:2", "drill"]),
        ("kind = \"drill\"\n[balls]\ncue = [200, 0]", ["toml:4", "140.5"]),
        ("", ["mine.toml", "kind"]),
    ] {
        let fault = parse(rest).unwrap_err();
        assert!(wanted.iter().all(|part| fault.contains(part)), "{fault}");
    }
}
