//! The files of a git revision.
