//! What it takes to go on under every answer: listing answers, telling alike objects apart, and merging equal games.

mod answers;
mod fingerprint;
mod likeness;
mod random;

use std::hash::{Hash, Hasher};

use siphasher::sip128::{Hasher128, SipHasher13};

pub(crate) use answers::Candidates;
pub(crate) use random::random_answer;

use crate::ObjectId;

/// A hasher that hashes each mention of an object as whatever `rename` says.
struct Renaming<F> {
    inner: SipHasher13,
    rename: F,
}

impl<F: FnMut(ObjectId) -> u128> Hasher for Renaming<F> {
    fn write(&mut self, bytes: &[u8]) {
        self.inner.write(bytes);
    }

    fn write_u128(&mut self, id: u128) {
        let renamed = (self.rename)(ObjectId(id as u32));
        self.inner.write(&renamed.to_le_bytes());
    }

    fn finish(&self) -> u64 {
        self.inner.finish()
    }
}

fn digest(value: impl Hash, rename: impl FnMut(ObjectId) -> u128) -> u128 {
    let mut hasher = Renaming { inner: SipHasher13::new(), rename };
    value.hash(&mut hasher);
    hasher.inner.finish128().as_u128()
}

/// A digest as a part of something else to digest, where a bare `u128` would pass for an object.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Digest([u8; 16]);

impl From<u128> for Digest {
    fn from(digest: u128) -> Digest {
        Digest(digest.to_le_bytes())
    }
}

/// Of things whose order makes no difference.
fn unordered(digests: impl Iterator<Item = u128>) -> Digest {
    digests.fold(0, u128::wrapping_add).into()
}
