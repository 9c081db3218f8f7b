//! Tile sets in TOML: the fifteen that are embedded, and a user's own.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::LazyLock;

use serde::Deserialize;
use toml::Spanned;

use super::text::{MIB, Text};
use super::{FileError, toml_file};
use crate::rules::words::tile_set::TileSet;
use crate::rules::words::tile_spec::{Culprit, TileKind, TileSpec};
use crate::text::Mistake;

macro_rules! embed {
    ($($name:literal),+) => { &[$(($name, include_str!(concat!("../../assets/tiles/", $name, ".toml")))),+] };
}

/// By name. The first is the default.
pub const BUILT_IN: &[(&str, &str)] = embed!(
    "english",
    "armenian",
    "catalan",
    "dutch",
    "french",
    "german",
    "greek",
    "italian",
    "polish",
    "portuguese",
    "romanian",
    "russian",
    "spanish",
    "turkish",
    "welsh"
);

/// What a user means by `--tiles`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TileSource {
    BuiltIn { name: &'static str, toml: &'static str },
    File(PathBuf),
}

impl Default for TileSource {
    fn default() -> TileSource {
        TileSource::BuiltIn { name: BUILT_IN[0].0, toml: BUILT_IN[0].1 }
    }
}

impl FromStr for TileSource {
    type Err = Mistake;

    fn from_str(text: &str) -> Result<TileSource, Mistake> {
        if let Some(&(name, toml)) =
            BUILT_IN.iter().find(|(name, _)| name.eq_ignore_ascii_case(text))
        {
            Ok(TileSource::BuiltIn { name, toml })
        } else if text == "-" || text.contains(['.', '/', '\\']) || Path::new(text).exists() {
            Ok(TileSource::File(text.into()))
        } else {
            Err(Mistake(format!("choose a TOML file, or one of {}", names().join(", "))))
        }
    }
}

/// The English tiles.
pub fn english() -> &'static TileSet {
    static ENGLISH: LazyLock<TileSet> = LazyLock::new(|| {
        TileSource::default().load().expect("a test loads every embedded tile set")
    });
    &ENGLISH
}

pub fn names() -> Vec<&'static str> {
    BUILT_IN.iter().map(|(name, _)| *name).collect()
}

impl TileSource {
    pub fn load(&self) -> Result<TileSet, FileError> {
        match self {
            TileSource::BuiltIn { name, toml } => parse(&Text::new(name, toml)),
            TileSource::File(path) => parse(&Text::read(path, MIB, "a tile set")?),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TileFile {
    name: Spanned<String>,
    language: Option<String>,
    #[serde(default)]
    blanks: u8,
    #[serde(default)]
    drop_accents: bool,
    tiles: Spanned<Vec<Spanned<TileRow>>>,
    #[serde(default)]
    read_as: BTreeMap<String, Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TileRow {
    letter: String,
    points: u32,
    count: Option<u8>,
}

pub fn parse(text: &Text) -> Result<TileSet, FileError> {
    let (text, file): (_, TileFile) = toml_file::parse(text)?;
    let kind = |row: &Spanned<TileRow>| {
        let TileRow { letter, points, count } = row.get_ref();
        TileKind { letter: letter.clone(), points: *points, count: *count }
    };
    let spec = TileSpec {
        name: toml_file::value(&text, &file.name)?,
        language: file.language,
        blanks: file.blanks,
        drop_accents: file.drop_accents,
        tiles: file.tiles.get_ref().iter().map(kind).collect(),
        read_as: file
            .read_as
            .iter()
            .map(|(from, to)| (from.clone(), to.get_ref().clone()))
            .collect(),
    };
    TileSet::new(spec).map_err(|error| {
        let span = match &error.culprit {
            Culprit::Tiles => file.tiles.span(),
            Culprit::Tile(index) => file.tiles.get_ref()[*index].span(),
            Culprit::Rule(from) => file.read_as[from].span(),
        };
        text.fault_at(span.start, error)
    })
}
