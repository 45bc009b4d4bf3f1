#include "record/reliance.h"

namespace luria {

bool relies_directly(const Record& record, const Document& dependent, const Document& premise) {
    return std::ranges::any_of(record.config().relations.reliance, [&](const std::string& name) {
        const Field* field = dependent.scheme->field(name);
        return field && record.graph().find(dependent, *field, premise);
    });
}

size_t Dependents::count(const Document& premise) {
    counted_in_.resize(record_.documents().size());
    counted_in_[record_.index_of(premise)] = ++search_;
    met_.assign(1, &premise);
    for (size_t at = 0; at < met_.size(); ++at) {
        for (const Edge* edge : record_.graph().into(*met_[at])) {
            uint32_t& last = counted_in_[record_.index_of(*edge->from)];
            if (last == search_ || !has(record_.config().relations.reliance, edge->field->name)) continue;
            last = search_;
            met_.push_back(edge->from);
        }
    }
    return met_.size() - 1;
}

}  // namespace luria
