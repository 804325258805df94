//! A note's own sentences, each with what is known about it, and whether it may be quoted.

use super::borrowed::Signed;
use super::borrowed::stretches::{self, Seam, Setting};
use super::cues::Cue;
use super::entries;
use super::fold::collapse_whitespace;
use super::kept_quotes::KeptQuotes;
use super::language::Language;
use super::layout::{self, Layout, Role};
use super::phrases::Phrase;
use super::stamps::Stamp;
use super::stance::Stance;
use super::words::{Term, is_ideographic};
use super::{
    Span, borrowed, breaks, clauses, covers, eights, hearsay, links, live, merged, overlaps, quotation, sentences, tags,
};
use smallvec::SmallVec;
use std::cell::OnceCell;

/// Longer runs are pasted data or a wall of text. They are cut here and never quoted.
const LONGEST_SENTENCE: usize = 900;

#[derive(Debug)]
pub struct Passage {
    /// The sentence as written, with its whitespace collapsed.
    pub phrase: Phrase,
    pub language: Language,
    pub stance: Stance,
    /// The author's own prose, whole and safe to write into a note.
    pub is_quotable: bool,
    /// A sign around it says that it may be someone else's.
    pub is_anothers: bool,
    /// No label, bare link or fragment.
    pub is_whole: bool,
    /// Of its block.
    pub role: Role,
    pub is_in_list: bool,
    /// The dates under or beside which it stands, in a note of the vault.
    pub stamps: Box<[Stamp]>,
    /// Counted from the start of the body, from 0.
    pub line: usize,
    /// What stands between it and the passage before, if that is the sentence before it in one paragraph.
    pub gap: Option<&'static str>,
    /// The passage under which it stands: a parent bullet, a reply's lead, or a heading.
    pub context: Option<usize>,
    /// It stands under a bullet or heading that is only a name, which may be its missing subject.
    pub is_under_a_name: bool,
    /// Of the lines on which it stands, to recognise boilerplate.
    pub line_prints: SmallVec<[Term; 2]>,
    pub(crate) judgements: Judgements,
}

/// What is worked out from the sentence alone, on first use.
#[derive(Debug, Default)]
pub(crate) struct Judgements {
    pub(super) pain_in_rival_languages: OnceCell<super::pain::Sureness>,
    is_a_name: OnceCell<bool>,
    pub worth: OnceCell<f32>,
    pub is_framing: OnceCell<bool>,
}

impl Passage {
    /// Also where a face or a further mark follows the question mark, but not where only an aside asks: "It works (why?)."
    pub fn is_asked(&self) -> bool {
        let ending = &self.text()[self.phrase.words.last().map_or(0, |word| word.span.end)..];
        ending.contains(['?', '？']) && !ending.ends_with(").")
    }

    pub fn text(&self) -> &str {
        &self.phrase.text
    }

    /// As stands in an entry's place.
    pub fn is_an_empty_heading(&self) -> bool {
        matches!(self.role, Role::Heading(_)) && self.phrase.words.is_empty()
    }

    /// "Reply on #topic:", under which the reply's own sentences stand.
    pub fn leads_a_reply(&self) -> bool {
        entries::reply_lead(self.text()) == Some(self.text().len())
    }
}

/// Consecutive passages as they stand in their note.
pub fn joined(run: &[Passage]) -> String {
    let gaps = run.iter().enumerate().map(|(index, passage)| if index == 0 { "" } else { passage.gap.unwrap_or(" ") });
    gaps.zip(run).flat_map(|(gap, passage)| [gap, passage.text()]).collect()
}

pub fn paragraphs(passages: &[Passage]) -> impl Iterator<Item = &[Passage]> {
    passages.chunk_by(|_, next| next.gap.is_some())
}

/// The indices of the paragraph in which the passage at `index` stands.
pub fn paragraph_of(passages: &[Passage], index: usize) -> Span {
    let opens_one = |passage: &Passage| passage.gap.is_none();
    let start = passages[..=index].iter().rposition(opens_one).unwrap_or(0);
    start..passages[index + 1..].iter().position(opens_one).map_or(passages.len(), |after| index + 1 + after)
}

