//! What a comparison needs to know of a git checkout.

use std::path::{Path, PathBuf};

use super::Reason;
use crate::files::Files;

/// The commit that the earlier state comes from.
pub struct Base {
    /// The commit, tag or branch that the user named.
    pub name: String,
    pub commit: String,
    /// The commit is not the named one, but where the checkout's branch left it.
    pub is_merge_base: bool,
    /// Why it may not be the commit that the user meant.
    pub warning: Option<String>,
}

/// A checkout at two times. Where git holds no earlier version of a file, both show today's.
pub trait History: Sync {
    fn base(&self) -> &Base;

    /// The files at the base, and now.
    fn states(&self) -> [&dyn Files; 2];

    /// Why git cannot tell what this file was at the base, if it cannot.
    fn why_unknown(&self, path: &Path) -> Option<Reason>;

    fn missing_submodules(&self) -> &[MissingSubmodule];
}

/// A submodule whose files git lacks at either time.
pub struct MissingSubmodule {
    /// Absolute, with links resolved.
    pub path: PathBuf,
    /// It came, went, or stands at another commit.
    pub has_changed: bool,
}

impl Base {
    /// Such as `main (1a2b3c4)`.
    pub(super) fn label(&self) -> String {
        let Base { name, commit, .. } = self;
        let short = commit.get(..7).unwrap_or_default();
        if self.is_merge_base {
            format!("where this branch left {name} ({short})")
        } else if name.starts_with(short) {
            short.to_owned()
        } else {
            format!("{name} ({short})")
        }
    }
}
