//! Look-up tables that the compiler works out.

/// `core::array::from_fn` for constants, which can neither call a closure nor loop with `for`.
#[doc(hidden)] // An exported macro also stands at the crate's root.
#[macro_export]
macro_rules! const_array {
    ($len:expr, |$index:ident| $item:expr) => {{
        let mut $index: usize = 0;
        let mut array = [$item; $len];
        while $index + 1 < $len {
            $index += 1;
            array[$index] = $item;
        }
        array
    }};
}
