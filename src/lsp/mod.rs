//! The editor protocol, and nothing about the plugin.
