#include "config/lowering.h"

namespace luria {

void lower_yaml(const Lowering& lowering) {
    lowering.top.refuse("luria.yaml is not read yet");
}

}  // namespace luria
