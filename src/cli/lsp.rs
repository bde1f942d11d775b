//! `em-items lsp`.

use std::io::{self, IsTerminal};

use super::session::Session;
use super::{Exit, Outcome};
use crate::lsp::{self, Ending};

#[derive(clap::Args)]
#[command(
    about = "Check files while you type: a language server for editors",
    after_help = "\
An editor starts this, and talks to it on standard input and output.

Example:
  em-items lsp"
)]
pub struct Args {
    /// Changes nothing; some editors pass it to every server
    #[arg(long, hide = true)]
    stdio: bool,
}

pub fn run(session: &Session, _: &Args) -> Outcome {
    if io::stdin().is_terminal() {
        let hint = "This command waits for an editor. Press Ctrl+C to end it; `em-items lint` checks files here.";
        session.console.tell(&session.console.err.wrapped(hint, "", ""));
    }
    let ending = lsp::serve(io::stdin().lock(), io::stdout(), &session.choices);
    Ok(Exit::negative_if(ending == Ending::WithoutShutdown))
}
