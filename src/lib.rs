pub mod rules;
pub mod files;
pub mod store;
