//! Draws conversations, by recency or by searching for a keyword.

use super::Mood;
use super::bag::FragmentSource;
use super::catalogue::Card;
use super::keywords::Keywords;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

/// A draw by recency chooses among this many of the newest, within this many days of the very newest.
const RECENT_CARDS: usize = 20;
const RECENT_DAYS: i64 = 30;

/// How the next fragment is to be found.
pub fn way(mood: &Mood, random: &mut ChaCha8Rng) -> FragmentSource {
    if random.random_bool(mood.recency_bias) { FragmentSource::RecentChats } else { FragmentSource::ConversationSearch }
}

/// Takes one card out of `cards`, which are in order of recency.
pub fn draw(
    cards: &mut Vec<Card>,
    way: FragmentSource,
    keywords: &Keywords,
    mood: &Mood,
    random: &mut ChaCha8Rng,
) -> Option<Card> {
    let place = match way {
        _ if cards.is_empty() => return None,
        FragmentSource::RecentChats => recent(cards, keywords, mood, random),
        _ => search(cards, keywords, mood, random).unwrap_or_else(|| below(cards.len(), random)),
    };
    Some(cards.remove(place))
}

/// A focused draw takes the recent conversation that is nearest to the target, and a wandering one any.
fn recent(cards: &[Card], keywords: &Keywords, mood: &Mood, random: &mut ChaCha8Rng) -> usize {
    let is_recent = |card: &&Card| {
        cards[0]
            .date
            .zip(card.date)
            .map_or(cards[0].date.is_none(), |(newest, date)| (newest - date).num_days() <= RECENT_DAYS)
    };
    let reach = cards.iter().take(RECENT_CARDS).take_while(is_recent).count();
    if random.random_bool(mood.randomness) {
        below(reach, random)
    } else {
        (0..reach).rev().max_by_key(|&place| nearness(&cards[place], keywords)).unwrap_or(0)
    }
}

fn nearness(card: &Card, keywords: &Keywords) -> usize {
    keywords.own_among(card.found).count()
}

fn search(cards: &[Card], keywords: &Keywords, mood: &Mood, random: &mut ChaCha8Rng) -> Option<usize> {
    // The most specific terms often stand in no conversation, and a search for them would be wasted.
    let anywhere = cards.iter().fold(0, |anywhere, card| anywhere | card.found);
    let terms: Vec<usize> = (0..keywords.all().count()).filter(|term| anywhere & 1 << term != 0).collect();
    let (own, foreign) = terms.split_at(terms.partition_point(|&term| term < keywords.own.len()));
    // Later cycles search more, so these odds must fall fast for their bags to be further from the target.
    let stays = random.random_bool((1.0 - mood.randomness) * (1.0 - mood.randomness)) && !own.is_empty();
    let is_focused = stays && !random.random_bool(mood.randomness);
    let pool = match () {
        () if is_focused => &own[..own.len().div_ceil(2)],
        () if stays => &own[own.len() / 2..],
        () => foreign,
    };
    let term = pool.choose(random)?;
    let mut hits: Vec<usize> = (0..cards.len()).filter(|&place| cards[place].found & 1 << term != 0).collect();
    // A focused search takes one of its nearest hits, and any other one of its furthest.
    let nearness = |place: &usize| nearness(&cards[*place], keywords);
    let wanted = if is_focused { hits.iter().map(nearness).max() } else { hits.iter().map(nearness).min() }?;
    hits.retain(|place| nearness(place) == wanted);
    hits.choose(random).copied()
}

/// Drawn as 32 bits, so that a seed gives the same natively and in wasm.
pub fn below(count: usize, random: &mut ChaCha8Rng) -> usize {
    random.random_range(0..count as u32) as usize
}
