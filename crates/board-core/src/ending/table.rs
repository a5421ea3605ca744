//! The one definition of each game's `Reason` and `Claim`.

/// Defines a game's `Reason`, from a name and a [`Wording`](super::wording::Wording) for each
/// value, and its `Claim`, whose values are reasons too.
///
/// Every game lists `Resignation`, `Timeout`, `Agreement`, `Adjudication`, `Unstated` and
/// `DoubleForfeit`. Binary formats store a value's place, so new rows go at the end.
#[doc(hidden)] // An exported macro also stands at the crate's root.
#[macro_export]
macro_rules! endings {
    (
        $(#[$doc:meta])*
        pub enum Reason { $($(#[$row_doc:meta])* $reason:ident = $name:literal: $wording:expr,)* }

        $(#[$claim_doc:meta])*
        pub enum Claim { $($(#[$claim_row_doc:meta])* $claim:ident = $claim_name:literal,)* }
    ) => {
        $crate::endings!(@named $(#[$doc])* Reason $($(#[$row_doc])* $reason $name)*);
        $crate::endings!(@named $(#[$claim_doc])* Claim $($(#[$claim_row_doc])* $claim $claim_name)*);

        impl $crate::internal::EndReason for Reason {
            const RESIGNATION: Reason = Reason::Resignation;
            const TIMEOUT: Reason = Reason::Timeout;
            const AGREEMENT: Reason = Reason::Agreement;
            const ADJUDICATION: Reason = Reason::Adjudication;
            const UNSTATED: Reason = Reason::Unstated;
            const DOUBLE_FORFEIT: Reason = Reason::DoubleForfeit;

            #[inline]
            fn wording(self) -> $crate::internal::wording::Wording {
                use $crate::internal::wording::*;
                match self {
                    $(Reason::$reason => $wording,)*
                }
            }
        }

        impl From<Claim> for Reason {
            fn from(claim: Claim) -> Reason {
                match claim {
                    $(Claim::$claim => Reason::$claim,)*
                }
            }
        }

        /// The sentence that the draw may be claimed.
        impl $crate::Localize for Claim {
            fn fmt_english(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let wording = $crate::internal::EndReason::wording(Reason::from(*self));
                write!(f, "a draw {} may be claimed", wording.phrase(true).0)
            }

            fn fmt_czech(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let wording = $crate::internal::EndReason::wording(Reason::from(*self));
                write!(f, "lze reklamovat remízu{}", wording.phrase(true).1)
            }
        }
    };

    // An enum with a name for each value, which `Display`, `FromStr` and serde use.
    (@named $(#[$doc:meta])* $type:ident $($(#[$value_doc:meta])* $value:ident $name:literal)*) => {
        $crate::named! {
            $(#[$doc])*
            #[non_exhaustive]
            pub enum $type { $($(#[$value_doc])* $value = $name,)* }
        }

        /// Reads the name, in any case.
        impl core::str::FromStr for $type {
            type Err = $crate::ParseNameError;

            #[inline]
            fn from_str(name: &str) -> Result<Self, Self::Err> {
                $crate::internal::Named::from_name(name)
            }
        }

        #[cfg(feature = "serde")]
        $crate::stored_by_name!($type);
    };
}
