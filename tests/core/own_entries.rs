//! Revenant's own prose never passes for the user's, whatever they type in or around an entry.

use crate::world::{PAIR, STANCE, World, quotes};
use revenant::edit::Edit;
use revenant::text::{entries, passages};

const TODAY: &str = "2026-03-02.md";
const BELOW: &str = "I have decided to keep the old box for another year.";
const COMMENTS: [&str; 6] = [
    "Ha, did I really write that?",
    "Wow. Was that me?",
    "- a thought of mine",
    "So it was.\n\nAnd then some.",
    "Reply on #hosting: I did.",
    "```\ncode\n```",
];

fn ghost_entry() -> String {
    World::new(PAIR).ghost().entries[0].markdown().to_owned()
}

fn bridge_entry() -> String {
    let mut world =
        World::new("").with("Tech/Queue.md", "The queue absorbs a burst.").with("Areas/Life.md", "My sleep is poor.");
    world.bridge().entries[0].markdown().to_owned()
}

fn quotable(text: &str) -> Vec<String> {
    let all = passages::of(&entries::reduced_to_headings(text, &entries::find(text)));
    all.iter().filter(|passage| passage.is_quotable).map(|passage| passage.text().to_owned()).collect()
}

#[test]
fn what_is_typed_inside_an_entry_does_not_uncover_its_prose() {
    for entry in [ghost_entry(), bridge_entry()] {
        for (line_end, _) in entry.match_indices('\n') {
            for (comment, gap) in COMMENTS.iter().flat_map(|comment| [(comment, "\n"), (comment, "\n\n")]) {
                let text = format!("{}{gap}{comment}{gap}{}\n\n{BELOW}\n", &entry[..line_end], &entry[line_end + 1..]);
                assert_eq!(quotable(&text), [BELOW], "{text}");
                assert_eq!(entries::find(&text)[0].quotes, entries::find(&entry)[0].quotes, "{text}");
            }
        }
    }
}

#[test]
fn a_models_prose_is_found_below_a_comment_and_a_reply_below_it_stays_the_users() {
    let head = ghost_entry().rsplit_once('\n').unwrap().0.to_owned();
    let reply = "I have decided to read [[2026-03-01]] again.";
    let text = format!("{head}\nDid I?\n\nI ruled it out. What has changed?\n\nReply on #hosting: {reply} Why not?\n");
    assert_eq!(quotable(&text)[0], reply);
}

#[test]
fn a_stray_key_at_a_heading_leaves_the_entry_whole() {
    for entry in [ghost_entry(), bridge_entry()] {
        let clean = &entries::find(&entry)[0];
        for text in [format!("oops{entry}"), format!("- {entry}"), entry.replacen(")\n", ")oops\n", 1)] {
            let found = &entries::find(&text)[0];
            assert_eq!((&found.topic, found.run), (&clean.topic, clean.run), "{text}");
            assert_eq!(quotable(&format!("{text}\n\n{BELOW}")), [BELOW], "{text}");
        }
    }
}

#[test]
fn an_entry_without_its_heading_is_still_not_the_users() {
    let entry = ghost_entry();
    let rest = entry.split_once('\n').unwrap().1;
    let text = format!("### On mail\n{rest}\n\n{BELOW}");
    assert_eq!(quotable(&text), [BELOW]);
    assert!(entries::at(&text, 1).is_none());
    let from_the_quote = &entry[entry.find("> \"").unwrap()..];
    assert_eq!(quotable(&format!("{from_the_quote}\n\n{BELOW}")), [BELOW]);
    assert_eq!(quotable(&format!("{}\n\n{BELOW}", from_the_quote.lines().next().unwrap())), [BELOW]);
}

#[test]
fn a_mention_of_a_heading_is_no_entry() {
    for line in [
        "It writes `### Ghost-self — a (run 2026-03-02)`.",
        "> ### Ghost-self — a",
        "See ### Bridge — x",
        "See [[2026-03-02#Ghost-self — a (run 2026-03-02)]].",
        "I liked Ghost-self — a (run 2026-03-02).",
        "### bridge — the Friday club",
    ] {
        assert!(entries::find(&format!("{line}\n\n{BELOW}")).is_empty(), "{line}");
    }
}

#[test]
fn undo_does_not_join_the_lines_around_the_entries() {
    for ending in ["\n", "\r\n"] {
        let before = format!("## Thinking{ending}Call at 10");
        let mut world = World::new(PAIR).with(TODAY, before.clone());
        let undo = world.ghost().undo.unwrap();
        let undone = |text: &str| undo.splice(text).unwrap().applied_to(text);
        assert_eq!(undone(&world.text(TODAY)), before);
        assert_eq!(undone(&(world.text(TODAY) + "5 things")), format!("{before}{ending}5 things"));
    }
}

#[test]
fn a_second_reply_goes_on_at_the_end_of_the_first() {
    let entry = ghost_entry();
    let text = format!("{entry}\n\nReply on #hosting: One.\nTwo.\n- [ ] A task\n#boat\n");
    let edit = Edit::Reply { heading: entry.lines().next().unwrap().into(), lead: "#hosting".into() };
    assert_eq!(text.lines().nth(edit.splice(&text).unwrap().line), Some("Two."));
}

