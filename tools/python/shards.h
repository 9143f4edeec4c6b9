#pragma once

#include "tools/python/calling.h"

namespace sang::python {

/// Adds what `sang.spark` calls.
void define_shards(py::module_& module);

}  // namespace sang::python
