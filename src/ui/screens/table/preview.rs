//! What a correction would do, shown before it is made.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::{Move, TableGame};
use crate::rules::game::{Edit, EditError, Game, Rules};
use crate::rules::summary::Summed;
use crate::text::columns::wrapped;
use crate::text::headline::part_line;
use crate::text::{counted, joined};
use crate::ui::keymap::{Refused, refuse};
use crate::ui::screens::replay::GameView;
use crate::ui::view::View;
use crate::ui::widgets::card::Card;

/// So many of the frames and visits that change are listed.
const MOST_LISTED: usize = 4;

#[derive(Clone, Debug)]
pub struct Mended<M> {
    pub edit: Edit<M>,
    /// The moves from this index on are all kept.
    pub kept: usize,
}

#[derive(Debug)]
pub struct Preview<M> {
    pub edit: Edit<M>,
    lines: Vec<String>,
}

impl<M: Clone> Preview<M> {
    /// Tries the later shots again. If one is refused, it is named.
    pub fn of<G: TableGame<Rules: Rules<Move = M>>>(
        game: &Game<G::Rules>,
        Mended { edit, kept }: Mended<Move<G>>,
    ) -> Result<Preview<M>, Refused> {
        let mut mended = game.clone();
        match (mended.apply(edit.clone()), &edit) {
            (Ok(()), _) => {}
            (Err(EditError::Refused { index, why }), Edit::Rewrite(tail)) => {
                let from_end = tail.from + tail.moves.len() - index;
                let number = (game.steps().len() + 1).saturating_sub(from_end);
                let entry =
                    game.setup().sheet_entry(&tail.moves[index - tail.from].mv).unwrap_or_default();
                return refuse(format!(
                    "nothing changed, as shot {number} ({entry}) would be refused: {why}"
                ));
            }
            (Err(other), _) => return Err(other.into()),
        }
        let mut lines = vec![
            format!("Now:   {}", game.headline().score),
            format!("After: {}", mended.headline().score),
        ];
        let players = game.setup().brief(game.state()).players;
        let [old, new] = [game, &mended].map(|game| Summed::parts(game.timeline()));
        let changed = old
            .iter()
            .zip(&new)
            .filter(|(was, is)| was != is && old.len() > 1)
            .take(MOST_LISTED / 2);
        lines.extend(changed.flat_map(|(was, is)| {
            [
                format!("Now:   {}", part_line(&players, was)),
                format!("After: {}", part_line(&players, is)),
            ]
        }));
        lines.extend(G::handovers(game, &mended, kept).map(|visits| match visits.len() {
            0 => "No visit changes hands.".into(),
            count => {
                let more = if count > MOST_LISTED { ", …" } else { "." };
                format!(
                    "{} would change hands: {}{more}",
                    counted(count, "visit"),
                    joined(visits.iter().take(MOST_LISTED), ", ")
                )
            }
        }));
        Ok(Preview { edit, lines })
    }

    pub fn render(&self, area: Rect, buf: &mut Buffer, view: &View) {
        let width = usize::from(area.width).saturating_sub(4).min(66);
        let lines: Text = self.lines.iter().flat_map(|line| wrapped(line, width)).collect();
        let inside = Card::new("Make this correction?", view).render_as_dialog(
            width,
            lines.height(),
            area,
            buf,
        );
        Paragraph::new(lines).style(view.theme.strong).render(inside, buf);
    }
}