fn wrapped(entry: &str, width: usize) -> String {
    let wrap = |line: &str| {
        let lead = if line.starts_with('>') { "\n> " } else { "\n" };
        line.split(' ').map(String::from).reduce(|so_far, word| {
            let is_full = so_far.rsplit('\n').next().unwrap().len() + word.len() >= width && !line.starts_with('#');
            format!("{so_far}{}{word}", if is_full { lead } else { " " })
        })
    };
    entry.lines().filter_map(wrap).collect::<Vec<_>>().join("\n")
}

#[test]
fn an_entry_ends_with_its_prose_however_that_was_reshaped() {
    let ghost = ghost_entry();
    let (head, prose) = ghost.rsplit_once('\n').unwrap();
    let bridge = bridge_entry();
    let shapes = [
        wrapped(&ghost, 40),
        wrapped(&format!("{head}\nHa.\n\n{prose}"), 60),
        format!("{head}\n{}", prose.replace(". ", ".\n")),
        format!("{head}\n{}", prose.replace(". ", ".\n\n")),
        format!("{head}\n{}.", prose.rsplit_once(". ").unwrap().0),
        format!("{head}\nA year ago I ruled it out. What has changed?"),
        format!("{}\n\nHa. So I did.\n\n{prose}", head.lines().next().unwrap()),
        format!("{head}\n#### Mine\n\n{prose}"),
        ghost.replace("Past-you", "*Past-you").replace("]]):", "]]):*"),
        format!("{}\n\n{prose}", with_each_line("> ", head)),
        wrapped(&bridge, 50),
        bridge.replace(" Worth", "\n\nWorth"),
        bridge.replace("### ", "### ⭐ "),
        bridge.split_once('\n').unwrap().1.to_owned(),
    ];
    for shape in shapes {
        for question in ["It is late now. Should I go to sleep?", "Was I right in [[2026-03-01]]?"] {
            let text = format!("{shape}\n\n{BELOW}\n\n{question}\n");
            assert_eq!(quotable(&text).first().map(String::as_str), Some(BELOW), "{text}");
        }
    }
}

fn with_each_line(mark: &str, text: &str) -> String {
    text.lines().map(|line| format!("{mark}{line}")).collect::<Vec<_>>().join("\n")
}

#[test]
fn an_entry_reads_the_same_in_a_list_a_callout_or_after_a_formatter() {
    for entry in [ghost_entry(), bridge_entry()] {
        let clean = entries::find(&entry).remove(0);
        let curled = entry.replace("> \"", "> “").replace("\" — ", "” — ");
        let recased = entry.replace("Ghost-self", "Ghost-Self").replace("Bridge —", "BRIDGE —").replace("(run", "(Run");
        let marked = ["- ", "1. ", "> ", "\t- ", "> - "].map(|mark| with_each_line(mark, &entry));
        for shape in marked.into_iter().chain([wrapped(&entry, 40), curled, recased]) {
            let text = format!("- Mine\n{shape}\n\n{BELOW}\n");
            let found = entries::find(&text).remove(0);
            let parts = |entry: entries::Entry| (entry.topic, entry.run, entry.quotes, entry.notes, entry.prose);
            assert_eq!(parts(found), parts(clean.clone()), "{text}");
            assert_eq!(quotable(&text), [BELOW], "{text}");
        }
    }
}

#[test]
fn a_question_that_the_user_split_off_to_answer_is_not_theirs() {
    let ghost = ghost_entry();
    let (start, question) = ghost.rsplit_once(". ").unwrap();
    for gap in ["\n", "\n\n"] {
        let text = format!("{start}.{gap}Yes it has, and I am glad.{gap}{question}\n\n{BELOW}");
        assert_eq!(quotable(&text), [BELOW], "{text}");
    }
}

#[test]
fn the_line_under_an_entry_is_the_users_whatever_ends_the_prose_or_stands_above() {
    let ghost = ghost_entry();
    let endings = [" No.", " 🙂", " ^ab12cd"].map(|ending| format!("{ghost}{ending}\n{BELOW}"));
    for text in endings.into_iter().chain([format!("### Quotes from Seneca\n\nAll is brief.\n\n{ghost}\n\n{BELOW}")]) {
        assert_eq!(quotable(&text), [BELOW], "{text}");
    }
}

#[test]
fn a_reply_that_is_filed_in_an_old_note_is_as_young_as_its_entry() {
    let filed = format!("Some notes. #hosting\n\n{}\n\nReply on #hosting: {BELOW}\n", ghost_entry());
    for (today, is_quoted) in [("2026-03-03", false), ("2027-03-03", true)] {
        let mut world = World::new("")
            .with("2025-01-14.md", filed.clone())
            .with(&format!("{today}.md"), "Sold the old box. #hosting");
        world.occasion.today = today.into();
        assert_eq!(quotes(&world.ghost()).contains(&BELOW), is_quoted);
    }
}

