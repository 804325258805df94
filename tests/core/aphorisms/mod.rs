mod curating;
mod finding;
mod researching;

use crate::world::World;
use revenant::aphorisms::AphorismAnswer;
use revenant::engine::{Answer, Command};
use revenant::error::Error;
use serde_json::{Value, json};

const PATH: &str = "Revenant/Aphorisms.md";
const PREFERENCES: &str = "Revenant/Aphorism preferences.md";
const LOOSE: &str = include_str!("../../loose-aphorisms.md");

fn loose() -> World {
    World::new("").with(PATH, LOOSE)
}

impl World {
    fn try_aphorisms(&mut self, action: Value) -> Result<AphorismAnswer, Error> {
        let action = serde_json::from_value(action).unwrap();
        match self.run(Command::Aphorisms { occasion: self.occasion.clone(), action })? {
            Answer::Aphorisms(answer) => Ok(answer),
            other => panic!("{other:?}"),
        }
    }

    fn aphorisms(&mut self, action: Value) -> AphorismAnswer {
        self.try_aphorisms(action).unwrap()
    }

    fn find(&mut self, theme: &str) -> AphorismAnswer {
        self.aphorisms(json!({"kind": "find", "theme": theme}))
    }

    fn problems(&mut self) -> Vec<(usize, String)> {
        let answer = self.aphorisms(json!({"kind": "check", "repair": false}));
        answer.problems.into_iter().map(|problem| (problem.line, problem.message)).collect()
    }

    /// The lines, other than blank ones, that an action takes from the collection and adds to it.
    fn diff(&mut self, action: Value) -> Vec<String> {
        let before = self.text(PATH);
        self.aphorisms(action);
        let after = self.text(PATH);
        let [old, new] = [&before, &after].map(|text| text.split('\n').collect::<Vec<_>>());
        let changes = similar::capture_diff_slices(similar::Algorithm::Myers, &old, &new);
        let lines = changes.iter().flat_map(|change| change.iter_changes(&old, &new));
        lines
            .filter(|line| line.tag() != similar::ChangeTag::Equal && !line.value().trim().is_empty())
            .map(|line| format!("{}{}", line.tag(), line.value()))
            .collect()
    }
}

fn texts(answer: &AphorismAnswer) -> Vec<&str> {
    answer.quotes.iter().map(|quote| quote.text.as_str()).collect()
}

fn authors(answer: &AphorismAnswer) -> Vec<&str> {
    answer.quotes.iter().map(|quote| quote.author.as_str()).collect()
}