/// The passages under which the one at `index` stands, the nearest first.
pub fn above(passages: &[Passage], index: usize) -> impl Iterator<Item = &Passage> {
    std::iter::successors(passages[index].context, |&above| passages[above].context).map(|above| &passages[above])
}

/// For each passage, whether its paragraph holds one of `quotes`, which the user says are not their words.
pub fn disowned(passages: &[Passage], quotes: &KeptQuotes) -> Vec<bool> {
    let is_disowned = |passage: &Passage| passage.is_whole && quotes.hold(passage.text());
    paragraphs(passages)
        .flat_map(|paragraph| std::iter::repeat_n(paragraph.iter().any(is_disowned), paragraph.len()))
        .collect()
}

/// Identifies a line whatever its indentation and bullet.
pub fn line_print(line: &str) -> Term {
    let line = super::trimmed(line.trim_ascii_start());
    let is_in_bullet = |byte: &u8| matches!(byte, b'0'..=b'9' | b'-' | b'*' | b'+' | b'.' | b')' | b' ' | b'\t');
    Term::of(&line[line.bytes().take_while(is_in_bullet).count()..])
}

/// `body` is without the words of Revenant's entries.
pub fn of(body: &str) -> Vec<Passage> {
    let (mut passages, settings) = by_signs_alone(body);
    stretches::withhold(&mut passages, &settings);
    passages
}

/// Before [`stretches`] has weighed them.
pub fn by_signs_alone(body: &str) -> (Vec<Passage>, Vec<Setting>) {
    let layout = Layout::of(body);
    let mut reader = Reader {
        body,
        unbreakable: merged(
            [&layout.markup[..], &layout.opaque, &layout.hidden]
                .concat()
                .into_iter()
                .chain(links::wikilinks(body))
                .collect(),
        ),
        line_starts: super::lines_with_offsets(body).map(|(start, line)| (start, line_print(line))).collect(),
        signed: Signed::of(body, &layout),
        struck_out: layout::struck_out(body, &layout.opaque),
        layout: &layout,
        passages: Vec::new(),
        settings: Vec::new(),
    };
    let borrowed = borrowed::blocks(body, &layout);
    let mut last_of_block: Vec<Option<usize>> = Vec::new();
    let (mut heading, mut reply) = (None, None);
    for (index, block) in layout.blocks.iter().enumerate() {
        let first = reader.passages.len();
        let is_heading = matches!(block.role, Role::Heading(_));
        if !borrowed[index] {
            let parent = block.parent.and_then(|parent| *last_of_block.get(parent)?);
            // A reply goes on in the list under it, or in the next paragraph if it has no words yet.
            let is_empty = |lead: &usize| lead + 1 == first;
            reply = reply.filter(|lead| !is_heading && (block.is_in_list || is_empty(lead)));
            reader.read_block(index, parent.or(reply).or(heading).filter(|_| !is_heading));
            let opens_a_reply = reader.passages.get(first).is_some_and(Passage::leads_a_reply);
            reply = if opens_a_reply { Some(first).filter(|_| !block.is_in_list) } else { reply };
        }
        last_of_block.push((first..reader.passages.len()).next_back());
        if is_heading {
            heading = last_of_block[index];
        }
    }
    (reader.passages, reader.settings)
}

struct Reader<'a> {
    body: &'a str,
    layout: &'a Layout,
    unbreakable: Vec<Span>,
    /// What is doubtful is read, but never quoted.
    signed: Signed,
    struck_out: Vec<Span>,
    line_starts: Vec<(usize, Term)>,
    passages: Vec<Passage>,
    settings: Vec<Setting>,
}

