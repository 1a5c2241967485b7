//! Elimination through common peers: if a cage must hold a digit, then a cell that is a peer of all
//! the digit's possible places in the cage cannot hold it.

use smallvec::SmallVec;

use super::domains::{Contradiction, Domains};
use super::peers::Peers;
use crate::digits::Digits;

/// The cells outside a cage that are peers of two or more of its members.
pub(super) struct CommonPeers(pub(super) Vec<PeerSet>);

/// The cells that are peers of exactly the same members.
pub(super) struct PeerSet {
    pub(super) cells: SmallVec<[u16; 8]>,
    /// The members that they are not peers of.
    pub(super) other_members: SmallVec<[u16; 8]>,
}

impl CommonPeers {
    /// There can be up to 16 members.
    pub(super) fn of(members: &[u16], peers: &Peers) -> Self {
        // For each cell, a bit for each member that it is a peer of.
        let mut masks = vec![0_u16; peers.cell_count()];
        for (place, &member) in members.iter().enumerate() {
            for &peer in peers.of(member) {
                masks[usize::from(peer)] |= 1 << place;
            }
        }
        for &member in members {
            masks[usize::from(member)] = 0;
        }
        let mut common = Vec::with_capacity(32);
        common.extend(
            masks.into_iter().zip(0_u16..).filter(|&(mask, _)| mask & mask.wrapping_sub(1) != 0),
        );
        common.sort_unstable();
        let peer_set = |alike: &[(u16, u16)]| {
            let others = (0..members.len()).filter(|place| alike[0].0 >> place & 1 == 0);
            PeerSet {
                cells: alike.iter().map(|&(_, cell)| cell).collect(),
                other_members: others.map(|place| members[place]).collect(),
            }
        };
        Self(common.chunk_by(|one, other| one.0 == other.0).map(peer_set).collect())
    }

    /// Removes each of the `required` digits from the cells that are peers of all its places.
    #[inline]
    pub(super) fn eliminate(
        &self,
        domains: &mut Domains<'_>,
        required: Digits,
    ) -> Result<(), Contradiction> {
        for set in &self.0 {
            let mut removed = required;
            for &member in &set.other_members {
                removed &= !domains.get(member);
            }
            if removed != 0 {
                domains.restrict_all(&set.cells, !removed)?;
            }
        }
        Ok(())
    }
}
