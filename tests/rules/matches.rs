//! What holds over any legal match.

use proptest::prelude::*;
use proptest::sample::Index;
use wordbreak::files::{learner_sheet, official_sheet};
use wordbreak::rules::game::{Edit, Game, Rules};
use wordbreak::rules::replay::Replay;
use wordbreak::rules::series::Length;
use wordbreak::rules::side::Side;
use wordbreak::rules::snooker::ball::On;
use wordbreak::rules::snooker::entry::{Entry, Setting};
use wordbreak::rules::snooker::event::{Event, Stroke, StrokeResult};
use wordbreak::rules::snooker::setup::{RuleSet, Snooker};

use crate::support::{doubles, learner, official, seeded, sheet};

const ENTRIES: &str = "1 1 1 1 2 2 3 3 4 4 5 5 6 6 7 7 1+1 5+1 7+2 7+6 0 . -4 -5 -6 -7 -4+1 free free again replace \
                       first1 first2 claim break1 break2 next";
const RARE: [&str; 14] = [
    "finish",
    "concede1",
    "concede2",
    "rerack",
    "forfeit1 forfeit2 0 0",
    "score=34-20 score=-3--7 score=0-0",
    "reds=0 reds=1 reds=6",
    "on=red on=colour on=blue on=black",
    "turn=1 turn=2",
    "turn=1 turn=2",
    "penalty4 penalty5",
    "penalty6 penalty7",
    "swap1 swap2",
    "swap1 swap2",
];

fn random_match(setup: Snooker, choices: &[Index]) -> Game<Snooker> {
    let mut game = Game::new(setup);
    for choice in choices {
        let rare = RARE.get(choice.index(7919) % 150).copied();
        let entries = rare
            .map_or(ENTRIES, |rare| rare)
            .split_whitespace()
            .map(|entry| entry.parse::<Entry>().unwrap());
        let legal: Vec<Entry> = entries.filter(|&entry| game.accepts(&entry.into())).collect();
        if !legal.is_empty() {
            game.play((*choice.get(&legal)).into(), 0).unwrap();
        }
    }
    game
}

