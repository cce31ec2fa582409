// Written by `catalog gen` as include/ptxlib/typed/spcompress.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `spcompress`.
#include <ptxlib/typed/family/spcompress.cuh>
