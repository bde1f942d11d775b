//! The files of a zip, read in memory.
