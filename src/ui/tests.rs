//! Mounts the real page.
