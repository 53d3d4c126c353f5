//! Layers, by the numbers that players know them by.

/// CR 613.1, 613.2 and 613.4
const LAYERS: [(&str, &str); 13] = [
    ("613.1a", "1"),
    ("613.2a", "1a"),
    ("613.2b", "1b"),
    ("613.1b", "2"),
    ("613.1c", "3"),
    ("613.1d", "4"),
    ("613.1e", "5"),
    ("613.1f", "6"),
    ("613.1g", "7"),
    ("613.4a", "7a"),
    ("613.4b", "7b"),
    ("613.4c", "7c"),
    ("613.4d", "7d"),
];

/// One stage in working out an object's characteristics.
pub(crate) fn layer_line(text: &str, rule: &str) -> String {
    match LAYERS.iter().find(|(number, _)| *number == rule) {
        Some((_, layer)) => format!("{text} (layer {layer}, rule {rule})"),
        None => format!("{text} (rule {rule})"),
    }
}
