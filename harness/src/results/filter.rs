//! `--tags` and `--name`.

use cucumber::gherkin::tagexpr::TagOperation;

use crate::data::Tag;
use crate::{Error, Result};

pub(crate) struct Filter {
    tags: Option<TagOperation>,
    name: Option<String>,
}

impl Filter {
    pub(crate) fn new(tags: Option<&str>, name: Option<&str>) -> Result<Filter> {
        let parse = |text: &str| {
            let advice = "each tag starts with @, as in \"@cr:613 and not @pending\"";
            text.trim().parse().map_err(|_| Error::new(format!("{text:?} is not a tag expression; {advice}")))
        };
        Ok(Filter { tags: tags.map(parse).transpose()?, name: name.map(str::to_lowercase) })
    }

    pub(crate) fn accepts(&self, name: &str, tags: &[impl AsRef<str>]) -> bool {
        self.name.as_ref().is_none_or(|wanted| name.to_lowercase().contains(wanted))
            && self.tags.as_ref().is_none_or(|expression| holds(expression, tags))
    }
}

fn holds(expression: &TagOperation, tags: &[impl AsRef<str>]) -> bool {
    match expression {
        TagOperation::And(left, right) => holds(left, tags) && holds(right, tags),
        TagOperation::Or(left, right) => holds(left, tags) || holds(right, tags),
        TagOperation::Not(inner) => !holds(inner, tags),
        TagOperation::Tag(wanted) => tags.iter().any(|tag| match (Tag::parse(wanted), Tag::parse(tag.as_ref())) {
            (Some(Ok(Tag::Rule(wanted))), Some(Ok(Tag::Rule(rule)))) => wanted.covers(&rule),
            (Some(Err(_)), Some(Ok(Tag::Ruling(ruling)))) => {
                wanted.strip_prefix("ruling:") == Some(ruling.slug.as_str())
            }
            _ => wanted == tag.as_ref(),
        }),
    }
}