fn official_match() -> impl Strategy<Value = Game<Snooker>> {
    (
        "[1-6]|15",
        "-?[0-9],[12]?[0-9]",
        "[1-5]?",
        "[12]",
        any::<bool>(),
        prop::collection::vec(any::<Index>(), 0..250),
    )
        .prop_map(|(reds, handicap, length, breaker, is_doubles, choices)| {
            let rules = RuleSet::official(reds.parse().ok(), handicap.parse().ok());
            random_match(
                Snooker {
                    rules,
                    length: length
                        .parse()
                        .map(Length::BestOf)
                        .or(length.parse().map(Length::Frames))
                        .ok(),
                    breaker: breaker.parse().unwrap(),
                    ..if is_doubles { doubles() } else { official() }
                },
                &choices,
            )
        })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn points_are_conserved(game in official_match()) {
        for turn in game.timeline().turns().filter(|turn| !matches!(turn.mv.entry, Entry::Rerack | Entry::NextFrame | Entry::Set(Setting::Score(_)))) {
            let gained = Side::BOTH.map(|side| turn.after.frame.points()[side] - turn.before.frame.points()[side]);
            let mut wanted = [0, 0];
            match (turn.mv.entry, turn.before.frame.striker(), turn.before.frame.on()) {
                (Entry::Foul { penalty, .. }, Some(side), _) => wanted[side.other() as usize] = penalty.into(),
                (Entry::Penalty(points), Some(side), _) => wanted[side as usize] = points.into(),
                (Entry::Pot(pot), Some(side), Some(On::Ball(on))) if on.value() == 1 => wanted[side as usize] = pot.balls().count() as i64,
                (Entry::Pot(_), Some(side), Some(On::Ball(on))) => wanted[side as usize] = on.value().into(),
                (Entry::Pot(pot), Some(side), _) => wanted[side as usize] = pot.single().unwrap().value().into(),
                _ => {}
            }
            prop_assert_eq!(gained, wanted);
        }
    }

    #[test]
    fn the_events_account_for_every_point_and_every_break(game in official_match()) {
        let mut open = 0;
        for turn in game.timeline().turns() {
            let mut points = turn.before.frame.points();
            for event in turn.events {
                match *event {
                    Event::Stroke(Stroke { by, result: StrokeResult::Potted { points: scored, .. }, made, .. }) => {
                        points[by] += i64::from(scored);
                        open += scored;
                        prop_assert_eq!(made.points, open);
                    }
                    Event::Stroke(Stroke { by, result: StrokeResult::Fouled { penalty, .. }, .. }) => {
                        points[by.other()] += i64::from(penalty.points());
                    }
                    Event::Penalised { by, points: given } => points[by.other()] += i64::from(given),
                    Event::TableSet { setting: Setting::Score(set), .. } => points = set.map(|&set| set.into()),
                    Event::BreakEnded { made, .. } => prop_assert_eq!(made.points, std::mem::take(&mut open)),
                    Event::Reracked { .. } | Event::FrameBegan { .. } => points = game.setup().rules.handicap().points(),
                    _ => {}
                }
            }
            prop_assert_eq!(points, turn.after.frame.points());
            prop_assert!(open == 0 || turn.after.frame.open_break().points == open);
        }
    }

    #[test]
    fn no_break_exceeds_what_remained_when_it_began(game in official_match()) {
        let mut remained = 0;
        for turn in game.timeline().turns() {
            let (before, Entry::Pot(_)) = (turn.before.frame, turn.mv.entry) else { continue };
            let side = before.striker().unwrap();
            if before.open_break().points == 0 {
                remained = before.outlook(side).unwrap().remaining;
            }
            prop_assert!(turn.after.stats.last_break[side] <= remained);
        }
    }

    #[test]
    fn a_sheet_written_out_reads_back_to_the_same_state(game in official_match()) {
        let sheet = sheet(&official_sheet::write(&game));
        prop_assert_eq!(&official_sheet::play(&sheet, |_, _, _| ()).unwrap(), game.state());
    }

    #[test]
    fn a_frame_on_a_sheet_of_its_own_keeps_its_players(game in official_match()) {
        for steps in game.timeline().parts() {
            let last = &steps[steps.len() - 1].after;
            let sheet = sheet(&official_sheet::write_frame(&game, last.frame_number).unwrap());
            prop_assert_eq!(official_sheet::play(&sheet, |_, _, _| ()).unwrap().stats, last.stats);
        }
    }

    #[test]
    fn a_visit_given_to_another_player_is_the_only_one_in_its_frame_to_change_hands(game in official_match(), shot: Index, seat: Index) {
        let to = *seat.get(game.setup().seats());
        let strokes: Vec<_> = (0..game.steps().len()).filter(|&shot| game.player_of(shot).is_some_and(|owner| owner != to)).collect();
        let is_plain = |entry| matches!(entry, Entry::Pot(_) | Entry::Miss | Entry::Safety | Entry::Foul { .. });
        let plain = game.steps().iter().take_while(|step| is_plain(step.timed.mv.entry)).count();
        let strokes: Vec<_> = strokes.into_iter().filter(|&shot| shot < plain).collect();
        prop_assume!(!strokes.is_empty());
        let (kept, edit) = game.visit_given(*shot.get(&strokes), to).unwrap();
        let mut mended = game.clone();
        if mended.apply(edit).is_ok() {
            let handed = game.handovers(&mended, kept).into_iter().filter(|visit| visit.shot < plain);
            prop_assert_eq!(handed.map(|visit| (visit.shot, visit.to)).collect::<Vec<_>>(), [(kept, to)]);
        }
    }

    #[test]
    fn a_learner_sheet_reads_back_as_the_last_frame_begun(choices in prop::collection::vec(any::<Index>(), 0..200)) {
        let game = random_match(learner(), &choices);
        let (_, written) = learner_sheet::write_each(&game).pop().unwrap();
        let last = game.steps().iter().rfind(|step| step.after.begun).map(|step| *step.after.frame.runs().unwrap());
        prop_assert_eq!(learner_sheet::judge(&sheet(&written)).unwrap(), last.unwrap_or_default());
    }

    #[test]
    fn undo_restores_each_state_and_redo_brings_it_back(mut game in official_match()) {
        let states: Vec<_> = game.timeline().turns().map(|turn| (*turn.before, *turn.after)).collect();
        for (before, _) in states.iter().rev() {
            game.apply(Edit::Undo).unwrap();
            prop_assert_eq!(game.state(), before);
        }
        prop_assert_eq!(*game.state(), game.setup().start());
        for (_, after) in &states {
            game.apply(Edit::Redo).unwrap();
            prop_assert_eq!(game.state(), after);
        }
    }
}

#[test]
fn a_long_replay_shows_the_same_state_at_every_place() {
    let mut game = Game::new(official());
    (0..3000).for_each(|shot| game.play(Entry::foul(4 + (shot % 4) as u8).into(), 0).unwrap());
    let mut replay = Replay::of(&game);
    for position in [3000, 0, 1, 1023, 1024, 1025, 2047, 2048, 2049] {
        replay.seek(position);
        assert_eq!(replay.timeline().state(), game.timeline().state_after(position));
    }
}
