//! Styles by role, from the 256-colour palette.
//!
//! A *surface* sets both colours. An *ink* sets the foreground, and is only ever laid on a surface.

use ratatui::style::{Color, Modifier, Style};

use crate::rules::choice::named_choices;
use crate::rules::snooker::ball::Ball;
use crate::rules::words::premium::Premium;

named_choices! {
    ThemeName { Dark = "dark", Light = "light", Mono = "mono" }
}

#[derive(Debug)]
pub struct Theme {
    pub page: Style,
    pub bar: Style,
    pub card: Style,
    /// The card of the player whose turn it is.
    pub active: Style,
    pub baize: Style,
    pub selected: Style,
    pub warning: Style,
    pub tile: Style,
    /// A blank, or something the set has no tile for.
    pub pale_tile: Style,
    pub cue_ball: Style,
    premiums: [Style; 4],
    balls: [Style; 7],

    pub strong: Style,
    pub muted: Style,
    pub accent: Style,
    pub border: Style,
    pub refusal: Style,
    /// Each player's half of a chart.
    pub sides: [Style; 2],
}

const fn surface(foreground: u8, background: u8) -> Style {
    Style::new().fg(Color::Indexed(foreground)).bg(Color::Indexed(background))
}

const fn ink(foreground: u8) -> Style {
    Style::new().fg(Color::Indexed(foreground))
}

const BLACK: u8 = 16;
const WHITE: u8 = 231;

const DARK: Theme = Theme {
    page: surface(254, 233),
    bar: surface(WHITE, 237),
    card: surface(254, 235),
    active: surface(WHITE, 22),
    baize: surface(WHITE, 22),
    selected: surface(BLACK, 220).bold(),
    warning: surface(WHITE, 124).bold(),
    tile: surface(BLACK, 223),
    pale_tile: surface(BLACK, 251),
    cue_ball: surface(BLACK, WHITE),
    premiums: [surface(BLACK, 153), surface(BLACK, 75), surface(BLACK, 218), surface(BLACK, 203)],
    balls: [
        surface(WHITE, 160),
        surface(BLACK, 226),
        surface(BLACK, 40),
        surface(WHITE, 130),
        surface(WHITE, 27),
        surface(BLACK, 218),
        surface(WHITE, BLACK),
    ],
    strong: ink(WHITE).bold(),
    muted: ink(247),
    accent: ink(220).bold(),
    border: ink(241),
    refusal: ink(217).bold(),
    sides: [ink(220), ink(117)],
};

const LIGHT: Theme = Theme {
    page: surface(BLACK, WHITE),
    bar: surface(WHITE, 22),
    card: surface(BLACK, 255),
    active: surface(BLACK, 194),
    selected: surface(WHITE, 22).bold(),
    tile: surface(BLACK, 222),
    strong: ink(BLACK).bold(),
    muted: ink(239),
    accent: ink(22).bold(),
    border: ink(244),
    refusal: ink(124).bold(),
    sides: [ink(22), ink(25)],
    ..DARK
};

/// No colour at all, for `NO_COLOR`: bold and reverse do the work.
const MONO: Theme = {
    let (plain, bold, reversed) = (Style::new(), Style::new().bold(), Style::new().reversed());
    Theme {
        page: plain,
        bar: reversed,
        card: plain,
        active: plain,
        baize: plain,
        selected: reversed.bold(),
        warning: reversed.bold(),
        tile: reversed,
        pale_tile: reversed,
        cue_ball: reversed,
        premiums: [reversed; 4],
        balls: [reversed; 7],
        strong: bold,
        muted: plain,
        accent: bold,
        border: plain,
        refusal: bold,
        sides: [plain; 2],
    }
};

impl ThemeName {
    pub fn theme(self) -> &'static Theme {
        match self {
            ThemeName::Dark => &DARK,
            ThemeName::Light => &LIGHT,
            ThemeName::Mono => &MONO,
        }
    }

    pub fn next(self) -> ThemeName {
        ThemeName::ALL[(self as usize + 1) % ThemeName::ALL.len()]
    }
}

impl Theme {
    pub fn ball(&self, ball: Ball) -> Style {
        self.balls[ball as usize].bold()
    }

    /// [`Theme::selected`] for a row of large letters, whose shapes reversing would spoil.
    pub fn marked_row(&self) -> Style {
        Style { add_modifier: Modifier::BOLD, ..self.selected }
    }

    pub fn premium(&self, premium: Premium) -> Style {
        self.premiums[premium as usize]
    }
}

/// The ink that draws in a surface's own colour, for the half cells along a shape's edge.
pub fn edge_of(surface: Style) -> Style {
    Style::new().fg(surface.bg.unwrap_or(Color::Reset))
}