#[test]
fn a_note_is_not_cited_twice_in_a_day_under_two_headings() {
    let mut world = World::new(PAIR);
    assert_eq!(world.ghost().report.written, 1);
    assert_eq!(world.set("heading", "Ghosts").ghost().report.written, 0);
}

#[test]
fn a_wrapped_quote_keeps_the_emphasis_at_the_ends_of_its_lines() {
    let entry = ghost_entry().replacen("will never run", "*will*\n> _never_ run", 1);
    assert_eq!(entries::find(&entry)[0].quotes, ["I *will* _never_ run my own mail server again."]);
}

const MODELS: &str =
    "I held that it was not for us. I was sure that it would always be a waste of time. Do you still agree?";

#[test]
fn prose_that_the_user_has_split_or_shortened_is_not_theirs() {
    let ghost = ghost_entry();
    let (head, prose) = ghost.rsplit_once('\n').unwrap();
    let comment = "Ha, I remember this well. It was a bad winter.";
    let labelled = head.replace("([[2026-03-01]])", "([[2026-03-01|Sunday]])");
    for shape in [
        format!("{head}\n{}", prose.replace(". ", ".\n\nWhy was I so sure?\n\n")),
        format!("{head}\n### My answer\nThe box is fine.\n\n{prose}"),
        format!("{head}\n{comment}\n\n{}.", prose.rsplit_once(". ").unwrap().0),
        format!("{labelled}\n{comment}\n\n{prose}"),
        format!("{head}\n{comment}\n\n{MODELS}"),
        format!("{head}\n{}", MODELS.replacen(". ", ".\n\nTrue.\n\n", 1)),
        format!("{head}\nI held that it was not for us. Was it?\nI was sure of it. Do you still agree?"),
        format!("{}\nThat is all there is to it.", wrapped(&bridge_entry(), 50)),
    ] {
        assert_eq!(quotable(&format!("{shape}\n\n{BELOW}\n")), [BELOW], "{shape}");
    }
}

#[test]
fn a_restyled_heading_still_gives_the_topic_and_the_day() {
    for entry in [ghost_entry(), bridge_entry()] {
        let clean = entries::find(&entry).remove(0);
        let (heading, rest) = entry.strip_prefix("### ").unwrap().split_once('\n').unwrap();
        let headings =
            [format!("**{heading}**"), format!("> [!quote]- {heading}\n"), format!("<summary>{heading}</summary>\n")];
        let dashed = ["-", "--", "–"].map(|dash| entry.replace('—', dash));
        let linked = entry.replace("(run 2026-03-02)", "(run [[2026-03-02]])");
        for shape in headings.map(|heading| format!("{heading}\n{rest}")).into_iter().chain(dashed).chain([linked]) {
            let found = entries::find(&shape).remove(0);
            assert_eq!((&found.topic, found.run, &found.quotes), (&clean.topic, clean.run, &clean.quotes), "{shape}");
            assert_eq!(quotable(&format!("{shape}\n\n{BELOW}")), [BELOW], "{shape}");
        }
    }
}

#[test]
fn a_quote_rests_though_the_user_has_stressed_it() {
    let entry = ghost_entry();
    for shape in
        [entry.replacen("never", "**never**", 1), entry.replacen("> \"", "> ==\"", 1).replacen("\" —", "\"== —", 1)]
    {
        let mut world = World::new(PAIR).with(TODAY, shape.clone());
        world.occasion.today = "2026-03-04".into();
        assert_eq!(world.ghost().report.written, 0, "{shape}");
    }
}

#[test]
fn prose_that_is_copied_out_of_an_entry_is_not_the_users_but_a_repeated_quote_is() {
    let head = ghost_entry().rsplit_once('\n').unwrap().0.to_owned();
    let copied = "I was sure that it would always be a waste of time.";
    let mut world = World::new("").with("2026-03-03.md", format!("{copied}\n\n{STANCE}"));
    assert_eq!(world.inspect("2026-03-03.md").quotable, [copied, STANCE]);
    world.put(TODAY, format!("{head}\n{STANCE} {MODELS}"));
    assert_eq!(world.inspect("2026-03-03.md").quotable, [STANCE]);
    world.put(TODAY, "");
    assert_eq!(world.inspect("2026-03-03.md").quotable, [copied, STANCE]);
}

#[test]
fn the_users_own_citation_is_no_entry_and_a_quote_that_a_model_repeats_stays_theirs() {
    let cited = format!("> \"Less is more.\" — [[Ana]]\n\n{BELOW} I told [[Bo]] so last week. Why does nobody listen?");
    assert!(quotable(&cited).contains(&BELOW.into()));
    let written = ghost_entry();
    let (head, _) = written.rsplit_once('\n').unwrap();
    let entry = format!("{head}\nI wrote: \"{STANCE}\" Do you still agree?");
    let world = World::new("").with(TODAY, entry).with("2025-01-14.md", STANCE);
    assert_eq!(world.inspect("2025-01-14.md").quotable, [STANCE]);
}
