"""C++ for protocols between threads. Waits count their tries, so a GPU that is shared does not cut them short."""

WAITING = """
// Long enough for any thread that does not wait for this one to get well ahead.
__device__ __noinline__ void linger() {
  for (long long start = clock64(); clock64() - start < 50000;) __nanosleep(500);
}

// Whether the condition came true within the tries.
template <class Condition>
__device__ bool eventually(Condition holds, int tries = 20000) {
#pragma unroll 1
  for (; tries; --tries) {
    if (holds()) return true;
    __nanosleep(500);
  }
  return false;
}

__device__ bool raised(volatile uint32_t* flag, int tries = 20000) {
  return eventually([&] { return *flag == 1; }, tries);
}
"""

CLUSTER = """
__device__ void meet() {
  ptx::barrier_cluster_arrive();
  ptx::barrier_cluster_wait();
}
"""

PHASES = """
// No sleep follows a true answer, so that a read after it comes as early as it may.
__device__ bool completes(uint64_t* barrier, uint32_t parity) {
#pragma unroll 1
  for (int tries = 400000; tries; --tries)
    if (ptx::mbarrier_test_wait_parity_acquire_cluster_shared_cta_b64(barrier, parity)) return true;
  return false;
}
"""
