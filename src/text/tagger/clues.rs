//! What the tagger sees of each word. After a change here, run `npm run train:parts`.

use crate::text::phrases::Phrase;
use crate::text::word_list::WordLists;

static LISTS: WordLists = WordLists::new(include_str!("clues.txt"));
static VERBS: WordLists = WordLists::new(include_str!("verbs.txt"));

/// For each word, the names of its clues. None holds a space.
pub fn of(phrase: &Phrase) -> Vec<Vec<String>> {
    let words: Vec<String> = (0..phrase.words.len()).map(|word| normal(phrase.written(word))).collect();
    let marks: Vec<String> = (0..=words.len()).map(|word| phrase.marks_before(word).take(1).collect()).collect();
    let kins: Vec<String> =
        words.iter().map(|word| format!("{}/{}", as_a_noun(word).unwrap_or("always"), class(word))).collect();
    let clues = |index: usize| {
        let near =
            |offset: isize| index.checked_add_signed(offset).and_then(|at| words.get(at)).map_or("^", |word| word);
        let (word, before, after) = (near(0), near(-1), near(1));
        let (shape, class) = (shape(phrase, index), class(word));
        let kin_at =
            |offset: isize| index.checked_add_signed(offset).and_then(|at| kins.get(at)).map_or("^", |kin| kin);
        let kin = kin_at(0);
        let (opens, closes) = (&marks[index], &marks[index + 1]);
        let (behind, ahead) = verbs_around(&words, &marks, index);
        let mut clues = vec![
            format!("end/{}", ending(word, 1)),
            format!("end2/{}", ending(word, 2)),
            format!("end3/{}", ending(word, 3)),
            format!("end4/{}", ending(word, 4)),
            format!("start/{}", word.chars().take(3).collect::<String>()),
            format!("shape/{shape}/{class}"),
            format!("shapes/{shape}/{}", self::shape(phrase, index + 1)),
            format!("opens/{opens}/{class}"),
            format!("closes/{closes}/{class}"),
            format!("kin/{kin}/{shape}"),
            format!("kin-/{}/{kin}", kin_at(-1)),
            format!("kin+/{kin}/{}", kin_at(1)),
            format!("b/{opens}{before}"),
            format!("a/{closes}{after}"),
            format!("bb/{}", near(-2)),
            format!("aa/{}", near(2)),
            format!("b-end/{opens}{}", ending(before, 3)),
            format!("a-end/{closes}{}", ending(after, 3)),
            format!("b-class/{opens}{before}/{class}"),
            format!("a-class/{closes}{after}/{class}"),
            format!("classes/{}/{class}/{}", self::class(before), self::class(after)),
            format!("bw/{opens}{before}/{word}"),
            format!("wa/{word}/{closes}{after}"),
            format!("behind/{behind}/{kin}"),
            format!("ahead/{ahead}/{kin}"),
            format!("around/{behind}/{ahead}/{kin}"),
        ];
        clues.extend(own(word));
        clues
    };
    (0..words.len()).map(clues).collect()
}

/// The clues that name the word itself.
pub fn own(written: &str) -> [String; 2] {
    let word = normal(written);
    [format!("w/{word}"), format!("root/{}", root(&word))]
}

fn normal(written: &str) -> String {
    if written.starts_with(char::is_numeric) { "0".into() } else { written.to_lowercase().replace('’', "'") }
}

fn ending(word: &str, letters: usize) -> &str {
    &word[word.char_indices().nth_back(letters - 1).map_or(0, |(at, _)| at)..]
}

/// What the forms of a word share: "mov" of "move", "moves" and "moving".
fn root(word: &str) -> &str {
    let stem = ["ing", "ed", "s"].iter().find_map(|ending| word.strip_suffix(ending)).filter(|stem| stem.len() > 2);
    stem.unwrap_or(word).trim_end_matches(['e', 'i', 'y'])
}

/// The section of `verbs.txt` that has a verb of which this could be a form.
pub fn as_a_noun(word: &str) -> Option<&'static str> {
    const ENDINGS: [(&str, &str); 9] = [
        ("", ""),
        ("s", ""),
        ("es", ""),
        ("ies", "y"),
        ("ed", "e"),
        ("ed", ""),
        ("ied", "y"),
        ("ing", ""),
        ("ing", "e"),
    ];
    let word = if word.len() > "sized".len() { word.replace("iz", "is") } else { word.into() };
    let plain = ENDINGS.iter().filter_map(|(ending, other)| Some(format!("{}{other}", word.strip_suffix(ending)?)));
    let doubled = ["ed", "ing"].iter().filter_map(|ending| word.strip_suffix(ending));
    let undoubled = doubled.filter_map(|stem| match stem.as_bytes() {
        [.., one, other] if one == other && one.is_ascii() => Some(stem[..stem.len() - 1].to_owned()),
        _ => None,
    });
    plain.chain(undoubled).find_map(|verb| VERBS.names().find(|list| VERBS.has(list, &verb)))
}

fn class(word: &str) -> &'static str {
    ["'s", "ing", "ed", "ly", "ss", "s"].into_iter().find(|ending| word.ends_with(ending)).unwrap_or("")
}

fn shape(phrase: &Phrase, word: usize) -> &'static str {
    let written = phrase.written(word);
    match (written.starts_with(char::is_uppercase), word) {
        _ if written.chars().skip(1).any(char::is_uppercase) => "AA",
        (true, 0) => "^A",
        (false, 0) => "^a",
        (true, _) => "A",
        (false, _) => "a",
    }
}

/// The nearest word on each side that shows where a clause has its verb, or the mark that comes first.
/// A word in -s is seldom a verb where "is" follows, and often one where nothing else could be.
fn verbs_around<'a>(words: &'a [String], marks: &'a [String], index: usize) -> (&'a str, &'a str) {
    let sign = |word: usize, mark: usize| {
        let is_a_break = !["", "-", "'", "/"].contains(&marks[mark].as_str());
        let listed = || LISTS.names().find(|list| LISTS.has(list, &words[word]));
        if is_a_break { Some(",") } else { listed() }
    };
    let behind = (0..index).rev().find_map(|word| sign(word, word + 1));
    let ahead = (index + 1..words.len()).find_map(|word| sign(word, word));
    (behind.unwrap_or("^"), ahead.unwrap_or("^"))
}
