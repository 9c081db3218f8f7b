//! A routine's table drawn to scale, with baulk at the left.

use ratatui::prelude::*;
use ratatui::widgets::canvas::{Canvas, Context, Line as Segment};
use ratatui::widgets::{Block, BorderType, Paragraph, Wrap};

use super::middle;
use crate::rules::snooker::diagram::{BAULK_LINE, D_RADIUS, LENGTH, Place, WIDTH};
use crate::rules::snooker::routine::Routine;
use crate::text::columns::wrapped;
use crate::text::practice::aim;
use crate::ui::theme::Theme;
use crate::ui::widgets::area::cut_bottom;

/// How many straight pieces make the D.
const D_PIECES: u8 = 16;

pub struct TableDiagram<'a> {
    pub routine: &'a Routine,
    pub theme: &'a Theme,
}

impl TableDiagram<'_> {
    /// The largest table that fits, cushions included. A cell is twice as tall as it is wide, and an
    /// odd number of rows keeps the centre line on one.
    pub fn size_in(area: Rect) -> (u16, u16) {
        let rows = area.height.saturating_sub(2).min(area.width.saturating_sub(3) / 4);
        let rows = rows.saturating_sub(1) | 1;
        (rows * 4 + 3, rows + 2)
    }
}

impl Widget for TableDiagram<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (width, height) = TableDiagram::size_in(area);
        let table = middle(area, width, height);
        let cushions = Block::bordered().border_type(BorderType::Thick).style(self.theme.baize);
        let bed = cushions.inner(table);
        if bed.height < 3 {
            return;
        }
        cushions.render(table, buf);
        let diagram = self.routine.diagram();
        let ink = self.theme.baize.fg.unwrap_or_default();
        Canvas::default()
            .background_color(self.theme.baize.bg.unwrap_or_default())
            .x_bounds([0.0, LENGTH])
            .y_bounds([-WIDTH / 2.0, WIDTH / 2.0])
            .paint(|context| {
                let baulk = |across| Place { along: BAULK_LINE, across };
                join(context, &[baulk(-WIDTH / 2.0), baulk(WIDTH / 2.0)], ink);
                let round_the_d = |piece: u8| {
                    let (sin, cos) =
                        (std::f64::consts::PI * f64::from(piece) / f64::from(D_PIECES)).sin_cos();
                    Place { along: BAULK_LINE - D_RADIUS * sin, across: D_RADIUS * cos }
                };
                join(context, &(0..=D_PIECES).map(round_the_d).collect::<Vec<_>>(), ink);
                join(context, &diagram.path, ink);
            })
            .render(bed, buf);
        for x in [table.left(), table.left() + table.width / 2, table.right() - 1] {
            buf[(x, table.top())].set_char('O');
            buf[(x, table.bottom() - 1)].set_char('O');
        }
        let cell_of = |place: Place| {
            let part = |share: f64, cells: u16| ((share * f64::from(cells)) as u16).min(cells - 1);
            (
                bed.x + part(place.along / LENGTH, bed.width),
                bed.y + part(place.across / WIDTH + 0.5, bed.height),
            )
        };
        for &(ball, place) in &diagram.balls {
            buf[cell_of(place)]
                .set_symbol(&ball.value().to_string())
                .set_style(self.theme.ball(ball));
        }
        if let Some(place) = diagram.cue {
            buf[cell_of(place)].set_char('o').set_style(self.theme.cue_ball);
        }
    }
}

fn join(context: &mut Context, places: &[Place], ink: Color) {
    for pair in places.windows(2) {
        context.draw(&Segment::new(
            pair[0].along,
            -pair[0].across,
            pair[1].along,
            -pair[1].across,
            ink,
        ));
    }
}

/// The diagram, over the words that say how to set it up.
pub struct RoutineCard<'a> {
    pub routine: &'a Routine,
    pub theme: &'a Theme,
}

impl Widget for RoutineCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let RoutineCard { routine, theme } = self;
        let words =
            format!("{} {}", routine.about, aim(routine).map(|aim| aim + ".").unwrap_or_default());
        let rows =
            (wrapped(&words, area.width.into()).len() as u16).min(area.height.saturating_sub(7));
        let (_, table_rows) = TableDiagram::size_in(Rect { height: area.height - rows, ..area });
        let whole = middle(area, area.width, table_rows + rows);
        let [table, about] = cut_bottom(whole, rows);
        TableDiagram { routine, theme }.render(table, buf);
        Paragraph::new(words).wrap(Wrap { trim: true }).centered().render(about, buf);
    }
}
