//! Messages in and out.
//!
//! lsp-server's own reader stops for good at the first malformed message, and allocates whatever
//! length it is told. This one answers with an error and reads on.

use std::io::{BufRead, Read, Write};
use std::sync::{Arc, Mutex, PoisonError};

use lsp_server::{ErrorCode, Message, Notification, RequestId, Response, ResponseError};
use lsp_types::notification::{self, LogMessage, ShowMessage};
use lsp_types::{LogMessageParams, MessageType, ShowMessageParams};
use serde_json::{Value, json};

use super::{Reply, error, uri};

/// Several times the largest file that the plugin reads.
const MOST_BYTES: u64 = 64 << 20;
const LENGTH_HEADER: &[u8] = b"content-length:";

/// What is wrong with a message, and its id if that can be told.
pub struct Malformed(Value, Box<ResponseError>);

impl Malformed {
    fn new(id: Value, error: ResponseError) -> Malformed {
        Malformed(id, Box::new(error))
    }
}

/// Reads the editor's messages, until the input ends.
pub struct Inbox<R>(R);

/// The length in a `Content-Length` line, or `Some(None)` if it is unusable. The header may follow
/// the remains of a broken message on its line.
fn length_in(line: &[u8]) -> Option<Option<u64>> {
    let at = memchr::memmem::rfind(&line.to_ascii_lowercase(), LENGTH_HEADER)?;
    let digits = String::from_utf8_lossy(&line[at + LENGTH_HEADER.len()..]);
    Some(digits.trim().parse().ok().filter(|length| *length <= MOST_BYTES))
}

fn decode(body: &[u8]) -> Result<Message, Malformed> {
    let mut value: Value = serde_json::from_slice(body).map_err(|why| {
        Malformed::new(Value::Null, error(ErrorCode::ParseError, why.to_string()))
    })?;
    uri::escape_all(&mut value);
    let id = value.get("id").cloned().unwrap_or_default();
    match serde_json::from_value(value) {
        // A request whose id is no string or small integer would pass for a notification.
        Ok(message) if id.is_null() || !matches!(message, Message::Notification(_)) => Ok(message),
        _ => {
            Err(Malformed::new(id, error(ErrorCode::InvalidRequest, "this is no JSON-RPC message")))
        }
    }
}

impl<R: BufRead> Inbox<R> {
    pub fn new(input: R) -> Inbox<R> {
        Inbox(input)
    }
}

impl<R: BufRead> Iterator for Inbox<R> {
    type Item = Result<Message, Malformed>;

    fn next(&mut self) -> Option<Self::Item> {
        let (mut length, mut has_headers) = (None, false);
        loop {
            let mut line = Vec::new();
            if (&mut self.0).take(MOST_BYTES).read_until(b'\n', &mut line).ok()? == 0 {
                return None;
            }
            if !line.trim_ascii().is_empty() {
                has_headers = true;
                length = length_in(&line).unwrap_or(length);
            } else if has_headers {
                break;
            }
        }
        let Some(length) = length else {
            let why = format!("a message needs a Content-Length of at most {MOST_BYTES}");
            return Some(Err(Malformed::new(Value::Null, error(ErrorCode::ParseError, why))));
        };
        let mut body = Vec::new();
        (&mut self.0).take(length).read_to_end(&mut body).ok()?;
        Some(decode(&body))
    }
}

/// Sends messages to the editor from any thread. A failed write is dropped: an editor that has gone
/// also closes the input, which ends the run.
#[derive(Clone)]
pub struct Outbox(Arc<Mutex<dyn Write + Send>>);

impl Outbox {
    pub fn new(output: impl Write + Send + 'static) -> Outbox {
        Outbox(Arc::new(Mutex::new(output)))
    }

    pub fn send(&self, message: impl Into<Message>) {
        let mut output = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let _ = message.into().write(&mut &mut *output);
    }

    pub fn reply(&self, id: RequestId, response_result: Reply) {
        self.send(Response { id, response_result });
    }

    /// Answers a malformed message. lsp-server's `Response` cannot have the null id that this may
    /// need.
    pub fn reject(&self, Malformed(id, error): Malformed) {
        let body = json!({"jsonrpc": "2.0", "id": id, "error": error}).to_string();
        let mut output = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let _ = write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())
            .and_then(|()| output.flush());
    }

    pub fn notify<N: notification::Notification>(&self, params: N::Params) {
        self.send(Notification::new(N::METHOD.to_owned(), params));
    }

    pub fn show(&self, typ: MessageType, message: String) {
        self.notify::<ShowMessage>(ShowMessageParams { typ, message });
    }

    pub fn log(&self, typ: MessageType, message: String) {
        self.notify::<LogMessage>(LogMessageParams { typ, message });
    }
}
