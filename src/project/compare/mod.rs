//! What changes in the game between two states of a folder.
