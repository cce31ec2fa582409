// Written by `catalog gen` as include/ptxlib/typed/txq.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `txq`.
#include <ptxlib/typed/family/tex.cuh>
