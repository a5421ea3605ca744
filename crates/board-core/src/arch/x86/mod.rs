//! The x86-64 back ends. A token exists only where the CPU has its instructions, which is what
//! makes its methods safe.

mod avx2;
mod avx512;

use core::arch::x86_64::__cpuid;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::cpu::{Backend, Cpu};

cpufeatures::new!(bmi2_features, "popcnt", "lzcnt", "bmi1", "bmi2", "avx2");
cpufeatures::new!(
    avx512_features,
    "avx512f",
    "avx512bw",
    "avx512dq",
    "avx512vl",
    "avx512vbmi2",
    "avx512vpopcntdq"
);

/// The back end for CPUs with AVX2 and BMI2.
#[derive(Clone, Copy, Debug)]
pub struct Bmi2(());

/// The back end for CPUs with AVX-512 VBMI2: Intel from Ice Lake, AMD from Zen 4.
#[derive(Clone, Copy, Debug)]
pub struct Avx512(Bmi2);

impl Bmi2 {
    /// # Safety
    /// [`Self::detect`] must have succeeded.
    #[inline(always)]
    pub(super) unsafe fn assume() -> Bmi2 {
        Bmi2(())
    }

    pub(crate) fn detect() -> Option<Bmi2> {
        bmi2_features::get().then_some(Bmi2(()))
    }
}

impl Avx512 {
    /// # Safety
    /// [`Self::detect`] must have succeeded.
    #[inline(always)]
    pub(super) unsafe fn assume() -> Avx512 {
        Avx512(Bmi2(()))
    }

    pub(crate) fn detect() -> Option<Avx512> {
        Bmi2::detect().filter(|_| avx512_features::get()).map(Avx512)
    }
}

/// AMD before Zen 3 has PDEP and PEXT only in microcode, far slower than a loop. Of the primitives
/// that run there, one uses the first, and none the second.
static PDEP_IS_SLOW: AtomicBool = AtomicBool::new(false);

/// Asks the CPU which of its instructions to avoid. Once is enough, since CPUID is slow.
pub(super) fn note_slow_instructions() {
    PDEP_IS_SLOW.store(is_amd_before_zen_3(), Relaxed);
}

fn is_amd_before_zen_3() -> bool {
    const AMD: u32 = u32::from_le_bytes(*b"Auth");
    const HYGON: u32 = u32::from_le_bytes(*b"Hygo");
    const ZEN_3: u32 = 0x19;
    if cfg!(any(miri, target_env = "sgx")) {
        return false;
    }
    #[allow(unused_unsafe, reason = "`__cpuid` is safe only in newer compilers")]
    // SAFETY: every x86-64 CPU has CPUID leaves 0 and 1.
    let (vendor, signature) = unsafe { (__cpuid(0).ebx, __cpuid(1).eax) };
    let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    matches!(vendor, AMD | HYGON) && family < ZEN_3
}

impl Cpu for Bmi2 {
    const BACKEND: Backend = Backend::Bmi2;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[inline]
        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
        fn with_bmi2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the CPU has these features.
        unsafe { with_bmi2(work) }
    }
}

impl Cpu for Avx512 {
    const BACKEND: Backend = Backend::Avx512;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[inline]
        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
        #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl")]
        #[target_feature(enable = "avx512vbmi2,avx512vpopcntdq")]
        fn with_avx512<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the CPU has these features.
        unsafe { with_avx512(work) }
    }
}
