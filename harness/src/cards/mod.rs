//! Where a scenario's cards come from, and the commands about cards.

mod bundle;
mod library;
mod named;
mod nearest;
mod new;
mod pin;
#[cfg(test)]
mod real_cards;
mod show;

pub(crate) use bundle::BundleArgs;
pub(crate) use library::Library;
pub(crate) use new::NewArgs;
pub(crate) use pin::PinArgs;
pub(crate) use show::CardArgs;
