//! Renames a file and every reference to it.
