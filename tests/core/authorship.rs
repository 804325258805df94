//! Whose words stand in a note. In each shape, `@` is someone else's sentence and `&` is the author's.

use crate::world::reading;

const OTHERS: &str = "I will never own a boat.";
const OWN: &str = "I want a bicycle of my own.";

fn check(shapes: &[&str]) {
    let is_misread = |shape: &&String| {
        let text = shape.replace('&', OWN).replace('@', OTHERS).replace("(at)", "@");
        let quotable = reading("2025-01-14.md", text).quotable;
        let count = |sentence: &str| quotable.iter().filter(|found| found.contains(sentence)).count();
        (count(OTHERS), count(OWN)) != (0, shape.matches('&').count())
    };
    let as_pasted = |shape: &str| shape.replace(": ", ":\u{a0}").replace(" (", "\u{a0}(").replace("p. ", "p.\u{a0}");
    let spellings: Vec<String> =
        shapes.iter().flat_map(|shape| [shape.to_string(), shape.replace('\n', "\r\n"), as_pasted(shape)]).collect();
    assert_eq!(spellings.iter().filter(is_misread).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_letter_runs_to_its_farewell_or_to_the_end_of_its_section() {
    check(&[
        "&\n\nAna wrote:\n\nHi Sam,\n\n@\n\n@\n\nLove,\nAna\n\n&",
        "On Monday Ana wrote:\nHi Sam,\n\n@\n\nBest,\nAna\n\n&",
        "From: Ana Ruiz\nTo: Sam\nSubject: Boats\n\n@\n\n@\n\n---\n\n&",
        "**From:** Ana\n**Sent:** Monday\n\n@\n\n## Later\n\n&",
        "Von: Ana\nBetreff: Boote\n\n@",
        "送信者: 山田\n日時: 2024/01/04\n\n@",
        "보낸 사람: 김민수\n받는 사람: 나\n\n@",
        "От: Анна\nКому: Сэм\n\n@",
        "Från: Ana\nSkickat: i går\n\n@",
        "Od: Ana\nTemat: Łodzie\n\n@",
        "---------- Forwarded message ---------\n\n@",
        "Email from Dad:\n\n@\n\n@\n\nMy take: &",
        "Dear Sam,\n\n@\n\nSincerely,\nAna\n\n&",
        "Ana wrote:\n\nThanks, Sam!\n\nMy advice: @\n\nLove,\nAna\n\nP.S. @\n\n&",
        "Got this from Ana today\n\nHi Sam,\n\n@\n\nThanks so much,\nAna\n\n&",
        "From: Ana\nSubject: Boats\n\nHi Sam,\n\nThank you!\n\n@\n\n@\n\nThanks!\nAna\n\n&",
        "Hi Sam,\n\n@\n\nThanks!\n\n&",
        "Ana Ruiz <ana(at)example.org>\n10:32 AM (2 hours ago)\nto me\n\n@\n\n@",
        "Dear future me,\n\n&\n\nLove,\nSam",
        "Dear Dad,\n\n&\n\nLove,\nme",
        "To: Ana\nSubject: Boats\n\n&",
    ]);
}

#[test]
fn a_chat_is_known_by_its_names_and_times() {
    check(&[
        "Monday again.\nAna Ruiz  9:14 AM\n@\n\n&",
        "Ana Ruiz\n9:14 AM\n@\n\n&",
        "1/4/24, 9:14 PM - Ana: @\n@\n\n&",
        "[04/01/2024, 21:14:03] Ana Ruiz: @",
        "ana_r — Today at 9:14 PM\n@",
        "[11:02 AM] Ruiz, Ana\n@",
        "Ana Ruiz, [04.01.24 21:14]\n@\n\n@\n\nBo Lind, [04.01.24 21:15]\n@\n\n&",
        "张伟 2024-01-04 21:14\n@",
        "21:03\t瀬川まどか\t@",
        "Speaker 1 00:03:12\n@",
        "00:04:12 Ana Ruiz\n@",
        "ana: @\nme: Why not?\n\n&",
        "- [[Ana]]\n\t- @\n- me\n\t- &",
        "Participant: Ana\n\nQ: Why?\nA: @",
        "Q: What do I want?\nA: &",
        "[14/01/2025, 10:32:11] +44 7700 900123: @",
        "14/01/2025, 10:32 - \u{202a}+1 (555) 010-0123: @",
        "1/4/24, 9:14 PM - Ana Work: @",
        "Ana Ruiz 9:14 AM\n\n@\n\n&",
        "**Q:** What went well?\n&\n\n- Q: And why?\n\t- &",
        "Morning Pages 06:45\n\n&\n\n**Evening Check-in** 9:30 PM\n&\n\nMorgenseiten 06:45\n&",
        "14:00 Dentist\n&",
        "Woke 7:30\n&",
        "- 09:45 &\n- [12:40] Lunch: &",
    ]);
}

#[test]
fn a_speaker_is_known_under_any_ornament_and_a_topic_is_no_speaker() {
    check(&[
        "- 10:02 Ana: @\n- &",
        "Ana (PM): @",
        "Ana, on the stairs: @",
        "- (at)ana: @",
        "- **Tom** – @",
        "midwife → @",
        "- My therapist: @",
        "mum: @",
        "dr amara: @",
        "Des: @",
        "**Ana:**\n\n@\n\n&",
        "**Ana**\n@\n\n&",
        "- Ana:\n\t- @\n- &",
        "&\nAna: @\nWork: &",
        "Career: &\n**Takeaway:** &\nKey Insights: &\nArbeit: &\nTravail : &\nTrabajo: &\n工作：&\n仕事：&",
        "Brain Dump:\n- &\n\nShadow Work: &\nSelf-care: &\nJournaling: &\nTagesziel: &\nAgradecimiento: &",
        "Rose Ruiz: @",
        "Sterling: @",
        "Sam Pickering: @",
        "Ana's Plan: @",
        "Work Friend: @",
        "- [[Slow Water]]\n  author:: Ana Ruiz\n\t- &",
        "- [[boats]]:\n\t- &",
        "- [[Ana]] - &",
        "## Call with Ana\n\n&",
    ]);
}

#[test]
fn a_chatbots_answer_runs_over_its_lists_rules_and_headings() {
    check(&[
        "&\n\nChatGPT said:\nGood question!\n\n@\n\n- @\n\n---\n\n### Costs\n\n@\n\n## Later\n\n&",
        "Asked Claude about boats. Its answer:\n\n@\n\n@\n\nMe: &",
        "## Claude's answer\n\n@\n\n### My thoughts\n\n&",
        "**ai**: @\n- @",
        "- Gemini: @\n\t- @\n- &",
    ]);
}

#[test]
fn a_heading_or_lead_in_that_names_a_source_covers_what_it_introduces() {
    check(&[
        "## Quotes from Slow Water\n\n- @\n\n## Plans\n\n&",
        "## What the vet said\n\n@",
        "### Reviewer 2\n\n@",
        "Author: Ana Ruiz\n\n## Highlights\n\n- @",
        "Copied from the forum:\n@\n\n&",
        "Found this in a tin, typing it up.\n\n@\n\n@",
        "Ana wrote this:\n\n> @\n\n&",
        "Ana told me:\n\n- @\n- @\n\n&",
        "- her main points\n\t- @\n- my reaction\n\t- &",
        "Her words: @",
        "Ana schrieb:\n\n@",
        "Marie a écrit :\n\n@",
        "Marie m'a écrit : @",
        "Ana escribió:\n\n@",
        "部長からのメール：\n\n@",
        "## Highlights\n\n- &",
        "## Today's highlights\n\n- &",
        "# Notes from my walk\n\n&\n\n## Highlights from January 2024\n\n&\n\nNotes from last night:\n\n&",
        "## Highlights from the book\n\n@",
        "## Notes from my therapist\n\n@",
        "Email from work:\n\n@",
        "Things I wish I had said:\n\n&\n\nThings I should have said:\n\n&",
        "What I wrote to Ana:\n\n&",
        "- good comment on boats https://example.org/1\n\t- @\n- &",
        "At last she said: “Not a boat.”\n\n&",
        "Got a letter from Dad.\n\n&",
    ]);
}

#[test]
fn a_post_is_known_by_what_its_site_puts_around_it() {
    check(&[
        "quill 4 hours ago | parent\n\n@\n\n@\nreply\n\n&",
        "u/turnip_88\n@\n\n&",
        "@\n41 people found this helpful\n\n&",
        "By Ana Ruiz\nJan 14, 2025 · 5 min read\n\n@\n\n@",
        "★★☆☆☆ Wobbles\n@",
        "[quote=Ana]@[/quote]\n\n&",
    ]);
}

#[test]
fn a_credit_or_a_page_marks_its_own_lines() {
    check(&[
        "@ ~ Irish proverb\n\n&",
        "@ — my old boss\n&",
        "@ (Ana Ruiz, p. 44)",
        "&\n\n@\nSource: https://example.org/1\n\n&",
        "&\n\n@\n\n**Quelle:** [[Slow Water]]\n\n&",
        "- @\n\t- source:: The Atlantic\n- &",
        "@ (source: The Atlantic)\n&",
        "Source: The Atlantic\n@\n\n&",
        "&\n\n@\n\nRuiz, Ana. Slow Water (p. 44). Penguin. Kindle Edition.\n\n&",
        "@\n\nExcerpt From\nSlow Water\nAna Ruiz\n\n&",
        "- p. 31: @\n- &",
        "@\n~ old Canon Ruiz, at tea\n\n&",
        "— @\n— Not even a small one?\n\n&",
        "— &\n— &",
        "- &\n\t- -> [[Ana]]",
    ]);
}

#[test]
fn a_verb_of_saying_reports_nobody_when_the_author_is_its_subject() {
    let is_quotable = |sentence: &&str| reading("2025-01-14.md", *sentence).quotable == [*sentence];
    let own = [
        "I suggested that we sell the boat.",
        "Part of me thinks I should sell the boat.",
        "I have always said that boats are overrated.",
        "I will never do expense claims by hand again.",
        "I will never trust estimates that come without a breakdown.",
        "Je pense que Paris est trop cher.",
        "Ich will nie wieder so laut wohnen.",
    ];
    let reported = [
        "I never row if I can help it, says Stan.",
        "The solicitor assures me that probate will take a month.",
        "Our attorney expects them to settle.",
        "The yard informs us the keel is sound.",
        "Marie pense que Paris est trop cher.",
        "Según Ana, Madrid es demasiado caro.",
        "妈妈说我永远不应该卖房子。",
        "姑姑认为女孩子还是当老师最稳定。",
    ];
    assert_eq!(own.into_iter().chain(reported).filter(is_quotable).collect::<Vec<_>>(), own);
}

#[test]
fn words_are_known_as_borrowed_by_a_plain_sentence_before_or_after_them() {
    check(&[
        "My uncle sent me this from the ferry.\n\n@ @\n\nI wrote back that he is wrong.\n\n## Later\n\n&",
        "@\n\nHer words, not mine.",
        "- from the harbour master's talk\n\t- @\n- &",
        "Had lunch with Ana and walked home.\n\n&\n\nBed early.",
    ]);
}

#[test]
fn a_label_or_a_reply_claims_a_sentence_whatever_stands_around_it() {
    let around = |line: &str| format!("My uncle sent me this from the ferry.\n\n{line}\n\nHis words, not mine.");
    check(&[&around("@"), &around("Me: &"), &around("My take: &"), &around("Reply on [[boats]]: &")]);
}

#[test]
fn a_tag_does_not_change_whose_a_sentence_is() {
    for shape in ["The fog lifted at noon.%\n\n&%", "@%\n\nHer words, not mine.%"] {
        check(&[&shape.replace('%', ""), &shape.replace('%', " #boats"), &shape.replace('%', " #boats #sea/north")]);
    }
}

#[test]
fn a_firm_position_that_stands_alone_is_the_authors() {
    for position in [
        "I have decided that I will never adopt a parrot, because I would regret it forever.",
        "You should never forget that I believe you are wrong.",
        "Je ne veux plus jamais travailler le dimanche.",
        "Eu nunca vou vender a casa da praia.",
    ] {
        for text in [position.into(), format!("## Thinking\n\n{position}\n\n## Tomorrow"), format!("- {position}")] {
            assert_eq!(reading("2025-01-14.md", text).quotable, [position]);
        }
    }
}
