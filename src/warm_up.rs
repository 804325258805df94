//! The work that is done only once, in steps between which a host can draw. Left to the first note and the first run,
//! building the tables and compiling the code that they reach would stall a phone.

use crate::text::appraisal::bent;
use crate::text::borrowed::Signed;
use crate::text::frontmatter::Properties;
use crate::text::language::Language;
use crate::text::layout::Layout;
use crate::text::phrases::Phrase;
use crate::text::skim::Skim;
use crate::text::stance::Stance;
use crate::text::{cues, links, passages, words};
use crate::vault::{Vault, VaultPath};
use std::hint::black_box;

const SAMPLE: &str = "---\ntags: [a]\n---\n# A\n\n- I will *never* sail [[2020-01-01]], [said](a.md) `no` one. #a\n";

/// Reaches each list of signs that mark other people's words.
const PASTED: &str = "Hi Ana,\n\nWhat Ana wrote:\n\n3 boats\n\nAna 9:14\nNo.\n";

/// Has a sentence to weigh for whose it is.
const OWN: &str = "I will never sail again.";

const STEPS: [fn(); 22] = [
    || drop(black_box(words::of(SAMPLE))),
    || drop(black_box(Layout::of("A"))),
    || drop(black_box(Layout::of(SAMPLE))),
    || drop(black_box(Skim::of(SAMPLE))),
    || drop(black_box(links::in_body(SAMPLE, &Layout::default()))),
    || drop(black_box(Properties::read(SAMPLE))),
    || drop(black_box(Vault::default())),
    || VaultPath::new("2020-01-02.md").iter().for_each(|path| Vault::default().put(path, SAMPLE.into())),
    || drop(black_box(cues::pattern(SAMPLE, Language::English))),
    || drop(black_box(cues::find("", &[], Language::English))),
    || _ = black_box(Stance::of(&Phrase::new(SAMPLE.into()), Language::English)),
    || drop(black_box(passages::of(""))),
    || drop(black_box(passages::of("# A"))),
    || drop(black_box(Signed::of(SAMPLE, &Layout::of(SAMPLE)))),
    || drop(black_box(passages::by_signs_alone(SAMPLE))),
    || drop(black_box(passages::of(SAMPLE))),
    || drop(black_box(passages::of(PASTED))),
    || drop(black_box(passages::of(OWN))),
    || _ = black_box(Phrase::new(OWN.into()).parts()),
    || _ = black_box(Phrase::new(OWN.into()).appraisal()),
    || _ = black_box(bent::of(&Phrase::new(OWN.into()))),
    || _ = black_box(Phrase::new(OWN.into()).has_a_sign_of_pain()),
];

/// Does one step, counted from 0. False if there is no such step.
pub fn step(index: usize) -> bool {
    STEPS.get(index).map(|step| step()).is_some()
}
