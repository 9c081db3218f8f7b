use std::fmt::Write;
use std::{env, fs};

use wordbreak::internals::ui::all_groups;

#[test]
fn the_page_of_keys_is_the_table_of_bindings() {
    let mut page = "# Keys\n\n<!-- Written from src/ui/keys.rs by `UPDATE_DOCS=1 cargo test`. -->\n\n\
                    The footer shows the keys that work now. A refused key says why, and changes nothing.\n\n\
        A click does what a key does: on the footer, a menu, a field, a row, a ball that is on or a tile. The wheel\n\
        scrolls. `--no-mouse` leaves the mouse to the terminal, for selecting text.\n"
        .to_owned();
    for group in all_groups() {
        write!(page, "\n## {}\n\n| Key | Does |\n|---|---|\n", group.title).unwrap();
        for (keys, help) in group.rows {
            writeln!(page, "| `{}` | {help} |", keys.replace(" or ", "` or `")).unwrap();
        }
    }
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write("docs/keys.md", &page).unwrap();
    }
    assert_eq!(
        fs::read_to_string("docs/keys.md").unwrap().replace("\r\n", "\n"),
        page,
        "run UPDATE_DOCS=1 cargo test"
    );
}
