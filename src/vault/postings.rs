//! Which notes hold each term.
//!
//! Terms are spread over many small shards, so that no step is long enough to stall a phone. A shard appends new postings
//! to a short list, and now and then merges that into one sorted run. A list for each term would take more memory.

use crate::text::Span;
use crate::text::words::Term;

const SHARDS: usize = 512;
/// A longer list of recent postings makes merges rarer and each look-up slower. The two balance at a multiple of the root.
const RECENT_PER_ROOT: usize = 4;
const FEWEST_RECENT: usize = 64;
/// Bounds the room that is lost where notes have few words, as drawings do.
const MOST_RECENT: usize = 1536;
/// The share of the announced notes over which the first merges are spread.
const LAST_ONE_IN: u64 = 5;
const SPARE_ONE_IN: usize = 6;

/// A note's number in the index. It depends on the order of arrival, so nothing may be ordered by it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slot(pub(super) u32);

impl Slot {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// From the top: 23 bits of slot, one for a note inside the boundary, and 8 for how often the note uses the term.
/// The one bit is kept true only until the posting is merged, and then counted in its term's head.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Posting(u32);

impl Posting {
    /// Keeps the place of a removed one until the next merge, so that nothing has to move.
    const GONE: Self = Self(u32::MAX);

    pub fn new(slot: Slot, is_inside: bool, uses: u8) -> Self {
        Self(slot.0 << 9 | u32::from(is_inside) << 8 | u32::from(uses))
    }

    pub fn slot(self) -> Slot {
        Slot(self.0 >> 9)
    }

    pub fn uses(self) -> u8 {
        self.0 as u8
    }

    fn inside(self) -> u32 {
        self.0 >> 8 & 1
    }
}

#[derive(Clone)]
pub struct Postings {
    shards: Box<[Shard]>,
    /// How many notes room was last made for, and how many of those are still to come.
    announced: usize,
    coming: usize,
}

impl Default for Postings {
    fn default() -> Self {
        Self { shards: vec![Shard::default(); SHARDS].into(), announced: 0, coming: 0 }
    }
}

impl Postings {
    /// Lets the postings of that many notes come in unmerged, which spares a new index its many small merges.
    pub fn make_room(&mut self, notes: usize, postings: usize) {
        self.shards.iter_mut().for_each(|shard| _ = shard.recent.try_reserve_exact(MOST_RECENT.min(postings / SHARDS)));
        (self.announced, self.coming) = (notes, notes);
    }

    /// For each note that is added. The last announced ones take turns to merge the shards, so that notes can still use the room that is freed.
    pub fn count_note(&mut self) {
        let Some(coming) = self.coming.checked_sub(1) else { return };
        let unmerged = |coming: usize| {
            (coming as u64 * LAST_ONE_IN * SHARDS as u64 / self.announced as u64).min(SHARDS as u64) as usize
        };
        let due = &mut self.shards[unmerged(coming)..unmerged(self.coming)];
        due.iter_mut().filter(|shard| shard.has_spare_room()).for_each(Shard::merge);
        self.coming = coming;
    }

    /// The note must not have a posting for the term already.
    #[inline]
    pub fn add(&mut self, term: Term, posting: Posting) {
        let shard = &mut self.shards[term.bucket(SHARDS)];
        if shard.recent.len() == shard.recent.capacity() {
            shard.merge();
        }
        shard.recent.push((term, posting));
    }

    pub fn remove(&mut self, term: Term, slot: Slot, was_inside: bool) {
        self.shards[term.bucket(SHARDS)].remove(term, slot, was_inside);
    }

    /// For a note that has just crossed the boundary.
    pub fn cross(&mut self, term: Term, slot: Slot, is_inside: bool) {
        let shard = &mut self.shards[term.bucket(SHARDS)];
        if let Some(at) = shard.place_in_recent(term, slot) {
            shard.recent[at].1 = Posting::new(slot, is_inside, shard.recent[at].1.uses());
        } else if let Some(place) = shard.place_of(term) {
            let count = &mut shard.heads[place].inside;
            *count = if is_inside { *count + 1 } else { *count - 1 };
        }
    }

    /// In no order.
    pub fn of(&self, term: Term) -> impl Iterator<Item = Posting> {
        let shard = &self.shards[term.bucket(SHARDS)];
        let merged = shard.place_of(term).map_or(0..0, |place| shard.span_at(place));
        shard.merged[merged].iter().copied().filter(|posting| *posting != Posting::GONE).chain(shard.recent_of(term))
    }

    /// How many notes inside the boundary hold the term.
    pub fn inside(&self, term: Term) -> u32 {
        let shard = &self.shards[term.bucket(SHARDS)];
        let merged = shard.place_of(term).map_or(0, |place| shard.heads[place].inside);
        merged + shard.recent_of(term).map(Posting::inside).sum::<u32>()
    }
}

#[derive(Clone, Copy)]
struct Head {
    term: Term,
    /// Of its postings, which start where those of the term before it end.
    end: u32,
    inside: u32,
}

#[derive(Clone, Default)]
struct Shard {
    /// Sorted by term.
    heads: Vec<Head>,
    merged: Vec<Posting>,
    recent: Vec<(Term, Posting)>,
    has_gaps: bool,
}

impl Shard {
    fn place_of(&self, term: Term) -> Option<usize> {
        self.heads.binary_search_by_key(&term, |head| head.term).ok()
    }

