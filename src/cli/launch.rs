//! Starting the program without a shell: by a double-click, or by dropping a folder on it.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use clap::CommandFactory;

use super::Cli;
use super::console::variable;
use crate::files::{Files, spelling};

/// With `lint` in front if the first argument is a path and no command, as it is after a drop.
pub fn with_command(files: &dyn Files, mut arguments: Vec<OsString>) -> Vec<OsString> {
    let is_command = |word: &OsString| {
        word == "help"
            || word.as_encoded_bytes().starts_with(b"-")
            || Cli::command().find_subcommand(word).is_some()
    };
    let is_path = |word: &OsString| files.exists(&spelling::retyped(files, Path::new(word)));
    if arguments.get(1).is_some_and(|word| !word.is_empty() && is_path(word) && !is_command(word)) {
        arguments.insert(1, "lint".into());
    }
    arguments
}

/// Each shell leaves a trace among the variables, and a file manager does not. PowerShell's is the
/// user's own folder among those for modules.
fn has_shell(variable: impl Fn(&str) -> Option<String>) -> bool {
    let has_own_modules =
        |(modules, home): (String, String)| modules.to_lowercase().contains(&home.to_lowercase());
    ["PROMPT", "SHELL", "MSYSTEM", "CI"].into_iter().any(|name| variable(name).is_some())
        || variable("PSModulePath").zip(variable("USERPROFILE")).is_some_and(has_own_modules)
}

/// Whether Windows opened a window for this run alone, and closes it at the end.
pub fn has_own_window() -> bool {
    cfg!(windows) && io::stdin().is_terminal() && io::stdout().is_terminal() && !has_shell(variable)
}

pub fn wait_for_reader(was_given_a_path: bool) {
    let hint = "To check a server, drag its EliteMobs folder onto this program.\n";
    let _ = write!(
        io::stderr(),
        "\n{}Press Enter to close this window. ",
        if was_given_a_path { "" } else { hint }
    );
    let _ = io::stdin().read_line(&mut String::new());
}

#[cfg(test)]
mod tests {
    use super::has_shell;

    #[test]
    fn explorer_is_told_from_the_shells() {
        let machine = r"C:\Program Files\WindowsPowerShell\Modules";
        let powershell = format!(r"C:\Users\Ana\Documents\WindowsPowerShell\Modules;{machine}");
        let started_with = |modules: &str, other: &str| {
            has_shell(|name| match name {
                "USERPROFILE" => Some(r"C:\Users\Ana".to_owned()),
                "PSModulePath" => Some(modules.to_owned()),
                _ => (name == other).then(|| "set".to_owned()),
            })
        };
        assert!(!started_with(machine, ""));
        assert!(started_with(machine, "PROMPT") && started_with(&powershell, ""));
    }
}
