//! Checks the syntax and the names of an expression in a base. It does not know the types of the user's properties.

const FUNCTIONS: &str = "date duration escapeHTML file html icon if image link list max min now number random today";
const METHODS: &str = "isTruthy isType toString date format time relative isEmpty contains containsAll containsAny endsWith lower replace repeat reverse slice split startsWith title trim abs ceil floor round toFixed filter flat join map mean reduce sort unique asFile linksTo asLink hasLink hasProperty hasTag inFolder keys values matches";
const FILE_MEMBERS: &str = "backlinks basename ctime embeds ext file folder links mtime name path properties size tags asLink hasLink hasProperty hasTag inFolder isTruthy isType toString";
const OPERATORS: [&str; 13] = ["==", "!=", ">=", "<=", "&&", "||", ">", "<", "+", "-", "*", "/", "%"];

fn is_listed(list: &str, name: &str) -> bool {
    list.split(' ').any(|listed| listed == name)
}

fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_' && c != '$').unwrap_or(text.len()))
}

/// Reads values and operators in turn. The error completes "in the expression, …".
pub fn check(expression: &str, is_formula: &dyn Fn(&str) -> bool) -> Result<(), String> {
    let (mut rest, mut closers) = (expression.trim(), Vec::new());
    let (mut wants_value, mut may_close, mut owner) = (true, false, "");
    while let Some(first) = rest.chars().next() {
        let after_first = &rest[first.len_utf8()..];
        let could_close = std::mem::take(&mut may_close);
        let previous = std::mem::take(&mut owner);
        (rest, wants_value) = match (first, wants_value) {
            ('(' | '[' | '{', _) => {
                closers.extend("([{".find(first).and_then(|index| ")]}".chars().nth(index)));
                may_close = true;
                (after_first, true)
            }
            (')' | ']' | '}', _) if closers.pop() != Some(first) => return Err(format!("{first} closes nothing")),
            (')' | ']' | '}', _) if could_close || !wants_value => (after_first, false),
            ('!' | '-', true) => (after_first, true),
            ('"' | '\'' | '/', true) => (after_literal(after_first, first)?, false),
            (_, true) if first.is_ascii_digit() => (rest.trim_start_matches(|c: char| c.is_ascii_digit()), false),
            (_, true) => {
                let (name, after) = split_name(rest);
                if name.is_empty() {
                    return Err(format!("a value is missing before {first}"));
                }
                if after.starts_with('(') && !is_listed(FUNCTIONS, name) {
                    return Err(format!(
                        "there is no function {name}; methods follow a value, as in file.hasTag(\"a\") or x.contains(\"a\")"
                    ));
                }
                owner = name;
                (after, false)
            }
            ('.', false) => {
                let (name, after) = split_name(after_first);
                match previous {
                    _ if name.is_empty() => return Err("a name is missing after the dot".into()),
                    "file" if !is_listed(FILE_MEMBERS, name) => {
                        return Err(format!("file has no {name}, only {FILE_MEMBERS}"));
                    }
                    "formula" if !is_formula(name) => {
                        return Err(format!("formula.{name} is not defined under formulas"));
                    }
                    _ if after.starts_with('(') && !is_listed(METHODS, name) => {
                        return Err(format!("there is no method {name}"));
                    }
                    "this" => owner = name,
                    _ => {}
                }
                (after, false)
            }
            (',' | ':', false) if !closers.is_empty() => (after_first, true),
            _ => match OPERATORS.iter().find_map(|operator| rest.strip_prefix(operator)) {
                Some(after) => (after, true),
                None => {
                    return Err(format!(
                        "an operator is missing before \"{rest}\"; use one of {}, and note[\"a b\"] for a name with spaces",
                        OPERATORS.join(" ")
                    ));
                }
            },
        };
        rest = rest.trim_start();
    }
    match closers.last() {
        Some(closer) => Err(format!("a {closer} is missing")),
        None if wants_value => Err("a value is missing at the end".into()),
        None => Ok(()),
    }
}

/// What follows a string, or a pattern with its flags.
fn after_literal(text: &str, mark: char) -> Result<&str, String> {
    let mut is_escaped = false;
    let closes = |c: char| {
        let was_escaped = is_escaped;
        is_escaped = !was_escaped && c == '\\';
        !was_escaped && c == mark
    };
    let after = &text[text.find(closes).ok_or(format!("a closing {mark} is missing"))? + 1..];
    Ok(if mark == '/' { split_name(after).1 } else { after })
}
