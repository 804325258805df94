//! What past-you must not say of a quote.

use crate::voice::{can_say, never_says, reactions, reactions_to};

#[test]
fn a_stance_with_a_condition_is_not_reported_without_it() {
    for quote in [
        "I will never buy a boat, unless Ana comes too.",
        "I will buy a boat; well, maybe not.",
        "If I win I will buy a boat.",
        "I don't really want to own a boat.",
    ] {
        for prose in reactions(quote) {
            assert!(
                !prose.contains("I said I")
                    && !prose.contains("I did not want")
                    && !prose.contains("\"I will never buy a boat\""),
                "{prose}"
            );
        }
    }
}

#[test]
fn a_clause_is_not_lifted_from_its_condition_in_any_language() {
    for (quote, lifted) in [
        ("Wenn der Preis fällt: ich werde nie wieder ein anderes Boot kaufen.", "\"ich werde"),
        ("Si gano el *premio*, nunca voy a vender este barco.", "\"nunca voy"),
        ("尽管我觉得这条船真的非常漂亮，*价格*还是太高了。", "\"尽管"),
        ("那些我只想花一天时间学会的事情，比如划*船*，都是小事。", "\"那些"),
        ("经过一段很长时间的修理以后，我决定卖掉*这条船*。", "\"经过"),
    ] {
        for prose in reactions(quote) {
            assert!(!prose.contains(lifted), "{prose}");
        }
    }
}

#[test]
fn what_is_only_granted_is_not_given_as_the_view() {
    for prose in reactions("I think the boat is great, but the mooring makes it a burden.") {
        assert!(!["is great.", "is great?", "is great\""].iter().any(|end| prose.contains(end)), "{prose}");
    }
    let plans = reactions("I want to varnish the boat, but the shed is full.");
    assert!(plans.iter().any(|prose| prose.contains("I wanted to varnish the boat")), "{plans:#?}");
}

#[test]
fn a_face_is_no_part_of_the_clause_after_it() {
    for face in [":D", ":)", ";P", ":-)"] {
        for prose in reactions(&format!("Done for the day {face} I love the smell of the boat.")) {
            assert!(prose.contains(" the smell of the boat") && !prose.contains("Done for"), "{prose}");
        }
    }
}

#[test]
fn what_nobody_chooses_is_not_called_a_plan_or_a_refusal() {
    for quote in [
        "We will all live on a boat in the end.",
        "We should ban every boat from the lake.",
        "I will miss the old boat in winter.",
        "We will never know who sank the boat.",
    ] {
        for prose in reactions(quote) {
            let misnomers = ["id you", "left the rest", "still waiting", "the idea,", "in mind", "drew", "make you"];
            assert!(!misnomers.iter().any(|words| prose.contains(words)), "{prose}");
        }
    }
}

#[test]
fn a_sentence_is_not_cut_where_its_author_went_on() {
    for prose in reactions("The surest way to tell if a boat leaks is a reading of `h` > 1 in the bilge.") {
        assert!(!prose.contains('"'), "{prose}");
    }
}

#[test]
fn a_doubtful_cue_does_not_name_the_stance() {
    for (quote, misnomers) in [
        ("I should have sold the boat in the spring.", ["told myself", "in mind", "the idea"]),
        ("Ana asked if I will never sell the boat.", ["that line still", "drew", "your answer"]),
        (
            "I like the new quay -- the boat needs a deeper berth.",
            ["feel about the boat", " on the boat", "like the boat"],
        ),
        ("I am back to the old boat for the crossing.", ["felt", "feel", "opinion"]),
        ("I think about the boat at night now.", ["opinion", "I right", "defend"]),
        ("I will sell the boat next week?", ["in mind", "the idea", "let it go"]),
        ("I identify every boat by its sail.", ["felt", "feel", "opinion"]),
        ("I cannot afford a boat with a cabin.", ["drew", "your answer", "win me over"]),
        ("Ana bought a boat worth two houses.", ["opinion", "my view", "I right"]),
        ("Ana is ill but would like to sail the boat.", ["I would like", "id you", "the idea"]),
    ] {
        for prose in reactions(quote) {
            assert!(!misnomers.iter().any(|words| prose.contains(words)), "{prose}");
        }
    }
}

#[test]
fn a_list_is_not_cut_short_and_a_verb_is_not_the_subject() {
    for prose in reactions("I am thinking of taking [[Ana]], [[Bo]] and the dog out in the boat.") {
        assert!(!prose.contains("[[Ana]]\""), "{prose}");
    }
    for prose in reactions("Nearly everybody boats to the shop at high water.") {
        assert!(!prose.contains("about #boat") && !prose.contains("on #boat"), "{prose}");
    }
}

