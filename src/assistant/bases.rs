//! Checks a `.base` file before it is written. Every fault is named, so that the model can mend them all at once.

use super::expression;
use crate::text::frontmatter::yaml;
use crate::text::json;
use serde_json::Value;

const KEYS: [&str; 5] = ["filters", "formulas", "properties", "summaries", "views"];
const VIEW_TYPES: [&str; 5] = ["table", "cards", "list", "map", "kanban"];
const SUMMARIES: &str = "Average Min Max Sum Range Median Stddev Earliest Latest Checked Unchecked Empty Filled Unique";

struct Checker<'a> {
    base: &'a Value,
    faults: Vec<String>,
}

/// What was there `before` is not held against the new text, since a plugin may add views and functions.
pub fn check(before: Option<&str>, text: &str) -> Result<(), String> {
    let known = before.and_then(|before| faults(before).ok()).unwrap_or_default();
    let mut faults = faults(text)?;
    faults.retain(|fault| !known.contains(fault));
    if faults.is_empty() { Ok(()) } else { Err(format!("The base was not written. {}", faults.join(" "))) }
}

fn faults(text: &str) -> Result<Vec<String>, String> {
    let base: Value = yaml::read(text).map_err(|cause| {
        format!("The base is not valid YAML: {cause}. Quote an expression that starts with ! or holds a colon.")
    })?;
    let mut checker = Checker { base: &base, faults: Vec::new() };
    checker.all();
    Ok(checker.faults)
}

impl<'a> Checker<'a> {
    fn fault(&mut self, place: &str, what: impl std::fmt::Display) {
        self.faults.push(format!("{place}: {what}."));
    }

    fn fields(&mut self, place: &str, value: &'a Value) -> impl Iterator<Item = (&'a String, &'a Value)> + use<'a> {
        if !value.is_object() && !value.is_null() {
            self.fault(place, "use a mapping");
        }
        value.as_object().into_iter().flatten()
    }

    fn items(&mut self, place: &str, value: &'a Value) -> &'a [Value] {
        if !value.is_array() && !value.is_null() {
            self.fault(place, "use a list");
        }
        json::items(value)
    }

    fn all(&mut self) {
        let base = self.base;
        for (key, _) in self.fields("the file", base).filter(|(key, _)| !KEYS.contains(&key.as_str())) {
            self.fault(key, format!("a base has only {}", KEYS.join(", ")));
        }
        if !base["filters"].is_null() {
            self.filter("filters", &base["filters"]);
        }
        for section in ["formulas", "summaries"] {
            for (name, formula) in self.fields(section, &base[section]) {
                self.expression(&format!("{section}.{name}"), formula);
            }
        }
        for (name, _) in
            base["formulas"].as_object().into_iter().flatten().filter(|(name, _)| is_circular(&base["formulas"], name))
        {
            self.fault(&format!("formulas.{name}"), "it refers to itself");
        }
        for (name, settings) in self.fields("properties", &base["properties"]) {
            self.property("properties", &name.as_str().into());
            self.fields(&format!("properties.{name}"), settings).for_each(drop);
        }
        let views = self.items("views", &base["views"]);
        if views.is_empty() {
            self.fault("views", "give at least one view");
        }
        for (index, view) in views.iter().enumerate() {
            self.view(&format!("views[{index}]"), view, &views[..index]);
        }
    }

    fn view(&mut self, place: &str, view: &'a Value, earlier: &[Value]) {
        if !VIEW_TYPES.iter().any(|kind| view["type"] == *kind) {
            self.fault(&format!("{place}.type"), format!("use one of {}", VIEW_TYPES.join(", ")));
        }
        if !view["name"].is_string() || earlier.iter().any(|other| other["name"] == view["name"]) {
            self.fault(&format!("{place}.name"), "give a name that no other view has");
        }
        // Other keys are left alone, since each type of view adds its own.
        for (key, value) in self.fields(place, view) {
            let place = &format!("{place}.{key}");
            match key.as_str() {
                "limit" if value.as_u64().is_none_or(|limit| limit == 0) => {
                    self.fault(place, "use a positive whole number")
                }
                "filters" => self.filter(place, value),
                "filter" | "columns" | "group_by" | "groupby" | "sortBy" => {
                    self.fault(place, "a view has filters, order, groupBy and sort")
                }
                "order" => self.items(place, value).iter().for_each(|column| self.property(place, column)),
                "groupBy" => self.ordering(place, value),
                "sort" => self.items(place, value).iter().for_each(|ordering| self.ordering(place, ordering)),
                "summaries" => {
                    for (_, name) in self.fields(place, value) {
                        if !name.as_str().is_some_and(|name| {
                            SUMMARIES.split(' ').any(|known| known == name)
                                || self.base["summaries"].get(name).is_some()
                        }) {
                            self.fault(place, format!("{name} is not defined under summaries, or one of {SUMMARIES}"));
                        }
                    }
                }
                _ => {}
            }
        }
    }

    fn ordering(&mut self, place: &str, value: &Value) {
        if !value["property"].is_string() || !(value["direction"] == "ASC" || value["direction"] == "DESC") {
            return self.fault(place, "give a property, and a direction of ASC or DESC");
        }
        self.property(place, &value["property"]);
    }

    fn property(&mut self, place: &str, value: &Value) {
        match value.as_str() {
            None => self.fault(place, "name a property"),
            Some(name) if name.starts_with("file.") => self.expression(place, value),
            Some(name)
                if name.strip_prefix("formula.").is_some_and(|name| self.base["formulas"].get(name).is_none()) =>
            {
                self.fault(place, format!("{name} is not defined under formulas"));
            }
            Some(_) => {}
        }
    }

    fn filter(&mut self, place: &str, filter: &Value) {
        let Value::Object(fields) = filter else { return self.expression(place, filter) };
        match fields.iter().next().filter(|_| fields.len() == 1) {
            Some((operator, Value::Array(filters))) if ["and", "or", "not"].contains(&operator.as_str()) => {
                filters.iter().for_each(|inner| self.filter(&format!("{place}.{operator}"), inner));
            }
            _ => self.fault(place, "use an expression, or exactly one of and, or, not over a list"),
        }
    }

    fn expression(&mut self, place: &str, value: &Value) {
        let checked = value.as_str().ok_or("use an expression, as a string".to_owned());
        if let Err(fault) =
            checked.and_then(|text| expression::check(text, &|name| self.base["formulas"].get(name).is_some()))
        {
            self.fault(place, format!("in {value}, {fault}"));
        }
    }
}

fn is_circular(formulas: &Value, start: &str) -> bool {
    let used_by = |name: &str| {
        let uses = json::text(&formulas[name]).split("formula.").skip(1);
        uses.filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next())
    };
    let mut reached: Vec<&str> = used_by(start).collect();
    let mut next = 0;
    while let Some(name) = reached.get(next) {
        let new: Vec<&str> = used_by(name).filter(|name| !reached.contains(name)).collect();
        reached.extend(new);
        next += 1;
    }
    reached.contains(&start)
}
