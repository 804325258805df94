//! Draws conversations, by recency or by searching for a keyword.

use super::Mood;
use super::bag::FragmentSource;
use super::catalogue::Card;
use super::keywords::Keywords;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

const SEARCHES: usize = 6;
/// How many of the newest a fully random draw by recency may reach.
const RECENT_REACH: f64 = 10.0;

/// Takes one card out of `cards`, which are in order of recency.
pub fn draw(
    cards: &mut Vec<Card>,
    keywords: &Keywords,
    mood: &Mood,
    random: &mut ChaCha8Rng,
) -> Option<(Card, FragmentSource)> {
    if cards.is_empty() {
        return None;
    }
    if random.random_bool(mood.recency_bias) {
        let reach = (1 + (mood.randomness * RECENT_REACH) as usize).min(cards.len());
        return Some((cards.remove(below(reach, random)), FragmentSource::RecentChats));
    }
    let found = (0..SEARCHES).find_map(|_| search(cards, keywords, mood, random));
    let place = found.unwrap_or_else(|| below(cards.len(), random));
    Some((cards.remove(place), FragmentSource::ConversationSearch))
}

fn search(cards: &[Card], keywords: &Keywords, mood: &Mood, random: &mut ChaCha8Rng) -> Option<usize> {
    let (own, all) = (keywords.own.len(), keywords.all().count());
    let wanders = random.random_bool(mood.randomness) || own == 0;
    let pool = match () {
        () if !wanders => 0..own.div_ceil(2),
        () if random.random_bool(mood.randomness) || own < 2 => own..all,
        () => own / 2..own,
    };
    let term = pool.start + below(pool.len(), random);
    let hits: Vec<usize> = (0..cards.len()).filter(|&place| cards[place].found & 1 << term != 0).collect();
    // A focused search takes its best hit, and a wandering one any.
    if wanders {
        hits.choose(random).copied()
    } else {
        hits.into_iter().rev().max_by_key(|&place| keywords.own_among(cards[place].found).count())
    }
}

/// Drawn as 32 bits, so that a seed gives the same natively and in wasm.
pub fn below(count: usize, random: &mut ChaCha8Rng) -> usize {
    random.random_range(0..count as u32) as usize
}
