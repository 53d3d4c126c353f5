//! Pairing things with the uses that they fit, where each thing can be used once.

use smallvec::SmallVec;

/// A largest matching: for each taker, the giver that it gets. Earlier givers are preferred.
pub(crate) fn pair(givers: usize, takers: usize, fits: impl Fn(usize, usize) -> bool) -> SmallVec<[Option<usize>; 8]> {
    fn place(
        giver: usize,
        pairs: &mut [Option<usize>],
        tried: &mut [bool],
        fits: &impl Fn(usize, usize) -> bool,
    ) -> bool {
        for taker in 0..pairs.len() {
            let open = fits(giver, taker) && !std::mem::replace(&mut tried[taker], true);
            if open && pairs[taker].is_none_or(|other| place(other, pairs, tried, fits)) {
                pairs[taker] = Some(giver);
                return true;
            }
        }
        false
    }
    let mut pairs = smallvec::smallvec![None; takers];
    for giver in 0..givers {
        place(giver, &mut pairs, &mut SmallVec::<[bool; 8]>::from_elem(false, takers), &fits);
    }
    pairs
}
