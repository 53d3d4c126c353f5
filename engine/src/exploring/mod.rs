//! What it takes to go on under every answer: listing answers, telling alike objects apart, and merging equal games.

mod answers;
mod fingerprint;
mod likeness;
mod random;

use std::hash::{Hash, Hasher};

use xxhash_rust::xxh3::{xxh3_64, xxh3_128};

pub(crate) use answers::Candidates;
pub(crate) use random::random_answer;

use crate::ObjectId;

/// A hasher that hashes each mention of an object as whatever `rename` says.
struct Renaming<F> {
    /// Hashed all at once, which is far quicker than field by field.
    bytes: Vec<u8>,
    rename: F,
}

impl<F: FnMut(ObjectId) -> u128> Hasher for Renaming<F> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    fn write_u128(&mut self, id: u128) {
        let renamed = (self.rename)(ObjectId(id as u32));
        self.write(&renamed.to_le_bytes());
    }

    fn finish(&self) -> u64 {
        xxh3_64(&self.bytes)
    }
}

fn digest(value: impl Hash, rename: impl FnMut(ObjectId) -> u128) -> u128 {
    let mut hasher = Renaming { bytes: Vec::with_capacity(1024), rename };
    value.hash(&mut hasher);
    xxh3_128(&hasher.bytes)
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
