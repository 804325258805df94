//! A sentence is as old as the date that it stands under.

use crate::world::{STANCE, World, ghost_parts};

/// The date that is cited for the stance, which takes the place of the `@`.
fn cited(path: &str, shape: &str) -> Option<String> {
    let text =
        format!("---\ntype: journal\ncreated: 2023-01-01\n---\n{}", shape.replace('@', &format!("{STANCE} #hosting")));
    let summary = World::new("").with(path, text).with("2026-03-01.md", "Set up the mail server. #hosting").ghost();
    let entry = summary.entries.first().filter(|entry| ghost_parts(entry).2.contains(STANCE))?;
    Some(entry.markdown().split_once(") reacting")?.0.rsplit(' ').next()?.into())
}

#[test]
fn a_recent_date_in_any_of_the_usual_shapes_withholds_what_follows() {
    for date in [
        "**Friday 20 February 2026**",
        "Friday, February 20, 2026",
        "**Update, Friday 20 February 2026**",
        "## Friday, February 20, 2026 at 9:14 PM",
        "\tDate:\tFebruary 20, 2026 at 9:14:00 PM GMT",
        "## 20th of February 2026",
        "# 2026\n\n## February 20",
        "## 2026-W08",
        "## 2026 Q1",
        "## [[Journal/2026-02-20|Friday]]",
        "## Thoughts after the long run 2026-02-20",
        "> [!note] 2026-02-20",
        "%% added 2026-02-20 %%",
        "---\ndate: 2026-02-20\ntags: [x]\n---",
    ] {
        assert_eq!(cited("Diary.md", &format!("Grey.\n\n{date}\n\n@")), None, "{date}");
        let earlier = date.replace("2026", "2022").replace("Friday", "Sunday");
        assert_eq!(cited("Diary.md", &format!("Grey.\n\n{earlier}\n\n@")).as_deref(), Some("2023-01-01"), "{date}");
    }
}

#[test]
fn a_date_that_heads_nothing_changes_nothing() {
    for line in
        ["I fly out on 2026-02-20.", "## Plans until 2026-02-20", "## 2026 goals", "## 1000", "> Call 2026 people."]
    {
        assert_eq!(cited("Diary.md", &format!("{line}\n\n@")).as_deref(), Some("2023-01-01"), "{line}");
    }
}

#[test]
fn a_later_day_that_is_old_enough_is_the_one_cited() {
    for shape in ["## 2025-07-20\n\n@", "Sunday, 20 July 2025\n\nGrey.\n\n@", "Update 2025-07-20: @"] {
        assert_eq!(cited("Diary.md", shape).as_deref(), Some("2025-07-20"), "{shape}");
    }
    let newest_first = "## 2026-02-20\n\nGrey.\n\n## 2024-05-01\n\n@";
    assert_eq!(cited("Diary.md", newest_first).as_deref(), Some("2024-05-01"));
    assert_eq!(cited("2023-01-01.md", "Update 2025-07-20: @").as_deref(), Some("2025-07-20"));
}

#[test]
fn a_much_later_date_that_gives_no_sure_day_withholds() {
    for shape in ["## July 2025\n\n@", "## 5/6/2025\n\n@", "## The race of 2025-07-20\n\n@"] {
        assert_eq!(cited("Diary.md", shape), None, "{shape}");
    }
    assert_eq!(cited("2023-01-01.md", "## 2025-07-20\n\n@"), None);
    assert_eq!(cited("2023-01-01.md", "## 2023-01-20\n\n@").as_deref(), Some("2023-01-01"));
}

#[test]
fn what_follows_an_entry_is_as_young_as_the_entry_in_any_shape() {
    let entry = World::new(crate::world::PAIR).ghost().entries[0].markdown().replace(STANCE, "I was sure of it.");
    let marked = |mark: &str| entry.lines().map(|line| format!("{mark}{line}\n")).collect::<String>();
    for shape in [entry.clone(), marked("> "), marked("- "), entry.split_once('\n').unwrap().1.into()] {
        assert_eq!(cited("Plan.md", &format!("{shape}\n\nReply on #hosting: @")), None, "{shape}");
    }
}
