//! What a model is told in order to word the bridge, and what its reply is held to.

use super::draw::Pair;
use crate::model::author::{Author, Cancelled};
use crate::model::prompt::{Inert, Prompt};
use crate::model::prose::{Evidence, Form, Prose};
use crate::run::Host;

/// The model sees the two notes' names and the opening of their prose.
pub async fn draft(host: &Host, author: &mut Author, pair: &Pair) -> Result<Option<Prose>, Cancelled> {
    let [technical_link, personal_link] =
        [&pair.technical, &pair.personal].map(|side| host.vault().link_to(&side.note.path));
    let data = [
        ("TECHNICAL_LINK", &technical_link),
        ("technical_note", &pair.technical.opening.join(" ")),
        ("PERSONAL_LINK", &personal_link),
        ("personal_note", &pair.personal.opening.join(" ")),
    ];
    let prompt = Prompt::new(include_str!("prompt.txt"), data.map(|(name, text)| (name, Inert::new(text))).into());
    let evidence = Evidence {
        quotable: [&pair.technical.opening[..], &pair.personal.opening].concat(),
        context: [&pair.technical, &pair.personal].map(|side| side.note.path.name().to_owned()).into(),
        form: Form::Analogy { technical_link, personal_link, technical_sentences: pair.technical.opening.len() },
    };
    author.write(host, "the bridge", prompt, &evidence).await
}
