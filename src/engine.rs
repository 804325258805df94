//! Owns the vault and the runs in progress.

pub use crate::command::{Answer, Command};

use crate::command::perform;
use crate::error::Error;
use crate::run::{Effect, Event, Host, Mailbox, SharedVault};
use crate::settings::{Change, Settings};
use crate::vault::note::Unreadable;
use crate::vault::{Vault, VaultPath};
use serde::Serialize;
use std::cell::Ref;
use std::collections::BTreeMap;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Step {
    Done {
        answer: Box<Answer>,
    },
    /// Carry out the effect, then resume the run with what came of it.
    Waiting {
        run: u32,
        effect: Effect,
    },
}

struct Run {
    work: Pin<Box<dyn Future<Output = Result<Answer, Error>>>>,
    mailbox: Rc<Mailbox>,
}

#[derive(Default)]
pub struct Engine {
    vault: SharedVault,
    runs: BTreeMap<u32, Run>,
    last_run: u32,
}

impl Engine {
    /// No run and no caller sees a note as earlier settings read it, or a mute could be missed.
    pub fn vault(&self) -> Ref<'_, Vault> {
        while !self.catch_up() {}
        self.vault.get()
    }

    /// Applies changed settings to one more note. True once none is left.
    pub fn catch_up(&self) -> bool {
        let is_behind = self.vault.get().is_behind();
        !is_behind || self.vault.get_mut().catch_up()
    }

    pub fn settings(&self) -> Settings {
        self.vault.get().settings().clone()
    }

    pub fn changes_after_rename(&self, from: &str, to: &str) -> Vec<Change> {
        self.vault.get().changes_after_rename(from, to)
    }

    pub fn make_room(&mut self, notes: usize, bytes: usize) {
        self.vault.get_mut().make_room(notes, bytes);
    }

    /// Adds or replaces a note. A path that is no note's, such as one in a dot-folder, is ignored.
    pub fn put(&mut self, path: &str, bytes: Vec<u8>) {
        if let Ok(path) = VaultPath::new(path) {
            self.vault.get_mut().put(&path, bytes);
        }
    }

    pub fn put_unreadable(&mut self, path: &str, reason: Unreadable) {
        self.vault.get_mut().put_unreadable(path, reason);
    }

    pub fn remove(&mut self, path: &str) {
        self.vault.get_mut().remove(path);
    }

    pub fn set_config_file(&mut self, file: &str, bytes: Option<Vec<u8>>) {
        self.vault.get_mut().set_config_file(file, bytes);
    }

    pub fn set_settings(&mut self, settings: Settings) {
        self.vault.get_mut().set_settings(settings);
    }

    /// Applies all of `changes` or none, and returns the changes that take them back.
    pub fn change_settings(&mut self, changes: &[Change]) -> Result<Vec<Change>, Error> {
        let settings = self.settings();
        self.set_settings(settings.changed(changes)?);
        Ok(settings.undoing(changes))
    }

    pub fn start(&mut self, command: Command) -> Result<Step, Error> {
        let mailbox = Rc::<Mailbox>::default();
        let work = Box::pin(perform(Host::new(self.vault.clone(), mailbox.clone()), command));
        self.last_run = self.last_run.wrapping_add(1);
        self.advance(self.last_run, Run { work, mailbox })
    }

    pub fn resume(&mut self, id: u32, event: Event) -> Result<Step, Error> {
        let run = self.runs.remove(&id).ok_or(Error::Protocol("no such run is waiting"))?;
        run.mailbox.event.set(Some(event));
        self.advance(id, run)
    }

    fn advance(&mut self, id: u32, mut run: Run) -> Result<Step, Error> {
        while !self.catch_up() {}
        if let Poll::Ready(answer) = run.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return Ok(Step::Done { answer: Box::new(answer?) });
        }
        let effect = run.mailbox.effect.take().ok_or(Error::Protocol("a run waits for nothing"))?;
        self.runs.insert(id, run);
        Ok(Step::Waiting { run: id, effect })
    }
}
