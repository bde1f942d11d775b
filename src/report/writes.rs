//! What was written, and what `undo` can take back.
