#include "record/graph.h"

namespace luria {

Graph::Graph(const Record& /*record*/) {}

}  // namespace luria
