//! Reads one conversation in full, and only if it is inside the boundary.

use super::chat::Chat;
use super::{exports, tokens, transcript};
use crate::model::conversation::Conversation;
use crate::own_prose::{OwnProse, is_held_back};
use crate::run::Host;
use crate::text::passages::Passage;
use crate::text::{pain, sentences};
use crate::vault::boundary::holds_injection_mark;
use crate::vault::note::{MAX_NOTE_BYTES, Note};
use crate::vault::{Record, Vault, VaultPath};

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Diary,
    Transcript,
    /// By the assistant.
    Saved,
    Exported {
        offset: u64,
        length: u32,
    },
}

/// `None` if it is excluded, held back or no conversation. The error completes "it was skipped, because …".
pub async fn read(host: &Host, path: &VaultPath, form: Form) -> Result<Option<Chat>, String> {
    let bytes = match form {
        Form::Exported { offset, length } => host.read_part(path, offset, length).await,
        _ => host.read(path).await.map(|file| file.map(|file| file.latest()).unwrap_or_default()),
    };
    let bytes = bytes.map_err(|error| error.to_string())?;
    let vault = host.vault();
    let chat = match form {
        _ if holds_injection_mark(&String::from_utf8_lossy(&bytes), &Default::default()) => None,
        Form::Saved => Some(Conversation::from_json(bytes)?.into()),
        Form::Exported { .. } => Some(exports::read(&bytes)?),
        Form::Diary | Form::Transcript => {
            let record = vault.trial(path, bytes).map_err(|reason| format!("it is {reason}"))?;
            from_note(&vault, &record, form)
        }
    };
    Ok(chat.filter(|chat| {
        let is_muted_day = |day| vault.settings().muted_dates.iter().any(|range| range.contains(day));
        !chat.date.into_iter().chain(chat.began).any(is_muted_day)
            && (path.is_note() || admits(&vault, path, form, &chat.texts().collect::<Vec<_>>().join("\n\n")))
    }))
}

/// Judges a text as a note in its place would be judged. The assistant's chats are machinery, and are read all the same.
pub fn admits(vault: &Vault, path: &VaultPath, form: Form, text: &str) -> bool {
    // The first line keeps a title from being read as frontmatter. What is too long to check is left out.
    let text = format!("\n{}", text.replace('\0', ""));
    let is_admitted = |record: Record| record.is_inside() || (form == Form::Saved && !record.is_sealed());
    text.len() <= MAX_NOTE_BYTES
        && !vault.rules().boundary.filters_out(path)
        && vault.stand_in(path, text).is_some_and(is_admitted)
}

/// Whether a chat touches on a painful topic that is to be held back. A title may repeat what follows a colon.
pub fn is_held(vault: &Vault, chat: &Chat) -> bool {
    let mut said = chat.sentences().into_iter().flatten().chain([chat.title.as_str()]);
    vault.settings().hold_painful && !chat.is_diary && said.any(pain::is_in_text)
}

fn from_note(vault: &Vault, record: &Record, form: Form) -> Option<Chat> {
    let note = &record.note;
    let chat = match form {
        _ if !record.is_inside() => return None,
        Form::Diary => diary(vault, note)?,
        _ => without_generated(vault, transcript::read(note)?),
    };
    let named = vault.rules().daily_names.read(&note.key).map(|name| name.date);
    Some(Chat { date: record.reading.dates.as_ref().ok().map(|dates| dates.past).or(named).or(chat.date), ..chat })
}

/// The assistant may have added to a transcript whose last turn is the user's.
fn without_generated(vault: &Vault, mut chat: Chat) -> Chat {
    let generated = vault.generated();
    for turn in &mut chat.said {
        for span in sentences::split(turn, &[]).into_iter().rev() {
            if generated.holds(&turn[span.clone()]) {
                turn.replace_range(span, "");
            }
        }
    }
    chat
}

/// Under a bullet that ends in a link, "won the battle" may tell of whoever is linked, and not of the writer.
fn continues_name(passage: &Passage, note: &Note) -> bool {
    let parent = passage.context.and_then(|parent| note.passages().get(parent));
    parent.is_some_and(|parent| parent.text().trim_end_matches([':', '.']).ends_with("]]"))
        && tokens::of(passage.text()).iter().find(|token| !token.is("lead-ins")).is_some_and(|first| first.is_past())
}

fn diary(vault: &Vault, note: &Note) -> Option<Chat> {
    if is_held_back(vault, note) {
        return None;
    }
    let prose = OwnProse::of(vault);
    let own = prose.bearable_sentences(note).into_iter().filter(|passage| !continues_name(passage, note));
    Some(Chat {
        said: own.map(|passage| passage.text().into()).collect(),
        rest: vec![note.text().into()],
        is_diary: true,
        ..Chat::default()
    })
}