#[test]
fn a_clause_keeps_its_list_and_its_scope() {
    for (quote, cut) in [
        ("A boat is known by its slow, heavy, and patient ways.", ["slow\"", "slow?", "slow.", "heavy\"", "heavy?"]),
        (
            "In a gale, the boat is the worst place to be.",
            ["\"the boat is", "that the boat is", "\"In a gale\"", "gale?", "gale."],
        ),
    ] {
        for prose in reactions(quote) {
            assert!(!cut.iter().any(|words| prose.contains(words)), "{prose}");
        }
    }
}

#[test]
fn a_piece_without_a_subject_is_not_repeated_alone() {
    for prose in reactions("Ropes go in the locker, but stowed under the boat in winter.") {
        assert!(!prose.contains("\"stowed"), "{prose}");
    }
}

#[test]
fn news_and_fragments_are_not_asked_about_as_lasting_truths() {
    for quote in ["The boat has a flat battery.", "The boat is taking on water.", "Seems the boat is fond of mud."] {
        for prose in reactions(quote) {
            assert!(!["still true", "still say", "still hold"].iter().any(|words| prose.contains(words)), "{prose}");
        }
    }
}

#[test]
fn a_word_that_is_no_noun_is_not_made_the_subject() {
    for (quote, now, word) in [
        ("The Baltic ferry is too slow for me.", "Walked the Baltic shore.", "Baltic"),
        ("I will paint the hull in February.", "It rained all February.", "February"),
        ("I want to varnish every plank twice.", "Bought more [[varnish]].", "varnish"),
    ] {
        for prose in reactions_to(quote, now) {
            let after = ["up", "to", "see", "about", "mention", "mentions", "of"];
            let is_alone = |rest: &str| {
                [" in [[", " again", ",", ".", "?", " too", " today"].iter().any(|end| rest.starts_with(end))
            };
            for before in after {
                assert!(!prose.split(&format!(" {before} {word}")).skip(1).any(is_alone), "{prose}");
            }
        }
    }
}

#[test]
fn what_would_not_read_in_another_sentence_is_not_reported() {
    for (quote, garbled) in [
        ("The boat leaks, and I want to write about it.", "write about it"),
        ("The boat has a tiller, and it would be nice to replace that with a wheel.", "replace that"),
        ("The new boat works fine for me, glad about it.", "for you, glad"),
        ("The boat is drying out and seems to like the sun.", "was drying"),
        ("Now I notice the boat is low in the water.", "that now"),
        ("The goal is to sort each boat into one of two classes.", "goal was"),
    ] {
        for prose in reactions(quote) {
            assert!(!prose.split('"').step_by(2).any(|unquoted| unquoted.contains(garbled)), "{prose}");
        }
    }
}

#[test]
fn an_i_is_not_added_where_none_was_left_out() {
    for quote in [
        "Fixed costs are the ruin of any boat.",
        "Working on a boat makes the hands rough.",
        "Thinking about the boat keeps me awake.",
        "Had the boat sunk, nobody would have known.",
        "Took a week to dry out, the old boat.",
        "Consider a boat with two masts and no keel.",
        "Ana came by and bought a sail for the boat.",
    ] {
        never_says(
            quote,
            &["I fixed", "I was", "I had the boat sunk", "I took", "a note to", "I bought", "you still th"],
        );
    }
}

#[test]
fn a_guess_is_not_reported_as_a_conviction() {
    can_say("I guess the boat needs a deeper berth.", "seemed to me that the boat needs a deeper berth");
    never_says("I guess the boat needs a deeper berth.", &["wrote that the", "say that", "my view", "opinion"]);
    never_says("The boat needs a deeper berth I guess.", &["that the boat"]);
    can_say("I don't think the boat is safe in a gale.", "Do you still doubt that the boat is safe in a gale?");
}

#[test]
fn a_word_that_only_ends_like_a_verb_is_not_taken_for_one() {
    for quote in [
        "Thoughts on a [[barge]] as a home for the winter.",
        "[[Barge]] as a home for the long winter.",
        "The long drift towards the weir in the boat.",
        "Short boat outings a few times a week.",
        "Good to know the boat is dry at last.",
    ] {
        never_says(quote, &["say that", "true that", "wrote that [", "wrote that the", "wrote that good"]);
    }
}

