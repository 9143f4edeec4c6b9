#pragma once

#include "classify/trees/node.h"
#include "classify/trees/options.h"
#include "index/data/dataset.h"
#include "sang/context.h"

namespace sang::trees {

/// Grows a tree and prunes it. The result does not depend on the number of threads.
[[nodiscard]] Node learn_tree(const Dataset& data, const Options& options, const Context& context);

}  // namespace sang::trees
