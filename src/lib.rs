//! The core of Revenant. It decides everything and does no I/O.
//!
//! Imports point down this list:
//!
//! - `wasm`, `heap`, `warm_up`: the exports, which convert and forward; their memory; their first use.
//! - [`engine`]: owns the vault and the live runs. Native tests enter here.
//! - `command`: what a host can ask for, and which feature answers it.
//! - [`assistant`]: the one feature that imports others, to offer them as tools.
//! - [`ghost`], [`bridge`], [`capture`], [`aphorisms`], [`drift`], [`inspect`], [`reactions`]: the other features.
//! - [`thinking`]: today's note, and the one write to it.
//! - [`model`]: requests, streams, retries, saved conversations and the prose guard.
//! - [`run`], [`edit`], [`quote`], `own_prose`, `earnest`, [`advice`]: what the features share.
//! - [`vault`]: notes, kinds, dates, topics, search and the injection boundary.
//! - [`settings`], [`text`]: settings; Markdown, sentences and words.
//! - [`error`], [`order`]: the one enum of failures; sorting.
//!
//! Invariants:
//!
//! - Only the boundary makes a [`Source`](vault::boundary::Source), only the guard makes a
//!   [`Quote`](quote::Quote) from one, and past-you's prose is drafted from a `Quote`.
//! - A [`VaultPath`](vault::VaultPath) stays inside the vault and outside its config folder.
//! - Note text enters a prompt only as [`Inert`](model::prompt::Inert), a model's words enter a note only as
//!   [`Prose`](model::prose::Prose), and keys never enter the core.
//! - The date and the seed are inputs, and file times are not.
//! - The same vault, settings, date and seed give the same bytes, in any feed order, natively and in wasm.

#![warn(clippy::disallowed_methods)]

pub mod advice;
pub mod aphorisms;
pub mod assistant;
pub mod bridge;
pub mod capture;
mod command;
pub mod drift;
mod earnest;
pub mod edit;
pub mod engine;
pub mod error;
pub mod ghost;
#[cfg(target_arch = "wasm32")]
mod heap;
pub mod inspect;
pub mod model;
pub mod order;
mod own_prose;
pub mod quote;
pub mod reactions;
pub mod run;
pub mod settings;
pub mod text;
pub mod thinking;
pub mod vault;
#[cfg(target_arch = "wasm32")]
mod warm_up;
#[cfg(target_arch = "wasm32")]
pub mod wasm;
