//! The screens. They draw into a buffer and ask for anything else by returning an [`Effect`].
//!
//! [`Effect`]: screen::Effect

pub mod app;
mod bounce;
pub mod canvas;
mod chrome;
pub mod columns;
pub mod input;
pub mod keymap;
pub mod keys;
pub mod screen;
pub mod screens;
pub mod theme;
mod widgets;
