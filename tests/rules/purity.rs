use std::fs;
use std::path::Path;

fn assert_names_none_of(path: &Path, forbidden: &[&str]) {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .for_each(|entry| assert_names_none_of(&entry.unwrap().path(), forbidden));
    }
    let source = fs::read_to_string(path).unwrap();
    for name in forbidden {
        assert!(!source.contains(name), "{} names {name}", path.display());
    }
}

#[test]
fn imports_run_one_way_and_the_rules_touch_nothing() {
    let outside = [
        "crossterm::",
        "rusqlite",
        "std::fs",
        "std::io",
        "std::env",
        "std::time",
        "rand::rng()",
        "jiff",
    ];
    let layers: [(&str, &[&str]); 7] = [
        ("rules", &outside),
        (
            "rules",
            &[
                "ratatui",
                "crate::files",
                "crate::store",
                "crate::ui",
                "crate::runtime",
                "crate::cli",
            ],
        ),
        ("ui", &outside),
        ("ui", &["crate::store", "crate::runtime", "crate::cli"]),
        ("files", &["crate::store", "crate::ui", "crate::runtime", "crate::cli"]),
        ("store", &["crate::files", "crate::ui", "crate::runtime", "crate::cli"]),
        ("runtime", &["crate::cli"]),
    ];
    for (layer, forbidden) in layers {
        assert_names_none_of(&Path::new("src").join(layer), forbidden);
    }
}
