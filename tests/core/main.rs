//! The core, tested natively through the engine: a vault goes in, and notes and reports come out.
#![cfg(not(target_arch = "wasm32"))]

mod aphorisms;
mod appraisal;
mod assistant;
mod authorship;
mod boundary;
mod bridge;
mod capture;
mod chain;
mod daily_note;
mod dates;
mod demo;
mod drift;
mod feedback;
mod fidelity;
mod ghost;
mod index;
mod inspection;
mod limits;
mod model;
mod parsing;
mod pausing;
mod properties;
mod prose_guard;
mod quoting;
mod ranking;
mod reporting;
mod settings;
mod skimming;
mod tagger;
mod turning;
mod undertakings;
mod voice;
mod words;
mod world;
mod writing;
