//! The manual's examples. In a `console` block each `$` command runs in a shell, and must print
//! what follows it. In an `sh` block each `wordbreak` line must be a call that the program takes.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::Folder;

fn shell(script: &str, folder: &Folder) -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_wordbreak")).parent().unwrap();
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &format!("{{\n{script}\n}} 2>&1")])
        .current_dir(folder.path())
        .env("WORDBREAK_HOME", folder.path());
    let output = shell
        .env("PATH", format!("{}:{}", programs.display(), env::var("PATH").unwrap()))
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_examples_in_the_manual_do_what_it_says() {
    let pages = fs::read_dir("docs")
        .unwrap()
        .map(|page| page.unwrap().path())
        .filter(|page| page.extension() == Some("md".as_ref()));
    let mut examples = 0;
    for page in pages.chain(["README.md".into()]) {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), Folder::new());
        std::os::unix::fs::symlink(
            fs::canonicalize("assets").unwrap(),
            folder.path().join("assets"),
        )
        .unwrap();
        for block in text.split("```").skip(1).step_by(2) {
            for example in block
                .strip_prefix("console")
                .into_iter()
                .flat_map(|block| block.trim_end().split("\n$ ").skip(1))
            {
                let (script, printed): (Vec<_>, Vec<_>) = example
                    .lines()
                    .enumerate()
                    .partition(|(row, line)| *row == 0 || line.starts_with("> "));
                let script: Vec<_> =
                    script.iter().map(|(_, line)| line.trim_start_matches("> ")).collect();
                let printed: String = printed.iter().map(|(_, line)| format!("{line}\n")).collect();
                assert_eq!(
                    shell(&script.join("\n"), &folder),
                    printed,
                    "{}: {example}",
                    page.display()
                );
                examples += 1;
            }
            for call in block
                .strip_prefix("sh\n")
                .into_iter()
                .flat_map(str::lines)
                .filter(|line| line.starts_with("wordbreak"))
            {
                let printed = shell(call, &folder);
                let got_to_work = [
                    "needs a full terminal",
                    "no unfinished game",
                    "no saved game",
                    "No saved games",
                ];
                assert!(
                    printed.is_empty() || got_to_work.iter().any(|sign| printed.contains(sign)),
                    "{}: {call}: {printed}",
                    page.display()
                );
                examples += 1;
            }
        }
    }
    assert!(examples >= 20, "only {examples} examples were found");
}
