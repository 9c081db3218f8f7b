//! Imports run one way, the rules touch nothing, and none of their files imports another in a circle.
//!
//! The sources are parsed, and what is allowed is listed, so no way of writing a path gets past.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, Token, UseTree};

const LAYERS: [&str; 7] = ["rules", "text", "files", "store", "ui", "runtime", "cli"];
/// The parts of `std` that reach outside the program.
const IMPURE: &str = "env fs io net os process thread time *";
const RULES_CRATES: &str = "std rand unicode_normalization unicode_segmentation";
/// What in those crates does not depend on the system's randomness.
const SEEDED: &str = "RngExt SeedableRng seq rngs::ChaCha8Rng";

type Segments = Vec<String>;

#[derive(Default)]
struct Paths(Vec<Segments>);

impl Paths {
    fn add_use(&mut self, mut prefix: Segments, tree: &UseTree) {
        let last = match tree {
            UseTree::Path(path) => {
                prefix.push(path.ident.to_string());
                return self.add_use(prefix, &path.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(prefix.clone(), tree));
            }
            UseTree::Name(name) => name.ident.to_string(),
            UseTree::Rename(rename) => rename.ident.to_string(),
            UseTree::Glob(_) => "*".into(),
        };
        self.0.push([prefix, vec![last]].concat());
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(vec![], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
    }
}

/// Every path that a file names. Those within the crate start at `crate`.
fn paths_in(source: &str, module: &[String]) -> Vec<Segments> {
    let mut paths = Paths::default();
    paths.visit_file(&syn::parse_file(source).unwrap());
    let resolve = |path: Segments| {
        let ups = path.iter().take_while(|&segment| segment == "super").count();
        match (path[0].as_str(), ups) {
            ("self", _) if path.len() > 1 => [module, &path[1..]].concat(),
            (_, 1..) => [&module[..module.len() - ups], &path[ups..]].concat(),
            _ => path,
        }
    };
    paths.0.into_iter().map(resolve).collect()
}

fn modules(folder: &Path, module: &[String], found: &mut BTreeMap<Segments, Vec<Segments>>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let inner = if name == "mod" { module.to_vec() } else { [module, &[name]].concat() };
        if path.is_dir() {
            modules(&path, &inner, found);
        } else if path.extension() == Some("rs".as_ref()) {
            found.insert(inner.clone(), paths_in(&std::fs::read_to_string(path).unwrap(), &inner));
        }
    }
}

fn layer(name: &str) -> BTreeMap<Segments, Vec<Segments>> {
    let mut found = BTreeMap::new();
    modules(&Path::new("src").join(name), &["crate".into(), name.into()], &mut found);
    found
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

fn reaches_outside(path: &[String]) -> bool {
    match &path.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["std", part, ..] => is_among(part, IMPURE),
        ["rand", ..] => !SEEDED.split(' ').any(|seeded| path[1..].join("::").starts_with(seeded)),
        ["crossterm" | "rusqlite" | "tempfile", ..]
        | ["jiff", "Zoned" | "Timestamp" | "tz", ..] => true,
        [only] => is_among(only, "std print println eprint eprintln dbg"),
        _ => false,
    }
}

#[test]
fn imports_run_one_way() {
    for (depth, name) in LAYERS.iter().enumerate() {
        for (module, paths) in layer(name) {
            for path in paths.iter().filter(|path| path[0] == "crate" && path.len() > 1) {
                assert!(LAYERS[..=depth].contains(&path[1].as_str()), "{module:?} names {path:?}");
            }
        }
    }
}

#[test]
fn the_rules_the_wording_and_the_screens_touch_nothing() {
    for (module, paths) in ["rules", "text", "ui"].into_iter().flat_map(layer) {
        assert_eq!(paths.iter().find(|path| reaches_outside(path)), None, "in {module:?}");
    }
    let manifest: toml::Table = include_str!("../../Cargo.toml").parse().unwrap();
    let crates =
        manifest["dependencies"].as_table().unwrap().keys().map(|name| name.replace('-', "_"));
    let barred: Vec<String> = crates.filter(|name| !is_among(name, RULES_CRATES)).collect();
    for (module, paths) in layer("rules") {
        assert_eq!(paths.iter().find(|path| barred.contains(&path[0])), None, "in {module:?}");
    }
}

#[test]
fn that_check_sees_through_any_way_of_writing_a_path() {
    for source in [
        "use std::{fmt, fs};",
        "use std::{time::{Instant as Now}};",
        "use std as outside;",
        "use std::*;",
        "fn f() -> Vec<u8> { vec![::std::process::id() as u8] }",
        "fn f() { rand::random::<u8>(); }",
    ] {
        assert!(paths_in(source, &[]).iter().any(|path| reaches_outside(path)), "{source}");
    }
}

#[test]
fn no_files_of_the_rules_import_each_other_in_a_circle() {
    let files = layer("rules");
    let file_of = |path: &Segments| {
        files.keys().filter(|file| path.starts_with(file)).max_by_key(|file| file.len())
    };
    let imports_of =
        |(file, paths): (&'_ Segments, &'_ Vec<Segments>)| -> (Segments, BTreeSet<Segments>) {
            (
                file.clone(),
                paths.iter().filter_map(file_of).filter(|&other| other != file).cloned().collect(),
            )
        };
    let mut left: BTreeMap<_, _> = files.iter().map(imports_of).collect();
    while let Some(leaf) =
        left.iter().find(|(_, imports)| imports.iter().all(|file| !left.contains_key(file)))
    {
        let leaf = leaf.0.clone();
        left.remove(&leaf);
    }
    assert!(left.is_empty(), "a circle runs through {:?}", left.keys());
}
