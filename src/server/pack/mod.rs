//! What the plugin's importer makes of a pack.
