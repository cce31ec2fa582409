# Written by `catalog gen` as python/ptxlib/_hints/kernel_setmaxnreg.pyi. Do not edit.

def setmaxnreg_dec_sync_aligned_u32(registers: int) -> None:
    "Lowers each thread's register count to `registers`, and gives the rest to the CTA's pool.\n\nregisters is 24..256 step 8.\n\nNeeds sm_90a, sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.0."
def setmaxnreg_inc_sync_aligned_u32(registers: int) -> None:
    "Raises each thread's register count to `registers`, waiting until the CTA's pool has enough.\n\nregisters is 24..256 step 8.\n\nNeeds sm_90a, sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.0."
