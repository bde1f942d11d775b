//! The list of commands in `--help`, grouped by job. clap by itself has one heading for them all.

use clap::Command;

/// Every command, with those that most people need first.
const GROUPS: [(&str, &[&str]); 6] = [
    ("Start here", &["lint", "explain", "items", "undo"]),
    ("See what players get", &["loot", "drops", "services", "guide", "recovery"]),
    ("Make and review changes", &["diff", "new", "rename", "migrate"]),
    ("Price an upgrade", &["odds", "plan", "simulate"]),
    ("Scrap and repair", &["scrap", "repair"]),
    ("Set up an editor or shell", &["lsp", "schema", "completions", "man"]),
];

/// Gives the program a help page that lists its commands in groups.
pub fn with_groups(program: Command) -> Command {
    let (header, literal) =
        (*program.get_styles().get_header(), *program.get_styles().get_literal());
    let width = program.get_subcommands().map(|command| command.get_name().len()).max();
    let width = width.unwrap_or(0);
    let mut page = "{about-with-newline}\n{usage-heading} {usage}\n\n".to_owned();
    for (title, names) in GROUPS {
        page += &format!("{header}{title}:{header:#}\n");
        for name in names {
            let about = program.find_subcommand(name).and_then(Command::get_about);
            let about = about.map(ToString::to_string).unwrap_or_default();
            page += &format!("  {literal}{name:width$}{literal:#}  {about}\n");
        }
        page.push('\n');
    }
    page += &format!("{header}Options:{header:#}\n{{options}}{{after-help}}");
    program.help_template(page)
}
