//! What beats what, on invented journals.

use crate::world::{World, quotes};
use revenant::text::language::Language;

/// The quote that wins among `old` notes, which all share a topic with `new`.
fn winner(old: &[&str], new: &str) -> String {
    let notes = (10..).zip(old).map(|(day, text)| (format!("2025-01-{day}.md"), text.as_bytes().to_vec()));
    let mut world = World::of(notes).with("2026-03-01.md", new).set("entriesPerRun", "1");
    quotes(&world.ghost())[0].to_owned()
}

pub fn assert_wins(stance: &str, decoys: &[&str], new: &str) {
    for old in [[&[stance], decoys].concat(), [decoys, &[stance]].concat()] {
        let quote = winner(&old, new);
        assert!(stance.contains(&quote), "{quote}");
    }
}

#[test]
fn a_stance_in_unlisted_words_beats_an_errand_and_a_dangling_pronoun() {
    assert_wins(
        "Owning a [[Loom]] would only fill the spare room with guilt.",
        &[
            "I'll carry the [[Loom]] round to Edda on Sunday.",
            "I'm not taking the [[Loom]] until 14:30, and I'll wait outside.",
            "I'll oil Edda's [[Loom]] while the family is abroad.",
            "The [[Loom]] will be delivered to the guild hall.",
            "Talk about the [[Loom]]. I really think that was the wrong way round.",
        ],
        "Assembled the [[Loom]] in the spare room.",
    );
}

#[test]
fn dangling_pronouns_and_other_speakers_lose_in_other_languages_too() {
    assert_wins(
        "在阳台上种菜纯属白费力气。 #园艺",
        &[
            "我特别讨厌它，以后绝对不碰了。 #园艺",
            "老陈说，不种菜的人迟早会后悔。 #园艺",
            "这让我想起了外婆家的菜园。 #园艺",
        ],
        "买了六个花盆和两袋土。 #园艺",
    );
    assert_wins(
        "Von einem eigenen Boot lasse ich die Finger. #segeln",
        &["Ich halte das für gefährlich und mache nie wieder mit. #segeln"],
        "Die Jolle beim Händler abgeholt. #segeln",
    );
}

#[test]
fn a_deed_is_a_better_present_than_a_mention_or_a_bare_link() {
    let mut world = World::new("")
        .with("2025-01-14.md", "I want to learn to weave on a [[Loom]].")
        .with("2026-02-26.md", "[[Loom]]")
        .with("2026-02-27.md", "Threaded the [[Loom]] with blue wool.")
        .with("2026-02-28.md", "There is a [[Loom]] in the museum foyer.");
    assert!(world.ghost().entries[0].markdown().contains("current-you ([[2026-02-27]])"));
}

#[test]
fn a_name_that_both_sentences_use_beats_the_hub_that_joins_their_notes() {
    let stance = "I want to move my drafts out of [[Quillpad]] for good.\n\n[[Desk]]";
    let hub: Vec<&str> = std::iter::repeat_n("I think the [[Desk]] is in a good place.", 18).collect();
    assert_wins(stance, &hub, "Sat at the [[Desk]] for an hour or so.\n\nRenewed Quillpad for another year.");
}

#[test]
fn a_longer_link_and_a_verb_do_not_name_the_topic() {
    assert_wins(
        "I think the [[garden]] is too shady for tomatoes.",
        &[
            "I will never paint the [[garden shed]] green again.\n\n[[garden]]",
            "I refuse ever again to garden in the rain.\n\n[[garden]]",
        ],
        "Dug over the [[garden]] from end to end.",
    );
}

#[test]
fn this_with_its_noun_reads_on_its_own() {
    assert_wins(
        "This valley is where I will always live. #home",
        &["This suits me and I will always want more. #home", "The gate is painted green on both sides. #home"],
        "Packed the last crate for the coast. #home",
    );
}

#[test]
fn a_tag_that_is_an_everyday_word_gives_way_to_a_subject() {
    let mut world = World::new("")
        .with("2025-01-10.md", "I will never buy a second freezer. #sketch")
        .with("2025-01-11.md", "I would like to keep a few hens. #poultry")
        .with("2026-02-28.md", "Painted the hall a dark green. #sketch")
        .with("2026-03-01.md", "Built a coop behind the shed. #poultry")
        .set("entriesPerRun", "1");
    for number in 0..60 {
        world.put(&format!("Notes/{number}.md"), "Another passing sketch.");
    }
    assert_eq!(quotes(&world.ghost()), ["I would like to keep a few hens."]);
}

#[test]
fn a_position_on_something_beats_one_on_nothing_in_particular() {
    assert_wins(
        "I think the [[Loom]] needs a heavier frame and a wider reed for rugs.",
        &["I think the [[Loom]] will be all right."],
        "Ordered parts for the [[Loom]].",
    );
}

#[test]
fn a_name_counts_where_only_the_present_links_it() {
    let stance = "I want to give up on quill pad before the winter.\n\n[[Desk]]";
    let hub: Vec<&str> = std::iter::repeat_n("I think the [[Desk]] is in a good place.", 18).collect();
    assert_wins(stance, &hub, "Sat at the [[Desk]] for an hour or so.\n\nRenewed [[quill pad]] for another year.");
}

/// Filler words are skipped in entries too, so "^ also" would match every sentence.
#[test]
fn no_entry_of_a_word_list_holds_a_filler_word() {
    for language in Language::ALL {
        let entries = |section| language.word_lists().entries(section);
        let sections = language.word_lists().names();
        let of_phrases = sections.skip_while(|section| *section != "refusal").filter(|name| *name != "before a verb");
        for entry in of_phrases.flat_map(entries) {
            let filler = entries("filler").find(|filler| entry.split(' ').any(|word| word == *filler));
            assert_eq!(filler, None, "{language:?}: {entry}");
        }
    }
}

