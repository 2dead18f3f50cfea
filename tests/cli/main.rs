//! Tests that run the `retroblit` program as a user does.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod animations;
mod atlas_fields;
mod bad_input;
mod check;
mod compare;
mod demo;
mod editor;
mod forcing;
mod inspector;
mod outputs;
#[cfg(unix)]
mod remembering;
mod saving;
mod sheets;
mod trace;
mod transparency;
#[cfg(target_os = "linux")]
mod window;
