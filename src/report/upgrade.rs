//! What the move to another release changes.
