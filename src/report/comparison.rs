//! The result of `diff`.
