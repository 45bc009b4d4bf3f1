// `lint`: which rules fail, which are left out, and how many findings of each are tolerated.
#include "catalogue/catalogue.h"
#include "config/lowering.h"

namespace luria {
namespace {

void check_name(const Lowering& lowering, const Setting& setting, const std::string& rule) {
    const Strings& rules = lowering.config.rules;
    if (rule == "expired-directives" && has(rules, rule)) setting.refuse("`{}` cannot be tuned", rule);
    if (has(rules, rule) || (lowering.kind == in_yaml && has(unevaluated_rules, rule))) return;
    if (find_rule(rule)) setting.refuse("the rule `{}` does not apply to this kind of record", rule);
    setting.refuse("there is no rule `{}`{}", rule, suggestion(rule, Views(rules.begin(), rules.end())));
}

// One rule may stand in one dial only.
void check_can_fail(const Lowering& lowering, const Setting& setting, const std::string& rule) {
    check_name(lowering, setting, rule);
    if (rule == "acknowledged-uniformity") setting.refuse("`{}` can be muted, but cannot fail", rule);
    if (has(lowering.config.muted, rule)) setting.refuse("`{}` is also in lint.mute", rule);
}

}  // namespace

void lower_dials(const Lowering& lowering) {
    Config& config = lowering.config;
    const Setting lint = lowering.top["lint"];
    config.narrow_terms = lint["narrow_terms"].texts();
    for (const Setting& item : lint["mute"].items()) {
        check_name(lowering, item, config.muted.emplace_back(item.required_text()));
    }
    for (const Setting& item : lint["fail_on"].items()) {
        check_can_fail(lowering, item, config.fail_on.emplace_back(item.required_text()));
    }
    if (lowering.kind != in_yaml) return;

    for (const Setting& allowance : lint["baseline"].members()) {
        const std::string& rule = allowance.name();
        check_can_fail(lowering, allowance, rule);
        if (has(config.fail_on, rule)) allowance.refuse("`{}` is also in lint.fail_on", rule);
        config.baseline[rule] = allowance.count();
    }
    if (lint["inactive_ok"]) lowering.leave_unchecked("lint.inactive_ok");
    const bool needs_answers = lint["network"].choice({"auto", "never", "require"}) == 2;
    if (needs_answers && !has(config.fail_on, "source-unchecked")) config.fail_on.emplace_back("source-unchecked");
}

}  // namespace luria
