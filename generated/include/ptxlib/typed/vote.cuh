// Written by `catalog gen` as include/ptxlib/typed/vote.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `vote`.
#include <ptxlib/typed/family/vote.cuh>