#[test]
fn a_negation_is_never_lost_however_it_is_spelled() {
    let negations =
        "won't, wont, will not, won’t, shouldn't, should not, mustn't, wouldn't, can't, couldn't, might not";
    for (opening, negation) in ["I", "We", "I think I", "Maybe I"]
        .into_iter()
        .flat_map(|opening| negations.split(", ").map(move |not| (opening, not)))
    {
        let affirmed = [
            "would sell",
            "should sell",
            "must sell",
            "might sell",
            "could sell",
            "ever sell",
            "id you sell the boat to the club?",
            "id you sell the boat to the club,",
            "to sell",
        ];
        never_says(&format!("{opening} {negation} sell the boat to the club."), &affirmed);
    }
    can_say("I think I won't sell the boat to the club.", "Did you sell the boat to the club after all?");
    can_say("I won't sell the boat to the club.", "I said I would not sell the boat to the club.");
    can_say("I shouldn't sell the boat to the club.", "I told myself I should not sell the boat to the club.");
}

#[test]
fn a_clause_is_not_reported_without_the_words_that_complete_it() {
    for (quote, cut) in [
        ("The boat is the same as the old one, with one change: a longer keel.", "the old one"),
        ("A catamaran is the opposite: a boat with no keel.", "the opposite"),
        ("Each boat job starts with sanding, then priming, then paint.", "with sanding"),
        ("The two best woods for a boat are oak, and larch.", "are oak"),
        ("There are many kinds of boat, where a second mast only adds work.", "of boat"),
        ("A boat is built by bending planks, fastening them, and caulking the seams.", "bending planks"),
        ("I want to sail the boat as far as I can.", "as far"),
        ("The boat is still in use, presumably because it floats.", "presumably"),
        ("The boat is very roomy, however, the deck leaks.", "however"),
        ("I plan to scrub the boat, at which point I'll start...", "start"),
    ] {
        never_says(quote, &[&format!("{cut}."), &format!("{cut}?")]);
    }
}

#[test]
fn a_clause_is_not_reported_without_the_words_that_set_its_terms() {
    for quote in [
        "As the wind rises, the boat is hard to steer.",
        "Should the wind rise, the boat is hard to steer.",
        "Were it any longer, the boat is hard to steer.",
        "one old theory: the boat is hard to steer.",
        "Anecdotally, the boat is hard to steer.",
        "Sometimes, depending on the load, the boat is hard to steer.",
    ] {
        never_says(quote, &["that the boat is hard"]);
    }
}

#[test]
fn only_a_forecast_is_called_a_bet_and_only_a_task_is_left_waiting() {
    for quote in ["Turns out the club won't insure a wooden boat.", "If the pump stops, the boat will sink in a day."] {
        never_says(quote, &["predicted", "forecast", " bet", "How close"]);
    }
    for quote in ["I should be back on the boat in a few days.", "I plan to paint the boat today."] {
        never_says(quote, &["still waiting", "still want", "let it go"]);
    }
    never_says("I'm not a natural sailor of any boat.", &["I was not", "What came next", "play out"]);
    never_says("Look into buying a trailer for the boat.", &["has that changed"]);
}

#[test]
fn the_label_of_a_web_link_is_not_taken_for_a_thing() {
    let quote = "A good tip for the winter, from this [post by a yard in Kiel](https://example.org/tip) of last year.";
    never_says(quote, &["post by a yard"]);
}

#[test]
fn a_doubt_after_a_clause_keeps_it_from_being_reported() {
    for doubt in [", I guess.", ", it seems.", " (?)", " (I think).", " -- or not.", ", apparently."] {
        never_says(&format!("The boat is worth the trouble{doubt}"), &["that the boat"]);
    }
    can_say("The boat is worth the trouble, I think of it daily.", "that the boat is worth the trouble");
}

#[test]
fn a_reported_clause_keeps_its_capitals_and_its_tenses_in_step() {
    for (quote, garbled) in [
        ("Mean High Water is the best time to launch a boat.", "mean High"),
        ("Recently I found a crack in the boat.", "that Recently"),
        ("**A wooden boat is the cheaper one to own.**", ".?"),
        ("The boat is in the best shape today and needs no work.", "that day"),
        ("I want to know how sound the boat is right now.", "is at the time"),
        ("#log planned the route for the boat trip.", "that #log"),
        ("I want to sell the boat, but the view is a delight.", "catch"),
        ("I want to sell the boat, but the view is a delight.", "way cleared"),
        ("I am a [[boat builder]] at heart.", "the [[boat builder]]"),
    ] {
        never_says(quote, &[garbled]);
    }
}

#[test]
fn a_sentence_that_is_not_meant_at_its_word_is_given_no_stance() {
    for quote in [
        "I will say the new boat has much better light.",
        "I won't lie, the price of the boat stings a bit.",
        "not gonna lie i miss the old boat",
        "I plan to scrub the boat every day, yeah right.",
        "I love bailing out the boat, said no one ever.",
        "I want to spend my Saturday under the boat 🙄",
        "I will definitely keep the boat tidy /s",
        "I think I'll sell the boat. Actually no, scratch that.",
        "Eu adoro limpar o barco no inverno, só que não.",
    ] {
        never_says(quote, &["I said", "I planned", "I wanted", "I thought", "id you", "the idea", "I drew", "I felt"]);
    }
    can_say("I think I'll sell the boat. No one else wants it.", "I thought I would sell the boat");
    never_says("I don't just like the new boat, I love it.", &["like the new boat?", "like the new boat."]);
}

