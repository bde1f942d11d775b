//! The thread that loads folders, and answers the requests that need a current load.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use lsp_server::{ErrorCode, Request, RequestId};
use serde_json::Value;

use super::documents::Documents;
use super::workspace::Workspace;
use super::{Reply, actions, error, handle, navigation, renaming};
use crate::project::editing::Checked;

/// A load starts once the editor has been silent for a fifth of the time that the last one took,
/// within these bounds. So a burst costs one load, and waiting adds little to a single change.
const QUIET_SHARE: u32 = 5;
const QUIET: (Duration, Duration) = (Duration::from_millis(1), Duration::from_millis(150));
const POLL_EVERY: Duration = Duration::from_secs(1);
/// On a slow disk we poll less often, and so stay idle for all but this share of the time.
const POLL_SHARE: u32 = 50;

pub enum Job {
    /// This document was opened, changed or closed.
    Document(PathBuf, Documents),
    Roots {
        added: Vec<PathBuf>,
        removed: Vec<PathBuf>,
    },
    DiskChanged(Vec<PathBuf>),
    Poll,
    Trace(bool),
    Request(Request),
}

/// What both threads see.
#[derive(Default)]
pub struct Shared {
    loaded: Mutex<BTreeMap<PathBuf, Arc<Checked>>>,
    waiting: Mutex<HashSet<RequestId>>,
}

impl Shared {
    /// The last load of each EliteMobs folder, by its absolute path.
    pub fn loaded(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Arc<Checked>>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The requests that are neither begun nor cancelled. Whoever takes one out answers it.
    pub fn waiting(&self) -> MutexGuard<'_, HashSet<RequestId>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The last load of the innermost folder that holds a path.
    pub fn around(&self, path: &Path) -> Option<Arc<Checked>> {
        let loaded = self.loaded();
        path.ancestors().find_map(|folder| loaded.get(folder)).cloned()
    }
}

fn answer(workspace: &mut Workspace<'_>, method: &str, params: Value) -> Reply {
    match method {
        "textDocument/codeAction" => handle(params, |params| Ok(actions::list(workspace, &params))),
        "textDocument/hover" => handle(params, |params| Ok(navigation::hover(workspace, &params))),
        "textDocument/definition" => {
            handle(params, |params| Ok(navigation::definition(workspace, &params)))
        }
        "textDocument/references" => {
            handle(params, |params| Ok(navigation::references(workspace, &params)))
        }
        "textDocument/prepareRename" => {
            handle(params, |params| renaming::prepare(workspace, &params))
        }
        "textDocument/rename" => handle(params, |params| renaming::rename(workspace, &params)),
        "workspace/willRenameFiles" => {
            handle(params, |params| Ok(renaming::follow(workspace, &params)))
        }
        "shutdown" => Ok(Value::Null),
        _ => Err(error(ErrorCode::MethodNotFound, format!("em-items does not know {method}"))),
    }
}

fn respond(workspace: &mut Workspace<'_>, Request { id, method, params }: Request) {
    if workspace.shared.waiting().contains(&id) {
        workspace.refresh();
    }
    // It may also have been cancelled during the load.
    if workspace.shared.waiting().remove(&id) {
        let reply = answer(workspace, &method, params);
        workspace.outbox.reply(id, reply);
    }
}

pub fn run(mut workspace: Workspace<'_>, jobs: &Receiver<Job>) {
    let mut next_poll = Instant::now() + POLL_EVERY;
    loop {
        let patience = if workspace.is_stale() {
            (workspace.last_load / QUIET_SHARE).clamp(QUIET.0, QUIET.1)
        } else {
            next_poll.saturating_duration_since(Instant::now())
        };
        match jobs.recv_timeout(patience) {
            Ok(Job::Document(path, documents)) => workspace.take_documents(&path, documents),
            Ok(Job::Roots { added, removed }) => workspace.change_roots(added, &removed),
            Ok(Job::DiskChanged(paths)) => workspace.notice_changes(&paths),
            Ok(Job::Poll) => workspace.poll(),
            Ok(Job::Trace(is_on)) => workspace.is_tracing = is_on,
            Ok(Job::Request(request)) => {
                let is_last = request.method == "shutdown";
                respond(&mut workspace, request);
                if is_last {
                    return;
                }
            }
            Err(RecvTimeoutError::Timeout) if workspace.is_stale() => workspace.refresh(),
            Err(RecvTimeoutError::Timeout) => {
                let start = Instant::now();
                workspace.poll();
                next_poll = Instant::now() + POLL_EVERY.max(start.elapsed() * POLL_SHARE);
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
