use crate::world::World;
use revenant::text::{links, sentences};
use std::collections::BTreeSet;

/// What past-you says to one quote, over many seeds.
fn reactions(quote: &str) -> BTreeSet<String> {
    reactions_to(quote, "Paid the deposit on a secret boat.")
}

fn reactions_to(quote: &str, now: &str) -> BTreeSet<String> {
    let mut world =
        World::new("").with("2024-12-20.md", format!("{quote}\n\n#boat")).with("2026-03-01.md", format!("{now} #boat"));
    world.occasion.dry_run = true;
    let reaction = |seed| {
        world.occasion.seed = Some(seed);
        world.ghost().entries[0].markdown().lines().last().unwrap().to_owned()
    };
    (0..30).map(reaction).collect()
}

#[test]
fn every_reaction_keeps_to_the_form_and_to_the_quote() {
    for quote in [
        "I will never buy a boat.",
        "I have decided to sell my boat, because the mooring is dear.",
        "Maybe I should learn to sail a boat {now}.",
        "I predict that the boat will sink within a year.",
        "I prefer a canoe to any boat.",
        "I think a boat is a hole in the water.",
        "I am worried about the cost of the boat.",
        "Could a boat ever be a home?",
        "I wonder if it is the boat that smells.",
        "The boat had a red sail.",
        "我再也不想买船了，太贵了。",
    ] {
        let all = reactions(quote);
        assert!(all.len() >= 8, "{all:#?}");
        for prose in all {
            let count = sentences::split(&prose, &links::wikilinks(&prose).collect::<Vec<_>>()).len();
            assert!((2..=4).contains(&count) && prose.ends_with('?'), "{prose}");
            assert!(prose.to_lowercase().contains("fourteen months") && prose.contains("[[2026-03-01]]"), "{prose}");
            assert!(prose.split('"').skip(1).step_by(2).all(|quoted| quote.contains(quoted)), "{prose}");
            assert!(!prose.contains("secret") && !prose.contains("  "), "{prose}");
        }
    }
}

