//! A checkout as it was at a commit, and as it is now.

mod repository;
mod snapshot;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::files::Files;
use crate::project::compare::{Base, History, MissingSubmodule, Reason};
use repository::{IndexEntry, Mode, Repository};
use snapshot::{Blob, Origin, Snapshot};

/// The two states that `diff --base` compares. Its paths are absolute, with links resolved.
pub struct Revision<'a> {
    base: Base,
    before: Snapshot<'a>,
    /// The disk, with the files that a sparse checkout leaves out.
    after: Snapshot<'a>,
    top: PathBuf,
    /// The files that git knows to be the same on disk as in the commit.
    unchanged: FxHashSet<PathBuf>,
    missing_submodules: Vec<MissingSubmodule>,
}

impl<'a> Revision<'a> {
    /// Opens the checkout around `folder` at the commit that `--base NAME` means.
    pub fn open(disk: &'a dyn Files, folder: &Path, name: &str) -> Result<Revision<'a>, String> {
        let repository = Repository::around(folder)?;
        let base = find_base(&repository, name)?;
        let (commit, top) = (base.commit.clone(), disk.real_path(&repository.top));
        let mut revision = Revision {
            base,
            before: Snapshot::of(disk),
            after: Snapshot::of(disk),
            top: top.clone(),
            unchanged: FxHashSet::default(),
            missing_submodules: Vec::new(),
        };
        revision.add_repository(Arc::new(repository), &top, &commit)?;
        Ok(revision)
    }

    /// Takes from `commit` every file that git does not vouch for, here and in each submodule.
    fn add_repository(
        &mut self,
        repository: Arc<Repository>,
        top: &Path,
        commit: &str,
    ) -> Result<(), String> {
        let touched = repository.touched_since(commit)?;
        let filtered = repository.filtered(commit)?;
        let blob = |entry: repository::TreeEntry| Blob {
            repository: repository.clone(),
            is_filtered: filtered.contains(&entry.path),
            entry,
        };

        let is_sparse = repository.is_sparse();
        let mut present = repository.untracked()?;
        let mut watched = FxHashSet::default();
        let mut not_checked_out = FxHashMap::default();
        for IndexEntry { entry, is_watched } in repository.index()? {
            let path = top.join(&entry.path);
            present.insert(entry.path.clone());
            if entry.mode == Mode::Submodule {
                if repository.submodule(&entry.path).is_none() {
                    not_checked_out.insert(path, entry.id);
                }
            } else if is_watched {
                watched.insert(entry.path);
            } else if is_sparse && self.after.entry(&path).is_err() {
                self.after.add(path, blob(entry));
            }
        }

        for entry in repository.tree(commit)? {
            let path = top.join(&entry.path);
            present.remove(&entry.path);
            if entry.mode == Mode::Submodule {
                match repository.submodule(&entry.path) {
                    Some(submodule) if submodule.commit(&entry.id).is_some() => {
                        self.add_repository(Arc::new(submodule), &path, &entry.id)?;
                    }
                    _ => {
                        let has_changed = not_checked_out.remove(&path) != Some(entry.id);
                        self.missing_submodules.push(MissingSubmodule { path, has_changed });
                    }
                }
            } else if watched.contains(&entry.path) && !touched.contains(&entry.path) {
                self.unchanged.insert(path);
            } else {
                self.before.add(path, blob(entry));
            }
        }
        for path in not_checked_out.into_keys() {
            self.missing_submodules.push(MissingSubmodule { path, has_changed: true });
        }
        for added in present {
            self.before.remove(top.join(added));
        }
        Ok(())
    }
}

impl History for Revision<'_> {
    fn base(&self) -> &Base {
        &self.base
    }

    fn states(&self) -> [&dyn Files; 2] {
        [&self.before, &self.after]
    }

    fn why_unknown(&self, path: &Path) -> Option<Reason> {
        let real = self.before.resolve(path).ok()?;
        if self.unchanged.contains(&real) || !matches!(self.before.origin(&real), Origin::Disk) {
            None
        } else if self.missing_submodules.iter().any(|submodule| real.starts_with(&submodule.path))
        {
            Some(Reason::Submodule)
        } else if real.starts_with(&self.top) {
            Some(Reason::Ignored)
        } else {
            Some(Reason::OutsideRepository)
        }
    }

    fn missing_submodules(&self) -> &[MissingSubmodule] {
        &self.missing_submodules
    }
}

/// As in `git diff`, `main...` is where the branch left `main`, and `main..` is `main` itself.
/// A bare name is the first where git can find it, and else the second.
fn find_base(repository: &Repository, written: &str) -> Result<Base, String> {
    const DEEPEN: &str = "this is a shallow clone, which lacks older commits. Run `git fetch --unshallow`; in GitHub Actions set `fetch-depth: 0` for actions/checkout, and in GitLab `GIT_DEPTH: 0`";
    let without = |dots: &str| {
        let range = written.strip_suffix("HEAD").unwrap_or(written);
        range.strip_suffix(dots)
    };
    let (needs_merge_base, itself) = (without("..."), without(".."));
    let name = needs_merge_base.or(itself).unwrap_or(written);
    let Some(tip) = repository.commit(name) else {
        return Err(match repository.is_shallow {
            true => format!("git does not know the revision `{name}`, and {DEEPEN}"),
            false => format!(
                "git does not know the revision `{name}`. Name one commit, tag or branch, such as HEAD or origin/main; `git fetch` gets newer ones, and `git log --oneline` lists them"
            ),
        });
    };
    let mut base = Base { name: name.to_owned(), commit: tip, is_merge_base: false, warning: None };
    if needs_merge_base.is_none() && itself.is_some() {
        return Ok(base);
    }
    if let Some(commit) = repository.merge_base(&base.commit) {
        return Ok(Base { is_merge_base: commit != base.commit, commit, ..base });
    }
    let cause = if repository.is_shallow { DEEPEN } else { "the two share no commit" };
    let problem = format!("git cannot tell where this branch left `{name}`");
    if needs_merge_base.is_some() {
        return Err(format!("{problem}: {cause}"));
    }
    base.warning = Some(format!(
        "{problem}, so what was changed there since shows here in reverse. The cause: {cause}"
    ));
    Ok(base)
}