#[test]
fn a_line_that_opens_with_a_recent_date_is_not_from_the_past() {
    let (old, new) = ("The [[Loom]] is a frame for weaving.", "Sold the [[Loom]].");
    let dated = |day: &str| format!("{old}\n\n[[{day}]] I will never sell the [[Loom]], because it was a gift.");
    assert_eq!(winner(&[&dated("2026-01-05")], new), old);
    assert!(winner(&[&dated("2025-02-05")], new).contains("never sell"));
    let added = |label: &str| format!("{old}\n\n{label} the frame is up. I will never sell the [[Loom]] to anyone.");
    for label in ["Update 2026-01-05:", "Edit (2026-01-05):", "**Added on [[2026-01-05]]** -", "2026-01-05"] {
        assert_eq!(winner(&[&added(label)], new), old, "{label}");
    }
    for label in ["By 2026-01-05", "By March 2026:", "Update 5 Jan 2025:", "Edit (Feb 2025):", "Note 12/2:"] {
        assert!(winner(&[&added(label)], new).contains("never sell"), "{label}");
    }
}

#[test]
fn what_stands_under_or_beside_a_recent_date_in_any_format_is_not_from_the_past() {
    let (old, new) = ("The [[Loom]] is a frame for weaving.", "Sold the [[Loom]].");
    let note = |shape: &str| format!("{old}\n\n{}", shape.replace('@', "I will never sell the [[Loom]] to anyone."));
    for shape in [
        "## Update 2026-02-20\n\n@",
        "## 2026-02-20\n\n### The frame\n\n@",
        "Update 2026-02-20:\n\nThe frame is up.\n\n@",
        "- [[2026-02-20]]\n\t- The frame\n\t\t- @",
        "@ (added 2026-02-20)",
        "Update 20 Feb 2026: @",
        "Update, February 20th, 2026: @",
        "Edit (Feb 2026): @",
        "Nachtrag 20.02.2026: @",
        "2/20/26 update: @",
        "Update 1/12/2025: @",
        "2026年2月20日追記：@",
    ] {
        assert_eq!(winner(&[&note(shape)], new), old, "{shape}");
    }
    for shape in ["## 2026-02-20\n\nThe frame is up.\n\n## 2025-01-14\n\n@", "Update 2026-02-20: it is up.\n\n@"] {
        assert!(winner(&[&note(shape)], new).contains("never sell"), "{shape}");
    }
}

#[test]
fn a_stance_that_was_dreamt_or_is_listed_as_given_up_loses() {
    let (plain, new) = ("The [[Loom]] is too wide for the shed.", "Sold the [[Loom]].");
    let stance = "I will never sell the [[Loom]], because it was a gift.";
    assert_eq!(winner(&[plain, stance], new), stance);
    for frame in
        ["Dreamt about the shed. ", "Things I no longer believe:\n- ", "## Dream log\n\n", "昨晚梦见了外婆家。"]
    {
        assert_eq!(winner(&[plain, &format!("{frame}{stance}")], new), plain, "{frame}");
    }
}

#[test]
fn a_stance_that_the_next_sentence_takes_back_loses() {
    assert_wins(
        "I think the [[Loom]] is too large for the flat.",
        &["I will never buy a [[Loom]] for this flat. No wait, scratch that."],
        "Assembled the [[Loom]] in the spare room.",
    );
}

#[test]
fn a_plan_for_the_coming_year_is_no_errand() {
    assert_wins(
        "I'll be weaving rugs on the [[Loom]] by next summer.",
        &["I'll be moving boxes off the [[Loom]] with the big trolley."],
        "Sold the [[Loom]].",
    );
}

#[test]
fn a_story_that_holds_a_stock_phrase_is_no_position() {
    assert_wins(
        "I think the [[Loom]] is too large for the flat.",
        &["Edda asked the weaver whether I want the wide [[Loom]] carried up the back stairs."],
        "Sold the [[Loom]].",
    );
}

#[test]
fn a_position_is_quoted_with_the_sentence_that_names_its_subject() {
    let old = "Edda keeps talking about a [[Loom]]. I will never give up the spare room for a hobby.";
    assert_eq!(winner(&[old], "Assembled the [[Loom]] upstairs."), old);
}

#[test]
fn on_a_mention_the_paragraph_that_has_most_in_common_with_the_present_wins() {
    let bears_on_it = "The loom would block the attic window. I think daylight matters more than rugs.";
    let passing = "I will never let the ferry company carry a loom, a piano or a harp again.";
    for old in [[bears_on_it, passing], [passing, bears_on_it]] {
        let mut world = World::new("").with("2025-01-10.md", old[0]).with("2025-01-11.md", old[1]);
        world.put("2026-03-01.md", "Put the loom under the attic window. No daylight left up there.");
        let summary = world.set("mentions", "true").set("entriesPerRun", "1").ghost();
        assert!(bears_on_it.contains(quotes(&summary)[0]));
    }
}

#[test]
fn i_wont_is_a_refusal_as_i_will_not_is() {
    for old in ["I will not sell the [[Loom]] to a dealer.", "I won't sell the [[Loom]] to a dealer."] {
        let world = World::new("").with("2025-01-14.md", old).with("2026-03-01.md", "Sold the [[Loom]].");
        assert_eq!(quotes(&world.set("minStrength", "firm").ghost()), [old]);
    }
}