#[test]
fn a_plain_stance_is_reported_in_its_own_words() {
    let says = |quote, words| reactions(quote).iter().any(|prose| prose.contains(words));
    assert!(says("I'll never sail my own boat again.", "I said I would never sail my own boat again."));
    assert!(says("I don't want to own a boat.", "I did not want to own a boat."));
    assert!(says("I think a boat is a hole in the water.", "that a boat is a hole in the water"));
}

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
fn every_entry_holds_something_of_the_quote() {
    for (quote, own) in [
        ("Sleeping afloat gives me nothing but a sore back.", "leeping afloat"),
        ("Lovely to look at, a boat, though the sanding never ends.", "Lovely to look at"),
        ("Ein Boot kommt mir nicht ins Haus.", "Boot"),
        ("The hull of the boat, at 40% over the quote, cost far more than I like.", "The hull of the boat"),
    ] {
        for prose in reactions(quote) {
            assert!(prose.contains(own), "{prose}");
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
fn a_stance_that_cannot_be_reported_still_gets_the_questions_of_its_kind() {
    for (quote, question) in [
        ("I plan to paint the boat next weekend.", "did you let it go?"),
        ("I want to set the boat to `trim = 0` degrees.", "How far did you get?"),
        ("Perhaps I should sell the boat to the club?", "Did you ever sell the boat to the club?"),
        ("Boats that sit in the mud all winter should be tarred twice.", "Was I right?"),
        ("I am worried about the boat today.", "Was I right to worry?"),
    ] {
        let all = reactions(quote);
        assert!(all.iter().any(|prose| prose.ends_with(question)), "{all:#?}");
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
fn a_markdown_link_is_neither_cut_in_two_nor_spoken_as_a_path() {
    let mut world = World::new("")
        .with("2024-12-20.md", "We can rig a [Ketch](../boats/ketch.md) for one person to sail alone.")
        .with("2026-03-01.md", "Rigged the [Ketch](../boats/ketch.md) by myself.");
    world.occasion.dry_run = true;
    for seed in 0..20 {
        world.occasion.seed = Some(seed);
        let summary = world.ghost();
        let prose = summary.entries[0].markdown().lines().last().unwrap();
        assert!(!prose.contains(".md") && !prose.contains("\"for one person"), "{prose}");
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
fn the_question_can_ask_the_stance_back() {
    for (quote, question) in [
        ("Anyway, I am happy with my boat, and so is Ana.", "Are you still happy with your boat"),
        ("The quay is full, so I plan to moor the boat upstream.", " moor the boat upstream"),
        ("The boat should carry a spare oar.", "that the boat should carry a spare oar?"),
        ("I don't sail the boat when I am tired.", "that you don't sail the boat when you are tired?"),
        ("A [Ketch](ketch.md) is a boat with two masts.", "that a Ketch is a boat with two masts"),
    ] {
        let all = reactions(quote);
        let asks = |prose: &String| prose.rsplit(". ").next().unwrap().contains(question);
        assert!(all.iter().any(asks), "{all:#?}");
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
fn the_current_note_is_credited_only_with_what_it_does() {
    for prose in reactions_to("I will never sell the boat.", "A boat is a small vessel.") {
        assert!(!["news", "story", "more to tell"].iter().any(|words| prose.contains(words)), "{prose}");
    }
    for prose in reactions("I will never learn to swim properly.") {
        assert!(prose.contains("tag #boat") || prose.contains("under #boat"), "{prose}");
    }
}

#[test]
fn a_day_is_reported_as_seen_from_later() {
    for (quote, told) in [
        ("I will launch the boat tomorrow.", "I would launch the boat the next day."),
        ("I plan to paint the boat next weekend.", "I planned to paint the boat the weekend after."),
        ("I want to haul the boat out in the last week of term.", "haul the boat out in the last week of term"),
    ] {
        let all = reactions(quote);
        assert!(all.iter().any(|prose| prose.contains(told)), "{all:#?}");
        assert!(!all.iter().any(|prose| prose.contains("tomorrow") || prose.contains("next weekend")), "{all:#?}");
    }
}

#[test]
fn the_question_can_test_the_reason_or_the_obstacle() {
    for (quote, question) in [
        ("I have decided to sell my boat, because the mooring is too dear.", "still true that the mooring is too dear"),
        ("I will never live on a boat, because I need to stand up straight.", "Do you still need to stand up straight"),
        ("I want to varnish the boat, but my shed is too damp.", "that your shed is too damp"),
    ] {
        let all = reactions(quote);
        assert!(all.iter().any(|prose| prose.contains(question)), "{all:#?}");
    }
}

#[test]
fn each_kind_of_plain_clause_gets_its_own_question() {
    for (quote, question) in [
        ("I identify every boat by its sail.", "Do you still identify every boat by its sail"),
        ("I rowed the boat across the whole bay.", "What came of that?"),
        ("A ketch is a boat with two masts.", "explain a ketch"),
    ] {
        let all = reactions(quote);
        assert!(all.iter().any(|prose| prose.contains(question)), "{all:#?}");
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

fn can_say(quote: &str, words: &str) {
    let all = reactions(quote);
    assert!(all.iter().any(|prose| prose.contains(words)), "{all:#?}");
}

fn never_says(quote: &str, words: &[&str]) {
    for prose in reactions(quote) {
        let own_words = || prose.split('"').step_by(2);
        assert!(!words.iter().any(|words| own_words().any(|part| part.contains(words))), "{prose}");
    }
}

#[test]
fn the_i_that_a_diary_leaves_out_is_put_back() {
    can_say("Bought a second mast for the boat.", "I bought a second mast for the boat");
    can_say("Had a long argument about the boat.", "I had a long argument about the boat");
    can_say("Experimenting with a junk rig on the boat.", "Are you still experimenting with a junk rig");
    can_say("Consider moving the boat to the river.", "Did you ever consider moving the boat to the river?");
    can_say("Not sure if the boat is worth a new keel.", "Do you know by now if the boat is worth a new keel?");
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
fn more_shapes_of_statement_are_asked_back() {
    can_say("It is hard to heat a boat in winter.", "that it is hard to heat a boat in winter?");
    can_say("A tarp prevents rot on a wooden boat.", "that a tarp prevents rot on a wooden boat?");
    can_say("The best way to dry a boat is a fan.", "that the best way to dry a boat is a fan?");
    can_say("A boat is *never* a good investment.", "that a boat is never a good investment?");
    can_say("The boat should log its `depth` each hour.", "that the boat should log its `depth` each hour?");
}

#[test]
fn a_word_that_only_ends_like_a_verb_is_not_taken_for_one() {
    for quote in [
        "Thoughts on a [[barge]] as a home for the winter.",
        "[[Barge]] as a home for the long winter.",
        "The long drift towards the weir in the boat.",
        "Good to know the boat is dry at last.",
    ] {
        never_says(quote, &["say that", "true that", "wrote that [", "wrote that the", "wrote that good"]);
    }
}

#[test]
fn a_quote_that_cannot_be_reported_is_asked_about_by_the_things_it_joins() {
    let all = reactions("Back on the [[Kestrel]] at last, thanks to a new bilge pump and the [[harbour master]].");
    let joins = |prose: &&String| {
        ["[[Kestrel]]", "[[harbour master]]"].iter().all(|name| prose.rsplit(". ").next().unwrap().contains(name))
    };
    assert!(all.iter().filter(joins).count() > all.len() / 2, "{all:#?}");
    never_says("A fine evening on the water with [[Ana]] and [[Bo]].", &["[[Ana]] and [[Bo]]", "think of [[Bo]]"]);
}

#[test]
fn a_stance_in_another_language_gets_the_questions_of_its_kind() {
    for (quote, question) in [
        ("Ich habe beschlossen, das Boot im Herbst zu verkaufen.", "decide the same way?"),
        ("Je refuse de vendre le bateau à mon voisin.", "Is that still your answer"),
        ("Me preocupa el precio del amarre para el barco.", "Was I right to worry?"),
        ("Pretendo pintar o barco antes do inverno.", "How far did you get?"),
        ("我认为木船比铁船更耐用。", "Was I right?"),
        ("来年、船を売ることにした。", "decide the same way?"),
    ] {
        can_say(quote, question);
    }
    for quote in [
        "Wenn ich mich weigere, verkauft sie das Boot.",
        "¿Prefiero de verdad el barco a la casa?",
        "如果我决定卖船，她会很难过。",
    ] {
        never_says(quote, &["that line", "that call", "decision", "felt", "feel"]);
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
            "id you sell",
            "ever sell",
            "to sell",
        ];
        never_says(&format!("{opening} {negation} sell the boat to the club."), &affirmed);
    }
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
fn a_worry_or_a_hope_may_have_its_author_as_subject() {
    can_say("I worry that I spend too much on the boat.", "Do you still worry that you spend too much on the boat");
    can_say("I hope we can keep the boat.", "I hope we can keep the boat");
    can_say("I think jonas is the best skipper ive met.", "the best skipper you've met?");
}