impl Reader<'_> {
    fn read_block(&mut self, index: usize, mut context: Option<usize>) {
        let (block, first_setting) = (&self.layout.blocks[index], self.settings.len());
        let mut span =
            block.span.start..block.span.start + without_block_id(without_fields(&self.body[block.span.clone()])).len();
        let lead = entries::reply_lead(&self.body[span.clone()]);
        if let Some(length) = lead {
            self.push(index, span.start..span.start + length, None, context, false);
            // It hands over to nobody, so the reply is weighed as any paragraph is.
            self.settings.truncate(first_setting);
            context = self.passages.len().checked_sub(1);
            span.start += length;
        }
        let text = &self.body[span.clone()];
        let quotations = quotation::find(text).spans;
        let first = self.unbreakable.partition_point(|other| other.end <= span.start);
        let inside = self.unbreakable[first..].iter().take_while(|other| other.start < span.end);
        let inside = inside.map(|other| other.start.saturating_sub(span.start)..other.end - span.start);
        // The number that opens a heading may be a day: "## 20. September".
        let number =
            text.find(char::is_alphabetic).filter(|_| matches!(block.role, Role::Heading(_))).map(|end| 0..end);
        let unbreakable = merged(inside.chain(quotations.iter().cloned()).chain(number).collect());
        let mut is_prose = block.role == Role::Prose && !entries::is_a_bridges_prose(text);
        let speech: Vec<Span> =
            quotations.into_iter().filter(|quoted| borrowed::is_speech(&text[quoted.clone()])).collect();
        let mut previous_end = None;
        let sentences = sentences::split(text, &unbreakable);
        let is_doubtful = |pair: &&[Span]| {
            !text[pair[0].end..pair[1].start].contains('\n')
                && breaks::is_doubtful(&text[pair[0].clone()], &text[pair[1].clone()])
        };
        let halves = merged(sentences.windows(2).filter(is_doubtful).map(|pair| pair[0].start..pair[1].end).collect());
        for sentence in sentences.into_iter().flat_map(|sentence| without_leading_tags(text, sentence)) {
            is_prose = is_prose && !borrowed::hands_over(text, &sentence);
            let in_body = span.start + sentence.start..span.start + sentence.end;
            let is_all_hidden =
                covers(&self.layout.hidden, in_body.start) && covers(&self.layout.hidden, in_body.end - 1);
            if !is_all_hidden {
                let is_own_prose = is_prose
                    && !overlaps(&speech, &sentence)
                    && !overlaps(&self.layout.hidden, &in_body)
                    && !overlaps(&self.struck_out, &in_body)
                    && !overlaps(&self.signed.doubtful, &in_body);
                self.push(
                    index,
                    in_body,
                    previous_end.map(|end| if end == sentence.start { "" } else { " " }),
                    context,
                    is_own_prose,
                );
                if let Some(half) = self.passages.last_mut().filter(|_| overlaps(&halves, &sentence)) {
                    half.is_quotable = false;
                }
            }
            previous_end = (!is_all_hidden).then_some(sentence.end);
        }
        self.settings[first_setting..].iter_mut().take(1).for_each(|setting| setting.is_claimed |= lead.is_some());
    }

    fn push(
        &mut self,
        block: usize,
        span: Span,
        gap: Option<&'static str>,
        context: Option<usize>,
        is_own_prose: bool,
    ) {
        let written = &self.body[span.clone()];
        let too_long = (written.len() > LONGEST_SENTENCE).then(|| written.char_indices().nth(LONGEST_SENTENCE));
        let cut = too_long.flatten().map_or(written.len(), |(at, _)| at);
        let phrase = Phrase::new(collapse_whitespace(&written[..cut]));
        let language = Language::of(&phrase.text, &phrase.words);
        let stance = Stance::of(&phrase, language);
        let line_of =
            |position: usize| self.line_starts.partition_point(|(start, _)| *start <= position).saturating_sub(1);
        let line = line_of(span.start);
        let line_prints = self.line_starts[line..=line_of(span.end - 1)].iter().map(|(_, print)| *print).collect();
        let (role, is_whole) = (self.layout.blocks[block].role, is_whole_sentence(&phrase, language, &stance));
        let opens_jottings =
            self.passages.last().is_some_and(|above| !above.is_quotable && borrowed::heads_jottings(above.text()));
        let setting = || Setting {
            passage: self.passages.len(),
            seam: Seam::after(self.settings.last(), self.body, &self.layout.blocks, block, span.start),
            is_doubted: role == Role::Prose && !is_own_prose,
            is_claimed: opens_jottings || overlaps(&self.signed.claimed, &span),
            span: span.clone(),
            block,
            role,
        };
        let setting = (!written.split_whitespace().all(is_a_tag)).then(setting);
        self.settings.extend(setting);
        let is_quotable = is_own_prose
            && cut == written.len()
            && is_whole
            && !sentences::runs_on(written)
            && !live::is_live(&phrase.text)
            && !stance.has(Cue::Reported)
            && !hearsay::is_in_a_rival(&phrase, language);
        let is_anothers = overlaps(&self.signed.doubtful, &span);
        let is_a_name = |above: usize| {
            let above = &self.passages[above];
            *above.judgements.is_a_name.get_or_init(|| borrowed::is_a_name(above.text()))
        };
        let is_under_a_name = is_quotable && context.is_some_and(is_a_name);
        self.passages.push(Passage {
            phrase,
            language,
            stance,
            is_quotable,
            is_anothers,
            is_whole,
            role,
            is_in_list: self.layout.blocks[block].is_in_list,
            stamps: Box::default(),
            line,
            gap,
            context,
            is_under_a_name,
            line_prints,
            judgements: Judgements::default(),
        });
    }
}

