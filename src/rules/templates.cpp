// A scheme's `_template.md`, against the contract that every copy of it will have to meet.
#include "rules/relations.h"

namespace luria {
namespace {

// Empty if the template has the field as it should.
std::string_view drift_of(const Document& blank, const Field& field) {
    const auto written = blank.facts().field(field.name);
    if (!written) {
        const bool is_due = field.required || blank.meets(field.required_when);
        return is_due && field.fallback.empty() && !field.derived ? "is required, but the template lacks it" : "";
    }
    if (field.many && written->shape == Shape::scalar && !written->values.empty()) {
        return "holds a list, but the template has one value";
    }
    // What is only named under `requires` may have any shape.
    const bool is_single = !field.many && !field.key.ends_with(".requires");
    return is_single && written->shape == Shape::list ? "holds one value, but the template has a list" : "";
}

}  // namespace

void check_templates(const Evidence& evidence, Findings& out) {
    for (const Scheme& scheme : evidence.config().schemes) {
        const File* file = evidence.record.template_of(scheme);
        if (!file || file->scheme != &scheme || file->facts.fields.empty()) continue;
        const Document blank(*file, evidence.config().conventions);
        for (const Field& field : scheme.fields) {
            const std::string_view drift = field.implicit || !field.derive.empty() ? "" : drift_of(blank, field);
            if (!drift.empty())
                out.add("template-drift", at_field(blank, field.name, field.name), "`{}` {}", field.name, drift);
        }
    }
}

}  // namespace luria
