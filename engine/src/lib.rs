#![allow(dead_code, unused_imports)]
mod card;
mod keywords;
mod model;
mod oracle;
mod surface;
mod vocabulary;
pub use card::*;
pub use surface::*;
pub use vocabulary::*;
