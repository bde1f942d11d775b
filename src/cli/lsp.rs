//! `em-items lsp`.

use super::Outcome;
use super::session::Session;

#[derive(clap::Args)]
#[command(hide = true)]
pub struct Args {}

pub fn run(_: &Session, _: &Args) -> Outcome {
    Err("this command does not exist yet".into())
}
