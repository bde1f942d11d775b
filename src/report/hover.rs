//! What an editor shows about a key or a name.
