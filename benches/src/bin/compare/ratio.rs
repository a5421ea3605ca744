//! One speed over another, from many pairs of runs.

use std::fmt;

use board_benches::harness::Sample;

/// The median of the pairs' ratios, and the quartiles: half of the pairs lie between those.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ratio {
    pub(crate) low: f64,
    pub(crate) median: f64,
    pub(crate) high: f64,
}

impl Ratio {
    /// Our speed over theirs. The samples at one index were taken together.
    pub(crate) fn of(ours: &[Sample], theirs: &[Sample]) -> Ratio {
        let pairs = ours.iter().zip(theirs);
        let [low, median, high] = quartiles(pairs.map(|(a, b)| speed(a) / speed(b)));
        Ratio { low, median, high }
    }

    /// A ratio of sizes, which has no spread.
    pub(crate) fn exact(ratio: f64) -> Ratio {
        Ratio { low: ratio, median: ratio, high: ratio }
    }

    pub(crate) fn geometric_mean(ratios: &[Ratio]) -> Ratio {
        let mean = |part: fn(&Ratio) -> f64| {
            ratios.iter().map(part).product::<f64>().powf(1.0 / ratios.len() as f64)
        };
        Ratio { low: mean(|it| it.low), median: mean(|it| it.median), high: mean(|it| it.high) }
    }
}

/// As a cell of a Markdown table.
impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Ratio { low, median, high } = self;
        write!(f, "**{median:.2}**")?;
        if low < high { write!(f, " ({low:.2}–{high:.2})") } else { Ok(()) }
    }
}

/// In units a second.
pub(crate) fn median_speed(samples: &[Sample]) -> f64 {
    quartiles(samples.iter().map(speed))[1]
}

fn speed(sample: &Sample) -> f64 {
    sample.units as f64 / sample.seconds
}

fn quartiles(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    [0.25, 0.5, 0.75].map(|share| {
        let place = share * (values.len() - 1) as f64;
        let (below, above) = (values[place.floor() as usize], values[place.ceil() as usize]);
        below + (above - below) * place.fract()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_core_that_slows_moves_no_ratio() {
        let samples = |times: [f64; 5]| times.map(|seconds| Sample { seconds, units: 8, check: 0 });
        let (ours, theirs) = ([1.0, 2.0, 2.0, 1.0, 1.0], [2.0, 4.0, 4.0, 2.0, 4.0]);
        assert_eq!(Ratio::of(&samples(ours), &samples(theirs)), Ratio::exact(2.0));
    }

    #[test]
    fn quartiles_lie_between_their_neighbours() {
        assert_eq!(quartiles([4.0, 1.0, 3.0, 2.0].into_iter()), [1.75, 2.5, 3.25]);
        assert_eq!(quartiles([7.0].into_iter()), [7.0; 3]);
    }
}
