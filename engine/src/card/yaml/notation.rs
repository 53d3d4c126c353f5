//! The notation of the bundled cards: the ability model in YAML, one ability to a line.

use itertools::Itertools;
use serde::Serialize;
use serde_json::Value;

use crate::model::CardDefinition;

fn tree(model: &impl Serialize) -> Value {
    serde_json::to_value(model).unwrap_or_default()
}

pub(in crate::card) fn read(text: &str) -> Result<CardDefinition, String> {
    let tree: Value = serde_yaml::from_str(text).map_err(|error| error.to_string())?;
    serde_json::from_value(tree).map_err(|error| error.to_string())
}

/// The name on a card's first line, without reading the rest.
pub(in crate::card) fn name_in(text: &str) -> Option<String> {
    serde_json::from_str(text.lines().next()?.strip_prefix("name: ")?).ok()
}

pub(in crate::card) fn write(card: &CardDefinition) -> String {
    let mut lines = vec![format!("name: {}", tree(&card.name)), format!("layout: {}", flow(&tree(&card.layout)))];
    lines.extend(
        (!card.color_identity.is_empty()).then(|| format!("color_identity: {}", flow(&tree(&card.color_identity)))),
    );
    lines.push("faces:".to_owned());
    for face in &card.faces {
        lines.push(format!("  - name: {}", tree(&face.name)));
        let facts = tree(face);
        let stated = facts
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(key, value)| !matches!(key.as_str(), "name" | "abilities") && !is_default(key, value));
        lines.extend(stated.map(|(key, value)| format!("    {key}: {}", flow(value))));
        lines.extend((!face.abilities.is_empty()).then(|| "    abilities:".to_owned()));
        lines.extend(face.abilities.iter().map(|ability| format!("      - {}", flow(&tree(ability)))));
    }
    lines.join("\n") + "\n"
}

/// Fields are in lower case and variants are not. An empty field is left out, so its type must let it default.
fn is_default(key: &str, value: &Value) -> bool {
    let is_empty = value.is_null() || *value == false || value.as_array().is_some_and(Vec::is_empty) || *value == "";
    is_empty
        && key.starts_with(|first: char| first.is_ascii_lowercase())
        && !matches!(key, "rewrites" | "modes" | "zones")
}

fn flow(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", items.iter().map(flow).join(", ")),
        Value::Object(fields) => {
            let mut stated = fields
                .iter()
                .filter(|(key, value)| !is_default(key, value))
                .map(|(key, value)| format!("{key}: {}", flow(value)));
            format!("{{{}}}", stated.join(", "))
        }
        Value::String(word) if is_plain_word(word) => word.clone(),
        other => other.to_string(),
    }
}

fn is_plain_word(word: &str) -> bool {
    let reserved = ["true", "false", "null", "nan", "inf", "infinity"].iter().any(|it| it.eq_ignore_ascii_case(word));
    !word.is_empty() && !reserved && word.chars().all(|letter| letter.is_ascii_alphabetic())
}

fn any_node(value: &Value, test: &impl Fn(&Value) -> bool) -> bool {
    test(value)
        || match value {
            Value::Array(items) => items.iter().any(|item| any_node(item, test)),
            Value::Object(fields) => fields.values().any(|field| any_node(field, test)),
            _ => false,
        }
}

/// Whether a variant of this name occurs anywhere in a part of the model.
pub(crate) fn mentions(model: &impl Serialize, variant: &str) -> bool {
    any_node(&tree(model), &|node| *node == variant || node.get(variant).is_some_and(|it| !it.is_null()))
}

/// Whether a part of the model is found anywhere in another.
pub(crate) fn contains(model: &impl Serialize, part: &impl Serialize) -> bool {
    let part = tree(part);
    any_node(&tree(model), &|node| *node == part)
}

/// Whether it reads the types of the mana spent on it.
pub(in crate::card) fn reads_mana_types(card: &CardDefinition) -> bool {
    let reads = |node: &Value| {
        node.get("ColorsSpent").is_some()
            || node.get("ManaSpent").is_some_and(|it| !it[1].is_null())
            || *node == "Sunburst"
    };
    any_node(&tree(card), &reads)
}