#[test]
fn an_opening_that_lost_an_it_or_is_a_noun_is_not_the_authors() {
    for quote in [
        "Might rain on the boat all weekend.",
        "Going to snow on the boat by the look of it.",
        "Should hold the boat in any weather.",
        "Will the boat float in that state.",
        "Love of the boat is all that keeps us here.",
        "Like a boat with no rudder, the whole week.",
        "Thinking of the crew of the old boat.",
        "Considering the price of the boat these days.",
        "Enjoy the boat while the summer lasts.",
        "Use the boat hook for the stern line.",
    ] {
        never_says(quote, &["I said", "I was", "I thought", "I told", "id you", "you still want", "you still l"]);
    }
}

#[test]
fn a_subject_that_is_a_list_is_not_cut_at_its_comma() {
    never_says(
        "I think that the raw cost, speed and size are all that matter in a boat.",
        &["cost.", "cost?", "that speed"],
    );
}

#[test]
fn a_subject_of_two_people_is_not_cut_at_its_and() {
    for opening in ["I hope", "I wish", "I feel like", "I worry that", "I believe", "I have decided that", "Maybe", ""]
    {
        for partner in ["Ana", "my wife", "the rest of the crew"] {
            let quote = format!("{opening} {partner} and I will sell the boat.");
            for prose in reactions(quote.trim()) {
                let is_cut = ['.', '?', '"'].iter().any(|end| prose.contains(&format!("{partner}{end}")));
                let is_alone = prose.replace(&format!("{partner} and I"), "").contains("I would sell");
                assert!(!is_cut && !is_alone && !prose.contains("\"I will sell"), "{prose}");
            }
        }
    }
    can_say("I sold the boat and I want to buy a canoe.", "I wanted to buy a canoe");
}

#[test]
fn what_will_befall_the_author_is_not_asked_about_as_a_wish() {
    for quote in [
        "I'll probably get fired from the boat yard.",
        "I am going to regret buying the boat.",
        "I am going to really miss this old boat.",
        "I will go broke over the boat.",
        "If Tom leaves, I will sell the boat.",
        "Worst case, I will sell the boat.",
    ] {
        never_says(
            quote,
            &["still want", "still waiting", "How far", "the idea", "something better", "left th", "in mind"],
        );
    }
    can_say("I will get married on the boat.", "Did you ever get married on the boat?");
    can_say("Next spring, I will sell the boat.", "Do you still want to sell the boat?");
}

#[test]
fn a_denial_keeps_the_reason_that_it_may_be_denying() {
    for (quote, cut) in [
        ("I don't love the boat because it is fast, I love it because it is quiet.", "love the boat"),
        ("I am not selling the boat because of the money.", "selling the boat"),
        ("I should not buy a boat because it is on sale.", "buy a boat"),
    ] {
        never_says(quote, &[&format!("{cut}."), &format!("{cut}?"), &format!("{cut} now"), "make you"]);
    }
    can_say("I won't buy a boat, because the mooring is dear.", "I said I would not buy a boat.");
}

#[test]
fn a_second_verb_in_the_past_is_not_carried_into_a_question() {
    never_says("I decided to sell the boat and then bought a canoe.", &["and then bought"]);
    never_says("I decided to sell the boat and then changed my mind.", &["choose", "that call", "decision"]);
    can_say("I decided to stock the boat with rice and dried fruit.", "choose to stock the boat with rice and dried");
}

#[test]
fn an_i_is_not_added_under_someones_name() {
    for name in ["- [[Ana]]\n\t-", "- Ana Ruiz\n\t-", "## Mum\n\n-"] {
        never_says(&format!("{name} Will never buy a boat of any kind."), &["I said", "I drew", "make you"]);
    }
    can_say("- Money\n\t- Will never buy a boat of any kind.", "I said I would never buy a boat");
}

#[test]
fn to_be_done_with_a_thing_is_not_always_to_refuse_it() {
    never_says("I am done with the varnish on the boat.", &["that line", "your answer", "still done"]);
    can_say("I am done lending the boat to cousins.", "Are you still done lending the boat to cousins?");
}

#[test]
fn words_that_only_lead_up_to_a_statement_are_not_repeated_alone() {
    for prose in reactions("Using the old tide chart, we know that the depth there is equal to 3 / 2 m.") {
        assert!(!prose.contains("chart\""), "{prose}");
    }
}
