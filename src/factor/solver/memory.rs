//! Memory for tables that are far larger than the processor's caches.

/// Empty slots, or `None` if the system will not give them.
pub(super) fn allocate<T: Default>(count: usize) -> Option<Vec<T>> {
    let mut slots = Vec::new();
    slots.try_reserve_exact(count).ok()?;
    ask_for_huge_pages(slots.spare_capacity_mut());
    slots.resize_with(count, T::default);
    Some(slots)
}

/// With small pages, nearly every look at a table must first wait to find its page.
#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "the standard library has no madvise")]
fn ask_for_huge_pages<T>(slots: &mut [T]) {
    use std::ffi::{c_int, c_void};
    const MADV_HUGEPAGE: c_int = 14;
    const HUGE_PAGE: usize = 2 << 20;
    unsafe extern "C" {
        fn madvise(start: *mut c_void, length: usize, advice: c_int) -> c_int;
    }

    let start = slots.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(slots).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the pages lie within `slots`, and the advice changes nothing that they hold.
        // If it is refused, they stay small.
        unsafe { madvise(start.add(skipped).cast(), length, MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages<T>(_slots: &mut [T]) {}

/// Starts to fetch a slot, so that the waits for many slots overlap.
#[allow(unsafe_code, reason = "stable Rust has no safe prefetch")]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub(super) fn prefetch<T>(slot: &T) {
    #[cfg(target_arch = "x86_64")]
    for offset in (0..size_of::<T>()).step_by(64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        let line = std::ptr::from_ref(slot).cast::<i8>().wrapping_add(offset);
        // SAFETY: a prefetch reads and writes nothing, and every x86-64 processor has it.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(line) };
    }
}
