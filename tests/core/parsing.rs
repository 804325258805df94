use crate::world::{World, reading};
use revenant::text::frontmatter::{self, Properties};
use revenant::text::skim::Skim;
use revenant::text::{links, tags};
use revenant::vault::kind::Kind;

#[test]
fn tags_start_and_end_as_in_obsidian() {
    for (text, expected) in [
        ("#a\u{a0}#b/c, #café. #日本 #1a #123", "1a a b/c café 日本"),
        ("(#a) \"#b\" x.#c \\#d `#e` https://x.org/#f [[g #h]]", ""),
        ("_#a_ **#b** #c#d [#e](https://x.org)", "a b c d e"),
        ("```\n#a\n```\n\n<!-- #b -->\n\n$#c$ %% #d %%", "d"),
        ("\\[\\[#a b\\]\\]", "a"),
        ("|x|\n|-|\n|#a|", "a"),
        ("---\ntags: a, b c\n---", "a b c"),
        ("---\ntags: [#a, \"#b\"]\n---", "a b"),
        ("---\ntags: #a #b\n---", "a b"),
        ("---\ntags: [“a”, ‘b’, \"„#c“\"]\n---", "a b c"),
        ("---\nTag:\n  - A\n  - #b\nother: \"#c\"\n---", "a b"),
        ("---\ntags: [a] # not #b\n---", "a"),
    ] {
        assert_eq!(reading("a.md", text).tags.join(" "), expected, "{text}");
    }
}

#[test]
fn links_resolve_as_in_obsidian() {
    let vault = "//- N.md\n\n//- a/N.md\n\n//- a/M.md\n\n//- longer/M.md\n\n//- x/y/Deep Note.md\n\n//- Cafe\u{301}.md\n---\naliases: [Bar]\n---\n";
    for (from, text, expected) in [
        ("a/s.md", "[[n]]", "N.md"),
        ("longer/s.md", "[[M#Heading|text]]", "longer/M.md"),
        ("s.md", "![[M.md#^id]]", "a/M.md"),
        ("longer/s.md", "[t](../a/N.md)", "a/N.md"),
        ("s.md", "[t](y/Deep%20Note.md#h) [u](Deep Note.md)", "x/y/Deep Note.md"),
        ("s.md", "|a|\n|-|\n|[[Café\\|z]]|", "Cafe\u{301}.md"),
        ("s.md", "[[Bar]] [[#Here]] [[a.pdf]] [w](https://x.org/N.md) `[[N]]`", "Bar"),
        ("s.md", "---\nup: \"[[N]]\"\nalso: [\"[m](a/M.md)\"]\n---", "N.md a/M.md"),
    ] {
        assert_eq!(World::new(vault).with(from, text).inspect(from).links.join(" "), expected, "{text}");
    }
}

#[test]
fn broken_yaml_loses_nothing_that_matters() {
    for fault in
        ["title: Re: x", "a: 1\na: 2", "list:\n\t- tab", "title: \"open", "x: @y", "notes: |\n  type: book\ny: [a"]
    {
        let note =
            reading("a.md", format!("---\n{fault}\ntype: decision\ndate: '2024-03-05'\ntags:\n  - a\n  - b\n---\n"));
        assert_eq!(
            (note.kind, note.date.as_deref(), note.tags.join(" ")),
            (Some(Kind::Decision), Some("2024-03-05"), "a b".into()),
            "{fault}"
        );
        assert!(note.explanation.last().unwrap().contains("line by line"), "{fault}");
        assert!(reading("a.md", format!("---\n{fault}\nrevenant: false\n---\n")).excluded.is_some(), "{fault}");
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = "---\ntype: decision\ndate: 2024-03-05\ntags: [café]\n---\nI will never leave [[Zoë]] a key.\n\n- I want a\n  smaller flat.\n";
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{clean}").encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>()
    };
    let saved = [
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        format!("\u{feff}{clean}").into(),
        clean.trim_end().into(),
        clean.replace("---\n", "--- \n").into(),
        clean.replace("café", "cafe\u{301}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for bytes in saved {
        assert_eq!(reading("a.md", bytes), reading("a.md", clean));
    }
    for not_text in [&b"caf\xe9"[..], b"I\0 \0w\0", b"\xff\xfe\x00\xd8"] {
        assert_eq!(reading("a.md", not_text).excluded.unwrap(), "not valid text; save it as UTF-8");
    }
}

/// `OBSIDIAN_PARSED` names a JSON file of notes with the tags, links and targets that the app reported for them.
#[test]
#[ignore = "needs a file that is not part of the project"]
fn parsing_agrees_with_what_obsidian_reported() {
    let file = std::fs::read_to_string(std::env::var("OBSIDIAN_PARSED").unwrap()).unwrap();
    let reported: serde_json::Value = serde_json::from_str(&file).unwrap();
    let notes = reported["notes"].as_array().unwrap();
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    // Some links lead to files whose text is not in the set.
    let targets =
        notes.iter().flat_map(|note| note["resolved"].as_object().unwrap().values()).filter(|path| path.is_string());
    let world = World::of(notes.iter().map(|note| &note["path"]).chain(targets).map(|path| (text(path), Vec::new())));
    let sorted = |items: Vec<String>| items.into_iter().collect::<std::collections::BinaryHeap<_>>().into_sorted_vec();
    for note in notes {
        let (path, source) = (text(&note["path"]), text(&note["text"]));
        let (properties, body) = (Properties::read(&source).unwrap(), frontmatter::split(&source).1);
        let skim = Skim::of(body);
        let expected = |field: &str| note[field].as_array().unwrap().iter().map(text);

        // `tag:` and `tags: a, b` are read on purpose, though the app ignores them.
        let lenient: Vec<&str> = properties
            .values("tag")
            .chain(properties.values("tags").filter(|value| value.contains(',')).flat_map(|value| value.split(", ")))
            .collect();
        let found = tags::in_properties(&properties)
            .into_iter()
            .filter(|tag| !lenient.contains(tag))
            .chain(tags::in_body(body, &skim));
        assert_eq!(sorted(found.map(|tag| format!("#{tag}")).collect()), sorted(expected("tags").collect()), "{path}");

        let target = |link: String| link.split('#').next().unwrap().trim().to_owned();
        let found = links::in_properties(&properties).into_iter().chain(links::in_skim(body, &skim));
        assert_eq!(
            sorted(found.map(|link| link.target.into()).collect()),
            sorted(expected("links").map(target).collect()),
            "{path}"
        );
        for (link, resolved) in note["resolved"].as_object().unwrap().iter().filter(|(link, _)| !link.starts_with('#'))
        {
            let vault = world.engine.vault();
            let ours = vault.resolve(&target(link.clone()), path.rsplit_once('/').map_or("", |(folder, _)| folder));
            assert_eq!(
                ours.map(|note| note.path.as_str()),
                resolved.as_str().filter(|path| path.ends_with(".md")),
                "{path}: {link}"
            );
        }
    }
    assert!(!notes.is_empty());
}
