//! The result of `rename`.
