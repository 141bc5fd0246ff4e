// Code that is compiled twice: for every processor, and for those with AVX2 and bit counting.
// Which runs is found at run time. It is all integer arithmetic, so the results are the same.
#pragma once

namespace tilewave {

// MinGW does not align the stack for AVX2.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)
#define TILEWAVE_HAS_AVX2_PATH
template <typename Work>
[[gnu::target("avx2,popcnt,bmi,bmi2"), gnu::flatten]] auto withAvx2(const Work& work) {
    return work();
}
#endif

/// Calls `work`, with all that can be inlined in it made for this processor.
template <typename Work>
auto atFullWidth(const Work& work) {
#ifdef TILEWAVE_HAS_AVX2_PATH
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return withAvx2(work);
#endif
    return work();
}

}  // namespace tilewave
