//! Spider.
