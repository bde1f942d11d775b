//! Standard output and standard error.

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};

use super::Outcome;
use crate::lint::Severity;
use crate::report::Terminal;

pub struct Console {
    pub out: Terminal,
    pub err: Terminal,
    /// What was printed, where it is for a file.
    kept: Option<RefCell<String>>,
}

pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

pub fn is_in_github_actions() -> bool {
    variable("GITHUB_ACTIONS").is_some_and(|value| value == "true")
}

fn shows_unicode(is_terminal: bool) -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    // PowerShell decodes a pipe in an old code page.
    if cfg!(windows) && locale.is_none() {
        return is_terminal;
    }
    variable("TERM").as_deref() != Some("dumb")
        && locale.is_none_or(|locale| locale.to_lowercase().contains("utf"))
}

/// GitHub runs any log line that looks like one of its commands, and users' text can start a line.
fn defused(text: &str) -> String {
    let line = |line: &str| {
        if line.trim_start().starts_with("::") {
            line.replacen("::", "\\::", 1)
        } else {
            line.to_owned()
        }
    };
    text.split_inclusive('\n').map(line).collect::<String>().replace("##[", "#\\u0023[")
}

fn write(
    stream: impl anstream::stream::RawStream + anstream::stream::AsLockedWrite,
    text: &str,
    colour: bool,
) -> io::Result<()> {
    // Without colour the text has no escape codes, so nothing needs stripping.
    let mut stream =
        AutoStream::new(stream, if colour { ColorChoice::Always } else { ColorChoice::AlwaysAnsi });
    stream.write_all(text.as_bytes())?;
    stream.flush()
}

impl Console {
    pub fn new(colour: clap::ColorChoice, ascii: bool, is_for_file: bool) -> Console {
        const WIDTHS: (usize, usize) = (40, 120);
        let terminal = |is_terminal: bool, automatic: ColorChoice| {
            let measured = || terminal_size::terminal_size().map(|(width, _)| usize::from(width.0));
            Terminal {
                width: is_terminal
                    .then(measured)
                    .flatten()
                    .map_or(80, |width| width.clamp(WIDTHS.0, WIDTHS.1)),
                unicode: !ascii && shows_unicode(is_terminal),
                colour: match colour {
                    clap::ColorChoice::Auto => automatic != ColorChoice::Never,
                    choice => choice == clap::ColorChoice::Always,
                },
            }
        };
        Console {
            out: match is_for_file {
                true => terminal(false, ColorChoice::Never),
                false => terminal(io::stdout().is_terminal(), AutoStream::choice(&io::stdout())),
            },
            kept: is_for_file.then(RefCell::default),
            err: terminal(io::stderr().is_terminal(), AutoStream::choice(&io::stderr())),
        }
    }

    pub fn print(&self, text: &str) -> Outcome<()> {
        if is_in_github_actions() {
            self.print_commands(&defused(text))
        } else {
            self.print_commands(text)
        }
    }

    /// Prints text that may hold workflow commands. A closed pipe is no failure.
    pub fn print_commands(&self, text: &str) -> Outcome<()> {
        if let Some(kept) = &self.kept {
            kept.borrow_mut().push_str(text);
            return Ok(());
        }
        match write(io::stdout(), text, self.out.colour) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(format!("cannot write the output: {error}").into())
            }
            _ => Ok(()),
        }
    }

    /// Writes to standard error. If that fails, there is nowhere left to say so.
    pub fn tell(&self, text: &str) {
        let _ = write(
            io::stderr(),
            &if is_in_github_actions() { defused(text) } else { text.to_owned() },
            self.err.colour,
        );
    }

    /// Tells a sentence, wrapped.
    pub fn say(&self, sentence: &str) {
        self.tell(&self.err.wrapped(sentence, "", ""));
    }

    pub fn take_kept(&self) -> String {
        self.kept.as_ref().map(RefCell::take).unwrap_or_default()
    }

    pub fn complain(&self, severity: Severity, message: &str) {
        self.tell(&self.err.message(severity, message));
    }
}
