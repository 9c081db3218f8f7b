//! The screens. They draw with ratatui, and ask for anything else by returning an `Effect`.

pub mod app;
mod bounce;
mod chrome;
pub mod input;
pub mod keymap;
pub mod keys;
pub mod request;
pub mod screen;
pub mod screens;
pub mod theme;
pub mod view;
pub mod widgets;
