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
