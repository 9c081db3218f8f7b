//! The class table, the CSV and the progress bar.

use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::class::{Class, RIGHT_C, printed};

#[test]
fn the_table_says_which_mistakes_the_class_shares() {
    let names = ["crashes-on-q", "high-q", "low-q", "no-capitals", "plain", "silent"];
    let class = Class::of_one_program("words.c", names);
    class.hand_in("zak/notes.txt", "");
    let expected = r#"Program         Verdict  Passed  Input  Expected  Got      Case
./crashes-on-q  crash     72/75  Q      10        aborted  capital Q
./high-q        wrong     70/75  q      10        11       small q
./low-q         wrong     70/75  q      10        9        small q
./no-capitals   wrong     45/75  A      1         0        capital A
./plain         pass      75/75
./silent        wrong      0/75  a      1         nothing  small a
./zak           build      0/75

Stopped early:
  ./zak: no executable, or .c, .cpp or .py source

Shared mistakes:
  2 programs, wrong on "small q": ./high-q, ./low-q

1 of 7 programs passed.
"#;
    assert_eq!(printed(&mut class.check("score . --timeout 60")), expected);
}

#[test]
fn a_shared_mistake_is_found_behind_a_smaller_one() {
    let no_capitals = RIGHT_C.replace("isalpha", "islower");
    let class = Class::new();
    class.hand_in("ann.c", &no_capitals).hand_in("bo.c", &no_capitals.replace("4,10}", "4,9}"));
    let table = printed(&mut class.check("score ann.c bo.c --timeout 60"));
    assert!(table.contains("2 programs, wrong on \"capital A\": ann.c, bo.c\n"), "{table}");
}

#[test]
fn output_and_file_names_stay_text() {
    let class = Class::new();
    let shouts = r#"#include <stdio.h>
        int main(void) { return fputs("=HYPERLINK()\033]0;x\a\302\233\342\200\256\377", stderr), 1; }"#;
    class.hand_in("=1+1\u{1b}[2J\n\u{202e}.c", shouts).hand_in("@\u{1b}[2J.txt", "");
    for format in ["", " --json", " --csv"] {
        let mut check = class.check(&format!("snooker1 --timeout 60{format}"));
        let files = class.path("class").read_dir().unwrap().map(|file| file.unwrap().file_name());
        let output = check.args(files).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(text.contains("=1+1\u{fffd}[2J\u{fffd}\u{fffd}.c"), "{text:?}");
        assert!(!text.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']), "{text:?}");
        let guarded = ["\n'=1+1", "\n'@", ",'=HYPERLINK"].iter().all(|cell| text.contains(cell));
        assert_eq!(guarded, format == " --csv", "{text:?}");
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    let class = Class::new();
    class.hand_in("ann/notes.txt", "");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = class.check("score .").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(1), &b""[..]));
}

#[test]
fn a_terminal_shows_a_progress_bar_and_then_only_the_table() {
    let class = Class::of_one_program("words.c", ["plain"]);
    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut check = CommandBuilder::new(env!("CARGO_BIN_EXE_wordbreak"));
    check.args(["check", "score", "plain", "--timeout", "60"]);
    check.cwd(class.path("class"));
    check.env("TERM", "xterm");
    let mut checker = terminal.slave.spawn_command(check).unwrap();
    drop(terminal.slave);
    let mut drawn = String::new();
    terminal.master.try_clone_reader().unwrap().read_to_string(&mut drawn).unwrap();
    assert!(checker.wait().unwrap().success());
    assert!(drawn.contains("░ 0/75"), "{drawn:?}");
    let mut screen = vt100::Parser::default();
    screen.process(drawn.as_bytes());
    let table = "Program  Verdict  Passed\nplain    pass      75/75\n\n1 of 1 program passed.";
    assert_eq!(screen.screen().contents().trim_end(), table);
}
