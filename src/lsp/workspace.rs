//! The EliteMobs folders that the editor has to do with, and which of them need loading.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use lsp_types::notification::LogTrace;
use lsp_types::{LogTraceParams, MessageType, TextDocumentPositionParams, Uri};

use super::client::Client;
use super::diagnostics::{self, ByFile, Published};
use super::documents::Documents;
use super::transport::Outbox;
use super::uri;
use super::watch::Watch;
use super::worker::Shared;
use crate::files::display_path;
use crate::project::editing::{self, Checked, Spot};
use crate::project::{Choices, OpenError};
use crate::report;
use crate::server::FileId;

pub struct Workspace<'a> {
    pub outbox: &'a Outbox,
    pub shared: &'a Shared,
    pub client: Client,
    pub choices: &'a Choices,
    pub documents: Documents,
    pub disk: Watch,
    pub is_tracing: bool,
    pub last_load: Duration,
    /// The old and new path of our last rename, whose references need no second look.
    pub last_moved: Option<(PathBuf, PathBuf)>,
    roots: Vec<PathBuf>,
    /// The EliteMobs folders of the roots; `None` until they are searched.
    below_roots: Option<BTreeSet<PathBuf>>,
    /// Those and the folders of the open documents; `None` until they are searched.
    folders: Option<BTreeSet<PathBuf>>,
    /// The folders to load again.
    stale: BTreeSet<PathBuf>,
    published: Published,
    /// The last message about each loaded folder, so that it is not repeated at every keystroke.
    statuses: BTreeMap<PathBuf, String>,
}

