//! One row from the races on several positions.

use crate::ratio::Ratio;
use crate::table::Row;

/// Our speed over the fastest peer's, on each position.
#[derive(Default)]
pub(crate) struct Lead {
    ratios: Vec<Ratio>,
    peers: Vec<String>,
}

impl Lead {
    pub(crate) fn add(&mut self, ratio: Ratio, peer: &str) {
        self.ratios.push(ratio);
        if !self.peers.iter().any(|known| known == peer) {
            self.peers.push(peer.to_owned());
        }
    }

    pub(crate) fn row(&self, workload: &str, must_reach: f64, go_for: Option<f64>) -> Row {
        let ratio = Ratio::geometric_mean(&self.ratios);
        Row::peer(workload, &self.peers.join(", "), ratio, must_reach, go_for)
    }
}
