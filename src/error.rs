//! Failures. Each message names the cause and says what to do next.
//! Outcomes that a user should expect, such as a vault that is too young, are values and not errors.

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("{key} cannot be \"{value}\": {reason}.")]
    InvalidSetting { key: String, value: String, reason: String },
    #[error("\"{0}\" is not a day. Write it as YYYY-MM-DD.")]
    InvalidDate(String),
    #[error(
        "\"{0}\" is not a note inside the vault. Give a path from the vault's root, outside hidden folders, that ends in .md."
    )]
    InvalidPath(String),
    #[error("\"{0}\" is not inside the vault. Give a path from the vault's root, outside hidden folders.")]
    OutsideVault(String),
    /// A request that a feature cannot accept, in that feature's own words.
    #[error("{0}")]
    Invalid(String),
    /// Work that a feature could not finish, in that feature's own words.
    #[error("{0}")]
    Unfinished(String),
    #[error("the same lines have been edited meanwhile, and that text was kept")]
    Conflict,
    #[error("There is no note at {0}. Give its path from the vault's root.")]
    NoSuchNote(String),
    #[error("{path} is not used: {reason}. Choose another note.")]
    NoteNotUsed { path: String, reason: String },

    #[error("Revenant's settings (data.json) cannot be read: {}. The file was left as it is. Mend it, or move it away to start from the defaults.", .0.trim_end_matches('.'))]
    DamagedSettings(String),
    #[error(
        "Revenant's settings (data.json) are in format {found}, and this release reads up to format {known}. The file was left as it is. Update Revenant on this device."
    )]
    NewerSettings { found: u64, known: u32 },
    #[error(
        "Obsidian's {file} cannot be read: {cause}. Revenant needs it to know which notes to leave out and where today's note is. Mend the file, or save that setting again in Obsidian."
    )]
    DamagedConfig { file: String, cause: String },

    #[error(
        "Nothing was written: the daily-note settings put today's note at {0}, which is outside the vault or in a hidden folder. Correct their folder or format."
    )]
    MisplacedDailyNote(String),
    #[error(
        "Nothing was written: {0} is not valid UTF-8 text, and adding to it could damage it. Save it as UTF-8 and run again."
    )]
    NotUtf8(String),
    #[error("Nothing was written: {path} is {limit}. Shorten it and run again.")]
    PastLimit { path: String, limit: String },
    #[error(
        "Nothing was written: the entry would land in an unclosed {what} that starts on line {line} of today's note. Close it and run again."
    )]
    Unclosed { what: &'static str, line: usize },
    #[error(
        "Nothing was written: {0} does not exist yet, and its template needs Templater. Open today's note in Obsidian first, then run again."
    )]
    NeedsTemplater(String),
    #[error("Nothing was written: Templater has not finished filling in {0}. Answer its prompt, then run again.")]
    TemplaterBusy(String),
    #[error(
        "Nothing was written: the daily-note template \"{0}\" cannot be read. Correct it in the daily-note settings, or create today's note first."
    )]
    MissingTemplate(String),
    #[error("The entries were added to {0}, but something else then rewrote the note without them. Run again.")]
    Overwritten(String),
    #[error("Nothing was removed: the entries have been edited since they were written. Delete them by hand.")]
    EditedSince,
    #[error("Today's entry is no longer in the note.")]
    EntryGone,
    #[error("Could not {action} {path}: {cause}")]
    Host { action: &'static str, path: String, cause: String },

    #[error("The model cannot be used: {0}.")]
    Model(String),

    #[error("The host broke the run protocol: {0}. This is a fault in Revenant; please report it.")]
    Protocol(&'static str),
}

impl Error {
    /// Whether the request was wrong, rather than the work failing.
    pub fn is_usage(&self) -> bool {
        matches!(
            self,
            Self::InvalidSetting { .. }
                | Self::InvalidDate(_)
                | Self::InvalidPath(_)
                | Self::OutsideVault(_)
                | Self::Invalid(_)
                | Self::NoSuchNote(_)
                | Self::NoteNotUsed { .. }
        )
    }
}
