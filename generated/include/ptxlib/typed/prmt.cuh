// Written by `catalog gen` as include/ptxlib/typed/prmt.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `prmt`.
#include <ptxlib/typed/family/prmt.cuh>
