//! The assistant, with a scripted model.

mod attachments;
mod bases;
mod conversations;
mod editing;
mod memory;
mod moving;
mod planning;
mod privacy;
mod properties;
mod replies;
mod safety;
mod script;
mod tools;
mod trimming;
mod wire;
