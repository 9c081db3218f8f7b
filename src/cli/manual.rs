//! `completions` and `man`.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::Cli;

pub fn completions(shell: Shell, out: &mut impl Write) -> anyhow::Result<()> {
    // Gathered first, as the generator panics on a closed pipe.
    let mut script = vec![];
    clap_complete::generate(shell, &mut Cli::command(), "wordbreak", &mut script);
    Ok(out.write_all(&script)?)
}

/// One page, with a section for each command.
pub fn man(out: &mut impl Write) -> anyhow::Result<()> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    page.render_extra_section(out)?;
    for command in program.get_subcommands() {
        let (page, mut section) = (Man::new(command.clone()), vec![]);
        page.render_synopsis_section(&mut section)?;
        page.render_description_section(&mut section)?;
        page.render_options_section(&mut section)?;
        page.render_extra_section(&mut section)?;
        writeln!(out, ".SH \"WORDBREAK {}\"", command.get_name().to_uppercase())?;
        for line in String::from_utf8(section)?.lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    Ok(())
}

/// The commands as `--help` lists them.
const GROUPS: [(&str, &[&str]); 6] = [
    ("Word games", &["challenge", "duel", "rack", "daily"]),
    ("Snooker", &["snooker", "practice", "routines", "watch", "tally"]),
    ("Classroom", &["replay", "check", "judge"]),
    ("Words", &["score", "compare", "solve", "define"]),
    (
        "Saved games",
        &["resume", "history", "stats", "report", "export", "import", "rename", "delete"],
    ),
    ("About", &["completions", "man", "licences"]),
];

/// The command line, with its commands in groups, which clap cannot make by itself.
pub fn command() -> clap::Command {
    let command = Cli::command();
    let line = |name: &&str| {
        Some(format!("  {name:12} {}\n", command.find_subcommand(name)?.get_about()?))
    };
    let group = |(heading, names): &(&str, &[&str])| {
        format!("{heading}:\n{}\n", names.iter().filter_map(line).collect::<String>())
    };
    let groups: String = GROUPS.iter().map(group).collect();
    command.help_template(format!(
        "{{about}}\n\nUsage: {{usage}}\n\n{groups}Options:\n{{options}}{{after-help}}"
    ))
}
