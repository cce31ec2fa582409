// Written by `catalog gen` as include/ptxlib/typed/multimem.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `multimem`.
#include <ptxlib/typed/family/multimem_cp.cuh>
#include <ptxlib/typed/family/multimem_ld_reduce.cuh>
#include <ptxlib/typed/family/multimem_red.cuh>
#include <ptxlib/typed/family/multimem_st.cuh>
