// Written by `catalog gen` as include/ptxlib/typed/griddepcontrol.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `griddepcontrol`.
#include <ptxlib/typed/family/griddepcontrol.cuh>
