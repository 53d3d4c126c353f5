//! The card name that an author probably meant.

use gatherkin_engine::name_key;

/// The nearest of `names`, if any is near. Of those equally near, the first.
pub fn nearest<'a>(typed: &str, names: &'a [String]) -> Option<&'a str> {
    let typed = name_key(typed);
    let allowed = (typed.len() / 3).clamp(1, 5);
    let typed_letters = letters_in(&typed);
    let distance = |name: &str| {
        let name = if name.is_ascii() { name.to_ascii_lowercase() } else { name_key(name) };
        match name.strip_prefix(&typed).map(str::as_bytes) {
            // A legend is known by the part before its comma.
            Some([b',', ..]) => Some(1),
            Some([b' ', ..]) => Some(allowed),
            // An edit changes the length by one at most, and which letters occur by two; most names stop here.
            _ if name.len().abs_diff(typed.len()) > allowed => None,
            _ if (letters_in(&name) ^ typed_letters).count_ones() as usize > 2 * allowed => None,
            _ => Some(strsim::osa_distance(&typed, &name)).filter(|&edits| edits <= allowed),
        }
    };
    let near = names.iter().filter_map(|name| Some((distance(name)?, name.as_str())));
    near.min_by_key(|&(edits, _)| edits).map(|(_, name)| name)
}

fn letters_in(text: &str) -> u32 {
    text.bytes().fold(0, |set, byte| set | 1 << (byte % 32))
}

#[cfg(test)]
mod tests {
    #[test]
    fn slips_and_short_forms_are_recognised_and_strangers_are_not() {
        let names = ["Patient Scribe", "Patient Tribe", "Orla, Tide Warden", "Pebble Golem"].map(String::from);
        let nearest = |typed| super::nearest(typed, &names);
        assert_eq!(nearest("pateint scirbe"), Some("Patient Scribe"));
        assert_eq!(nearest("Orla"), Some("Orla, Tide Warden"));
        assert_eq!(nearest("Pebble"), Some("Pebble Golem"));
        assert_eq!(nearest("Furious Badger"), None);
    }
}