    fn span_at(&self, place: usize) -> Span {
        place.checked_sub(1).map_or(0, |before| self.heads[before].end as usize)..self.heads[place].end as usize
    }

    fn place_in_recent(&self, term: Term, slot: Slot) -> Option<usize> {
        self.recent.iter().rposition(|(other, posting)| *other == term && posting.slot() == slot)
    }

    fn recent_of(&self, term: Term) -> impl Iterator<Item = Posting> {
        self.recent.iter().filter(move |(other, _)| *other == term).map(|(_, posting)| *posting)
    }

    #[inline(never)]
    fn merge(&mut self) {
        if std::mem::take(&mut self.has_gaps) {
            self.close_gaps();
        }
        let recent = by_term(&self.recent);
        let mut added = recent.len() as u32;
        let mut heads = Vec::with_capacity(self.heads.len() + recent.len());
        let mut unmoved = self.merged.len();
        grow_to(&mut self.merged, unmoved + recent.len());
        self.merged.resize(unmoved + recent.len(), Posting::GONE);
        // From the last term down, so that each posting moves once, into room that is free.
        let mut old_heads = &self.heads[..];
        for group in recent.chunk_by(|one, other| one.0 == other.0).rev() {
            let mut head = Head { term: group[0].0, end: 0, inside: 0 };
            while let [earlier @ .., later] = old_heads
                && later.term > head.term
            {
                heads.push(Head { end: later.end + added, ..*later });
                old_heads = earlier;
            }
            let end = old_heads.last().map_or(0, |last| last.end as usize);
            if let [earlier @ .., same] = old_heads
                && same.term == head.term
            {
                (head.inside, old_heads) = (same.inside, earlier);
            }
            head.end = end as u32 + added;
            if end < unmoved {
                self.merged.copy_within(end..unmoved, head.end as usize);
            }
            (added, unmoved) = (added - group.len() as u32, end);
            for (place, (_, posting)) in self.merged[end + added as usize..].iter_mut().zip(group) {
                *place = *posting;
                head.inside += posting.inside();
            }
            heads.push(head);
        }
        let kept = old_heads.len();
        self.heads.truncate(kept);
        grow_to(&mut self.heads, kept + heads.len());
        self.heads.extend(heads.iter().rev());
        self.recent.clear();
        if self.has_spare_room() {
            self.recent = Vec::new();
        }
        let room = self.usual_room();
        grow_to(&mut self.recent, room);
    }

    fn has_spare_room(&self) -> bool {
        self.recent.capacity() > 2 * self.usual_room()
    }

    /// For recent postings.
    fn usual_room(&self) -> usize {
        let balanced = RECENT_PER_ROOT * self.merged.len().isqrt();
        // A merge also moves every head, so a shard with many terms merges less often.
        FEWEST_RECENT.max(balanced).max((2 * balanced).min(self.heads.len()))
    }

    fn close_gaps(&mut self) {
        let (mut start, mut kept) = (0, 0);
        self.heads.retain_mut(|head| {
            let postings = &self.merged[start as usize..head.end as usize];
            let count = postings.iter().filter(|posting| **posting != Posting::GONE).count() as u32;
            kept += count;
            start = std::mem::replace(&mut head.end, kept);
            count > 0
        });
        self.merged.retain(|posting| *posting != Posting::GONE);
    }

    fn remove(&mut self, term: Term, slot: Slot, was_inside: bool) {
        if let Some(at) = self.place_in_recent(term, slot) {
            self.recent.swap_remove(at);
            return;
        }
        let Some(place) = self.place_of(term) else { return };
        let span = self.span_at(place);
        let Some(posting) = self.merged[span].iter_mut().rfind(|posting| posting.slot() == slot) else { return };
        *posting = Posting::GONE;
        self.has_gaps = true;
        self.heads[place].inside -= u32::from(was_inside);
    }
}

/// Terms are spread evenly, so once they are dealt out by their first bits few are out of order.
#[inline(never)]
fn by_term(postings: &[(Term, Posting)]) -> Vec<(Term, Posting)> {
    let mut starts = vec![0u32; postings.len() + 1];
    let pile = |term: Term| term.place_among(postings.len());
    postings.iter().for_each(|(term, _)| starts[pile(*term) + 1] += 1);
    (1..starts.len()).for_each(|pile| starts[pile] += starts[pile - 1]);
    let mut sorted = vec![(Term::default(), Posting::GONE); postings.len()];
    for &posting in postings {
        let next = &mut starts[pile(posting.0)];
        let mut at = std::mem::replace(next, *next + 1) as usize;
        // An earlier pile holds smaller terms, or places that are still empty.
        while at > 0 && sorted[at - 1].0 > posting.0 {
            (sorted[at], at) = (sorted[at - 1], at - 1);
        }
        sorted[at] = posting;
    }
    sorted
}

/// A new allocation at every merge would riddle the memory with holes, and doubling would leave a third of it empty.
fn grow_to<T>(list: &mut Vec<T>, count: usize) {
    if list.capacity() < count {
        list.reserve_exact(count + count / SPARE_ONE_IN - list.len());
    }
}