/// Tags between two sentences label their paragraph, and are no part of the second.
fn without_leading_tags(text: &str, sentence: Span) -> Vec<Span> {
    let length: usize = text[sentence.clone()]
        .split_inclusive(char::is_whitespace)
        .take_while(|word| is_a_tag(word))
        .map(str::len)
        .sum();
    let (labels, rest) = text[sentence.clone()].split_at(length);
    if length == 0 || !rest.starts_with(|c: char| c.is_uppercase() || is_ideographic(c)) {
        return vec![sentence];
    }
    vec![sentence.start..sentence.start + labels.trim_end().len(), sentence.start + length..sentence.end]
}

fn is_a_tag(word: &str) -> bool {
    word.strip_prefix('#').and_then(tags::leading).is_some_and(|tag| tag.len() + 1 == word.trim_end().len())
}

/// Rules out bare links, labels, property lines and lead-ins to a list.
fn is_whole_sentence(phrase: &Phrase, language: Language, stance: &Stance) -> bool {
    let text = phrase.text.trim_end_matches(['*', '_', ')', '"', '”', '=']);
    let plain_words = phrase.words.iter().filter(|word| !phrase.is_marked_up(&word.span));
    let has_full_stop = text.ends_with(['.', '!', '?', '。', '！', '？']);
    let is_long_enough = if language.is_written_without_spaces() {
        plain_words.count() >= if has_full_stop { 5 } else { 8 }
    } else {
        let (count, grammatical) = plain_words
            .fold((0, 0), |(count, grammatical), word| (count + 1, grammatical + usize::from(word.term.is_none())));
        if has_full_stop {
            count >= 2 && phrase.words.len() >= 3 && (grammatical > 0 || count >= 4)
        } else {
            // "I hate running" is whole, where "Places I like" is a label and "I Love Lucy" a title.
            let is_a_position = stance.kind.takes_a_position()
                && stance.has(Cue::FirstPerson)
                && stance.cue.start == 0
                && phrase.written(1).starts_with(char::is_lowercase)
                && phrase.words.iter().any(|word| word.term.is_some() && word.span.start >= stance.cue.end);
            (count >= 3 && (is_a_position || (phrase.words.len() >= 4 && grammatical >= 2))) || count >= 7
        }
    };
    let starts_badly = text.starts_with(['|', '>', ',', ';', ')', '…', '.'])
        || ["->", "<-", "$"].iter().any(|mark| text.starts_with(mark));
    let leads_on = text.ends_with([':', '：', ',', '，', ';', '；', '、', '(', '-']) && !text.ends_with(":(");
    let is_struck_out = eights::occurs_in("~~", text);
    let breaks_off = language == Language::English && clauses::breaks_off(text);
    is_long_enough && !is_struck_out && !starts_badly && !leads_on && !breaks_off
}

/// Logseq keeps a bullet's properties, such as `collapsed:: true`, on the lines under it.
fn without_fields(mut text: &str) -> &str {
    let is_logseqs = |line: &str| {
        line.trim()
            .split_once(":: ")
            .is_some_and(|(key, _)| matches!(key, "collapsed" | "id") || key.starts_with("logseq."))
    };
    while let Some((above, _)) = text.rsplit_once('\n').filter(|(_, last)| is_logseqs(last)) {
        text = above;
    }
    text
}

fn without_block_id(text: &str) -> &str {
    let text = text.trim_end();
    match text.rsplit_once(" ^") {
        Some((before, id)) if !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') => {
            before
        }
        _ => text,
    }
}