impl<'a> Workspace<'a> {
    pub fn new(
        outbox: &'a Outbox,
        shared: &'a Shared,
        client: Client,
        choices: &'a Choices,
    ) -> Workspace<'a> {
        Workspace {
            outbox,
            shared,
            client,
            choices,
            documents: Documents::default(),
            disk: Watch::new(),
            is_tracing: false,
            last_load: Duration::ZERO,
            last_moved: None,
            roots: Vec::new(),
            below_roots: None,
            folders: None,
            stale: BTreeSet::new(),
            published: Published::default(),
            statuses: BTreeMap::new(),
        }
    }

    pub fn is_stale(&self) -> bool {
        self.folders.is_none() || !self.stale.is_empty()
    }

    /// Takes the open documents after one changed, and marks the folders that it concerns as stale.
    pub fn take_documents(&mut self, changed: &Path, documents: Documents) {
        if documents.get(changed).is_some() != self.documents.get(changed).is_some() {
            self.folders = None;
        }
        self.documents = documents;
        let around = changed.ancestors().filter(|folder| self.statuses.contains_key(*folder));
        let around: Vec<PathBuf> = around.map(Path::to_owned).collect();
        // A configuration or a baseline can lie above the folders that it is for.
        if around.is_empty() && self.disk.knows(changed) {
            self.stale.extend(self.statuses.keys().cloned());
        }
        self.stale.extend(around);
    }

    pub fn change_roots(&mut self, added: Vec<PathBuf>, removed: &[PathBuf]) {
        self.roots.retain(|root| !removed.contains(root));
        self.roots.extend(added);
        self.forget_disk();
    }

    /// The outermost of the editor's folders that holds a path.
    pub fn root_around(&self, path: &Path) -> Option<&Path> {
        self.roots.iter().filter(|root| path.starts_with(root)).min().map(PathBuf::as_path)
    }

    /// Marks everything as stale, so that folders are searched and loaded again.
    fn forget_disk(&mut self) {
        (self.disk, self.below_roots, self.folders) = (Watch::new(), None, None);
        self.stale.extend(self.statuses.keys().cloned());
    }

    /// Takes the editor's word that these files changed. Most in a server's folder are not ours.
    pub fn notice_changes(&mut self, paths: &[PathBuf]) {
        let is_in_a_folder =
            |path: &Path| self.statuses.keys().any(|folder| path.starts_with(folder));
        if paths.iter().any(|path| is_in_a_folder(path) || self.disk.knows(path)) {
            self.forget_disk();
        } else {
            self.poll();
        }
    }

    pub fn poll(&mut self) {
        if self.disk.has_changed() {
            self.forget_disk();
        }
    }

    /// Works out which folders to check, and clears the diagnostics of those that are gone.
    fn find_folders(&mut self) {
        let files = &self.documents.over(&self.disk);
        let in_roots =
            || self.roots.iter().flat_map(|root| editing::folders_of_root(files, root)).collect();
        let mut folders = self.below_roots.get_or_insert_with(in_roots).clone();
        folders.extend(
            self.documents.0.keys().filter_map(|path| editing::folder_of_file(files, path)),
        );
        let gone: Vec<PathBuf> =
            self.statuses.keys().filter(|folder| !folders.contains(*folder)).cloned().collect();
        for folder in gone {
            self.statuses.remove(&folder);
            self.shared.loaded().remove(&folder);
            self.published.replace(&folder, ByFile::new(), &self.documents, self.outbox);
        }
        self.stale.retain(|folder| folders.contains(folder));
        self.stale
            .extend(folders.iter().filter(|folder| !self.statuses.contains_key(*folder)).cloned());
        self.folders = Some(folders);
    }

    /// Loads what has changed, and publishes its diagnostics.
    pub fn refresh(&mut self) {
        if self.folders.is_none() {
            self.find_folders();
        }
        while let Some(folder) = self.stale.pop_first() {
            let start = Instant::now();
            let diagnostics = self.load(&folder);
            self.last_load = start.elapsed();
            if self.is_tracing {
                let message =
                    format!("Loaded {} in {:.1?}.", display_path(&folder), self.last_load);
                self.outbox.notify::<LogTrace>(LogTraceParams { message, verbose: None });
            }
            self.published.replace(&folder, diagnostics, &self.documents, self.outbox);
        }
    }

    fn load(&mut self, folder: &Path) -> ByFile {
        let check = || {
            let open = Vec::from_iter(self.documents.0.keys().map(PathBuf::as_path));
            editing::check(
                &self.documents.over(&self.disk),
                &self.disk,
                &open,
                folder,
                self.choices,
            )
        };
        let outcome = catch_unwind(AssertUnwindSafe(check))
            .unwrap_or_else(|_| Err("em-items has a bug; its log says where".to_owned().into()));
        let (diagnostics, why) = match outcome {
            Ok(Some(checked)) => {
                let release = report::version_line(&checked.server.setup);
                self.report_status(
                    folder,
                    false,
                    format!("Checking {}: {release}.", display_path(folder)),
                );
                let diagnostics = diagnostics::of_findings(&checked, &self.documents);
                // Freed after the lock is let go, so that completion does not wait for it.
                let _earlier = self.shared.loaded().insert(folder.to_owned(), Arc::new(checked));
                return diagnostics;
            }
            Ok(None) => {
                self.shared.loaded().remove(folder);
                self.report_status(
                    folder,
                    false,
                    format!("{} has no file to check.", display_path(folder)),
                );
                return ByFile::new();
            }
            Err(OpenError::Config(error)) => (
                diagnostics::of_configuration(&error, &self.disk, &self.documents),
                format!("the configuration in {} cannot be used", display_path(&error.path)),
            ),
            Err(OpenError::Other(why)) => (ByFile::new(), why),
        };
        self.shared.loaded().remove(folder);
        self.report_status(
            folder,
            true,
            format!("em-items does not check {}: {why}.", display_path(folder)),
        );
        diagnostics
    }

    fn report_status(&mut self, folder: &Path, is_failure: bool, message: String) {
        if self.statuses.insert(folder.to_owned(), message.clone()).as_ref() != Some(&message) {
            if is_failure {
                self.outbox.show(MessageType::ERROR, message);
            } else {
                self.outbox.log(MessageType::INFO, message);
            }
        }
    }

    /// The load that holds a document, and the document's index among its files.
    pub fn file(&self, uri: &Uri) -> Option<(Arc<Checked>, FileId)> {
        let path = uri::to_path(uri.as_str())?;
        let checked = self.shared.around(&path)?;
        let index = checked.index_of(&path)?;
        Some((checked, index))
    }

    pub fn spot(&self, at: &TextDocumentPositionParams) -> Option<Spot> {
        let (checked, index) = self.file(&at.text_document.uri)?;
        let offset = self.documents.text_of(&checked.server.files[index]).offset(at.position);
        Some(Spot { checked, index, offset })
    }
}
