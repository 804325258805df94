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
        "**Mise à jour du 20 février 2026 :**",
        "Edit 20 févr. 2026 :",
        "Jan. 20, 2026",
        "**Update Jan. 20, 2026:**",
        "## 20 janv. 2026",
        "Atualização 20 fev. 2026:",
        "Nachtrag am Freitag, den 20.02.2026:",
        "## 20 de febrero del 2026",
        "## 1º de fevereiro de 2026",
        "2026年2月20号更新：",
        "## 2026년 2월 20일",
        "## Update 2026-02-20\n\n### Retro of the 2021-08-01 outage",
        "Update 2026-02-20:\n\n## The March 2021 outage revisited",
        "## 2026-02-20\n\n### 2021",
        "## 2026-02-20\n\n- [ ] Renew it 2031-01-01",
        "Rethought 2026-02-20",
        "---\ndate: 2026-02-20\ntags: [x]\n---",
    ] {
        assert_eq!(cited("Diary.md", &format!("Grey.\n\n{date}\n\n@")), None, "{date}");
        let earlier = date.replace("2026", "2022").replace("Friday", "Sunday");
        assert_eq!(cited("Diary.md", &format!("Grey.\n\n{earlier}\n\n@")).as_deref(), Some("2023-01-01"), "{date}");
    }
}

#[test]
fn a_date_that_heads_nothing_changes_nothing() {
    for line in [
        "I fly out on 2026-02-20.",
        "## Plans until 2026-02-20",
        "## 2026 goals",
        "## 1000",
        "> Call 2026 people.",
        "Jan. 2026 will be busy.",
        "Feb 10. 2026 will be busy.",
    ] {
        assert_eq!(cited("Diary.md", &format!("{line}\n\n@")).as_deref(), Some("2023-01-01"), "{line}");
    }
}

#[test]
fn the_date_of_a_task_a_plan_or_another_section_is_not_the_texts() {
    for above in [
        "- [ ] Ship it 📅 2025-03-01",
        "- [x] Write the spec ✅ 2025-03-01",
        "- Launch: 2025-03-01",
        "- [[2025-03-01]]",
        "| Step | Day |\n| - | - |\n| Launch | 2025-03-01 |",
        "End date: 2025-03-01",
        "Call Bob 2025-03-01",
        "Date of completion: 2025-03-01",
        "See [[2025-06-01]]",
        "**Target:** March 2025",
        "> [!info] Launch: 2026-06-01",
        "```\n2026-01-01\n```",
        "## Milestones\n\n### 2025-03-01 Launch",
        "### 2026\n\nGrey.\n\n## Decision",
        "## Trip on 2025-02-20\n\nGrey.\n\n## Work",
        "- [ ] Renew it 📅 2026-02-25\n\n## Work",
        "# Roadmap to March 2025",
        "## Kafka 3.6.28 notes",
        "## 2130",
        "# [[2023]]",
    ] {
        for path in ["Plan.md", "2023-01-01.md"] {
            assert_eq!(cited(path, &format!("{above}\n\n@")).as_deref(), Some("2023-01-01"), "{above}");
        }
    }
}

#[test]
fn a_day_in_either_order_is_read_by_its_note_or_the_setting() {
    let cited = |order: &str, path: &str, heading: &str| {
        let text = format!("---\ntype: journal\ndate: 2024-03-12\n---\n# {heading}\n\n{STANCE} #hosting");
        let world = World::new("").set("dayOrder", order).with(path, text);
        let summary = world.with("2026-03-01.md", "Set up the mail server. #hosting").ghost();
        Some(summary.entries.first()?.markdown().split_once(") reacting")?.0.rsplit(' ').next()?.to_owned())
    };
    for heading in ["12/03/2024", "Tuesday, 12.03.2024", "12/03/24", "3/12/2024"] {
        assert_eq!(cited("unset", "2024-03-12.md", heading).as_deref(), Some("2024-03-12"), "{heading}");
    }
    assert_eq!(cited("day-first", "Diary.md", "01/06/2025").as_deref(), Some("2025-06-01"));
    assert_eq!(cited("month-first", "Diary.md", "01/06/2025").as_deref(), Some("2025-01-06"));
}

#[test]
fn a_later_day_that_is_old_enough_is_the_one_cited() {
    for shape in [
        "## 2025-07-20\n\n@",
        "# 2025\n\n## 2025-07-20\n\n### Evening\n\n@",
        "## Day 12 - 2025-07-20\n\n@",
        "## 20. Juli 2025\n\n@",
        "Sunday, 20 July 2025\n\nGrey.\n\n@",
        "Meeting notes 2025-07-20\n\n@",
        "- 2025-07-20: @",
        "- [[2025-07-20]]\n\t- @",
        "Update 2025-07-20: @",
        "追記２０２５年７月２０日\n\n@",
    ] {
        assert_eq!(cited("Diary.md", shape).as_deref(), Some("2025-07-20"), "{shape}");
    }
    let newest_first = "## 2026-02-20\n\nGrey.\n\n## 2024-05-01\n\n@";
    assert_eq!(cited("Diary.md", newest_first).as_deref(), Some("2024-05-01"));
    assert_eq!(cited("2023-01-01.md", "Update 2025-07-20: @").as_deref(), Some("2025-07-20"));
}

#[test]
fn a_much_later_date_that_gives_no_sure_day_withholds() {
    for shape in
        ["## July 2025\n\n@", "## 5/6/2025\n\n@", "## The race of 2025-07-20\n\n@", "## 2025-07-20\n\n## Work\n\n@"]
    {
        assert_eq!(cited("Diary.md", shape), None, "{shape}");
    }
    assert_eq!(cited("2023-01-01.md", "## 2025-07-20\n\n@"), None);
    assert_eq!(cited("2023-01-01.md", "## 2023-01-20\n\n@").as_deref(), Some("2023-01-01"));
}

#[test]
fn a_heading_without_a_year_is_no_earlier_than_the_first_such_day_of_its_note() {
    for day in ["Sep 20", "Wednesday, September 20th", "20. September", "20 de septiembre", "9月20日", "Feb 29"] {
        assert_eq!(cited("Diary.md", &format!("## {day}\n\n### Evening\n\n@")), None, "{day}");
        assert_eq!(cited("2023-01-01.md", &format!("## {day}\n\n@")).as_deref(), Some("2023-01-01"), "{day}");
    }
    for above in ["## Jan 20", "## Dec 28", "## Set 1", "## May 5 ideas", "## Sep 20\n\nGrey.\n\n## Work"] {
        assert_eq!(cited("Diary.md", &format!("{above}\n\n@")).as_deref(), Some("2023-01-01"), "{above}");
    }
    assert_eq!(cited("Diary.md", "## 2026-01-19\n\nGrey.\n\n## Jan 20\n\n@"), None);
}

#[test]
fn what_follows_an_entry_is_as_young_as_the_entry_in_any_shape() {
    let entry = World::new(crate::world::PAIR).ghost().entries[0].markdown().replace(STANCE, "I was sure of it.");
    let marked = |mark: &str| entry.lines().map(|line| format!("{mark}{line}\n")).collect::<String>();
    for shape in [entry.clone(), marked("> "), marked("- "), entry.split_once('\n').unwrap().1.into()] {
        assert_eq!(cited("Plan.md", &format!("{shape}\n\nReply on #hosting: @")), None, "{shape}");
    }
}
