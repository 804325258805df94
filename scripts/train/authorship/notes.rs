//! The labelled notes, read into numbered clues.

use revenant::text::borrowed::stretches::chain::{Link, PLACES};
use revenant::text::borrowed::stretches::clues;
use revenant::text::{Span, overlaps, passages, weights};
use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

pub struct Sentence {
    /// Numbers from [`Names`].
    pub clues: Vec<usize>,
    pub link: Link,
    /// Whether it is someone else's. A fragment, such as a greeting or a name, may count as either.
    pub label: Option<bool>,
    /// By the listed signs alone.
    pub is_quotable: bool,
}

pub type Note = Vec<Sentence>;

/// The number of each clue, by its name in the file of weights.
pub type Names = BTreeMap<String, usize>;

/// In a file that marks some sentences as the author's own, the unmarked ones have no label.
pub fn read(file: &Path, names: &mut Names) -> io::Result<Vec<Note>> {
    let text = format!("\n{}", fs::read_to_string(file)?);
    let unmarked = (!text.contains('⟪')).then_some(false);
    let bodies = text.split("\n=== ").skip(1).filter_map(|note| Some(note.split_once('\n')?.1));
    Ok(bodies.map(|marked| read_note(marked, unmarked, names)).collect())
}

fn read_note(marked: &str, unmarked: Option<bool>, names: &mut Names) -> Note {
    let (mut body, mut start) = (String::new(), 0);
    let (mut others, mut own) = (Vec::<Span>::new(), Vec::<Span>::new());
    for c in marked.chars() {
        match c {
            '⟦' | '⟪' => start = body.len(),
            '⟧' => others.push(start..body.len()),
            '⟫' => own.push(start..body.len()),
            _ => body.push(c),
        }
    }
    let (passages, settings) = passages::by_signs_alone(&body);
    let sentence = |index: usize| {
        let (setting, mut numbers) = (&settings[index], Vec::new());
        clues::each(&passages, &settings, index, |clue| {
            let next = names.len();
            numbers.push(*names.entry(weights::name(clue)).or_insert(next));
        });
        numbers.sort_unstable();
        numbers.dedup();
        let label = match () {
            () if !passages[setting.passage].is_whole || setting.is_claimed => None,
            () if overlaps(&others, &setting.span) => Some(true),
            () if overlaps(&own, &setting.span) => Some(false),
            () => unmarked,
        };
        Sentence {
            clues: numbers,
            link: Link::new(setting, [0.0; PLACES]),
            label,
            is_quotable: passages[setting.passage].is_quotable,
        }
    };
    (0..settings.len()).map(sentence).collect()
}
