//! From the text of a step to the instruction it stands for.

mod lookup;
mod reader;
mod sentence;
mod survey;
mod world;

pub(crate) use reader::{Mention, Notes, Reader};
pub(crate) use sentence::{Sentence, Word};
pub(crate) use survey::{Catalog, Script, bare_token_name, read_script};
pub(crate) use world::{ANYTHING, Arg, Args, Phrase, World, phrase};
