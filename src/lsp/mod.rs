//! The editor protocol, and nothing about the plugin.
//!
//! One thread reads messages, keeps the open documents and answers completion from the last load.
//! A second one loads folders, and answers in their order the requests that need a current load.

mod actions;
mod client;
mod completion;
mod diagnostics;
mod documents;
mod front;
mod navigation;
mod renaming;
pub(crate) mod transport;
mod uri;
mod watch;
mod worker;
mod workspace;

use std::io::{BufRead, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

use lsp_server::{ErrorCode, ResponseError};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::project::Choices;

/// How a session ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Orderly,
    /// The protocol wants exit code 1 for `exit` without `shutdown`.
    WithoutShutdown,
}

/// Serves one editor until it says `exit` or closes the input.
pub fn serve(
    input: impl BufRead,
    output: impl Write + Send + 'static,
    choices: &Choices,
) -> Ending {
    front::run(transport::Inbox::new(input), &transport::Outbox::new(output), choices)
}

type Reply<T = Value> = Result<T, ResponseError>;

fn error(code: ErrorCode, message: impl Into<String>) -> ResponseError {
    ResponseError { code: code as i32, message: message.into(), data: None }
}

fn parse<P: DeserializeOwned>(params: Value) -> Reply<P> {
    serde_json::from_value(params).map_err(|why| error(ErrorCode::InvalidParams, why.to_string()))
}

/// Parses the parameters, runs the handler and serialises its result. A panic becomes an error, so
/// that one bug does not cost the editor its server.
fn handle<P: DeserializeOwned, R: Serialize>(
    params: Value,
    handler: impl FnOnce(P) -> Reply<R>,
) -> Reply {
    let params = parse(params)?;
    let result = catch_unwind(AssertUnwindSafe(|| handler(params))).unwrap_or_else(|_| {
        Err(error(ErrorCode::InternalError, "em-items has a bug; its log says where"))
    })?;
    serde_json::to_value(result).map_err(|why| error(ErrorCode::InternalError, why.to_string()))
}
