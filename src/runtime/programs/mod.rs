//! Other people's programs: finding them, building them, and running them within limits.

pub mod build;
pub mod find;
pub mod supervisor;
#[cfg_attr(unix, path = "tree_unix.rs")]
#[cfg_attr(windows, path = "tree_windows.rs")]
mod tree;

pub use self::tree::Tree;
