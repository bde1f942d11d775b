//! The thread that reads the editor's messages. Nothing here waits for a load.

use std::io::BufRead;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use lsp_server::{ErrorCode, Message, Notification, Request};
use lsp_types::{
    DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams, MessageType,
};
use serde_json::Value;

use super::client::{self, Client};
use super::documents::{Document, Documents};
use super::transport::{Inbox, Outbox};
use super::worker::{self, Job, Shared};
use super::workspace::Workspace;
use super::{Ending, Reply, completion, error, handle, parse, uri};
use crate::project::Choices;

struct Front<'a> {
    outbox: &'a Outbox,
    shared: &'a Shared,
    jobs: Sender<Job>,
    client: Client,
    documents: Documents,
    is_shut_down: bool,
}

/// The parameters of `initialize`, once it is answered; or how the session ended before that.
fn initialize(inbox: &mut Inbox<impl BufRead>, outbox: &Outbox) -> Result<Value, Ending> {
    for message in inbox {
        match message {
            Ok(Message::Request(request)) if request.method == "initialize" => {
                outbox.reply(request.id, Ok(client::initialize_result()));
                return Ok(request.params);
            }
            Ok(Message::Request(request)) => {
                outbox.reply(
                    request.id,
                    Err(error(ErrorCode::ServerNotInitialized, "`initialize` comes first")),
                );
            }
            Ok(Message::Notification(note)) if note.method == "exit" => {
                return Err(Ending::WithoutShutdown);
            }
            Ok(_) => {}
            Err(malformed) => outbox.reject(malformed),
        }
    }
    Err(Ending::Orderly)
}

pub fn run(mut inbox: Inbox<impl BufRead>, outbox: &Outbox, choices: &Choices) -> Ending {
    let params = match initialize(&mut inbox, outbox) {
        Ok(params) => params,
        Err(ending) => return ending,
    };
    let (client, shared) = (Client::from(&params), &Shared::default());
    let (jobs, waiting) = mpsc::channel();
    let front = Front {
        outbox,
        shared,
        jobs,
        client,
        documents: Documents::default(),
        is_shut_down: false,
    };
    front.send_to_worker(Job::Trace(is_tracing(&params["trace"])));
    front.send_to_worker(Job::Roots { added: client::roots(&params), removed: Vec::new() });
    std::thread::scope(|scope| {
        scope.spawn(move || worker::run(Workspace::new(outbox, shared, client, choices), &waiting));
        front.read_messages(inbox)
    })
}

fn is_tracing(level: &Value) -> bool {
    level.as_str().is_some_and(|level| level != "off")
}

impl Front<'_> {
    fn send_to_worker(&self, job: Job) {
        // The other thread lives as long as this sender.
        let _ = self.jobs.send(job);
    }

    /// Handles messages until the session ends. Dropping `self` then ends the worker.
    fn read_messages(mut self, inbox: Inbox<impl BufRead>) -> Ending {
        for message in inbox {
            match message {
                Ok(Message::Notification(note)) if note.method == "exit" => {
                    return if self.is_shut_down {
                        Ending::Orderly
                    } else {
                        Ending::WithoutShutdown
                    };
                }
                Ok(Message::Notification(Notification { method, params }))
                    if !self.is_shut_down =>
                {
                    if let Err(why) = self.on_notification(&method, params) {
                        let warning = format!("{method} was ignored: {}", why.message);
                        self.outbox.log(MessageType::WARNING, warning);
                    }
                }
                Ok(Message::Request(request)) => self.on_request(request),
                Ok(Message::Notification(_) | Message::Response(_)) => {}
                Err(malformed) => self.outbox.reject(malformed),
            }
        }
        Ending::Orderly
    }

    fn on_request(&mut self, request: Request) {
        let reply = match request.method.as_str() {
            _ if self.is_shut_down => {
                Err(error(ErrorCode::InvalidRequest, "the server is shut down"))
            }
            "initialize" => {
                Err(error(ErrorCode::InvalidRequest, "the server is initialized already"))
            }
            "textDocument/completion" => handle(request.params, |params| {
                Ok(completion::complete(self.shared, &self.documents, &params))
            }),
            method => {
                self.is_shut_down = method == "shutdown";
                self.shared.waiting().insert(request.id.clone());
                return self.send_to_worker(Job::Request(request));
            }
        };
        self.outbox.reply(request.id, reply);
    }

    fn on_notification(&mut self, method: &str, params: Value) -> Reply<()> {
        match method {
            "initialized" if self.client.watches_files => self.outbox.send(client::watch_request()),
            "textDocument/didOpen" => self.open(parse(params)?),
            "textDocument/didChange" => self.change(parse(params)?),
            "textDocument/didClose" => self.close(&parse(params)?),
            "textDocument/didSave" => self.send_to_worker(Job::Poll),
            "workspace/didChangeWatchedFiles" => {
                self.send_to_worker(Job::DiskChanged(client::paths_in(&params["changes"])));
            }
            "workspace/didChangeWorkspaceFolders" => {
                let [added, removed] =
                    ["added", "removed"].map(|list| client::paths_in(&params["event"][list]));
                self.send_to_worker(Job::Roots { added, removed });
            }
            "$/setTrace" => self.send_to_worker(Job::Trace(is_tracing(&params["value"]))),
            "$/cancelRequest" => {
                let id = parse(params["id"].clone())?;
                if self.shared.waiting().remove(&id) {
                    self.outbox.reply(id, Err(error(ErrorCode::RequestCanceled, "cancelled")));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn open(
        &mut self,
        DidOpenTextDocumentParams { text_document: opened }: DidOpenTextDocumentParams,
    ) {
        let Some(path) = uri::to_path(opened.uri.as_str()) else { return };
        let document = Document::new(opened.uri, opened.version, opened.text);
        self.documents.0.insert(path.clone(), Arc::new(document));
        self.send_to_worker(Job::Document(path, self.documents.clone()));
    }

    fn change(&mut self, params: DidChangeTextDocumentParams) {
        let Some(path) = uri::to_path(params.text_document.uri.as_str()) else { return };
        let Some(document) = self.documents.0.get_mut(&path) else { return };
        for change in params.content_changes {
            *document = Arc::new(document.changed(params.text_document.version, change));
        }
        self.send_to_worker(Job::Document(path, self.documents.clone()));
    }

    fn close(&mut self, params: &DidCloseTextDocumentParams) {
        let Some(path) = uri::to_path(params.text_document.uri.as_str()) else { return };
        self.documents.0.remove(&path);
        self.send_to_worker(Job::Document(path, self.documents.clone()));
    }
}
