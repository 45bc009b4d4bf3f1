// One file's findings that a kind of directive can excuse by naming their subject.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "rules/checks.h"

namespace luria {

class Excusal : public Findings {
public:
    Excusal(const Evidence& evidence, const File& file, std::string_view directive)
        : evidence_(evidence), file_(file), directive_(directive) {}

    // Passes on the findings that nothing excuses, and reports each directive that has an idle argument.
    // `subject_of` turns an argument into the subject that it names.
    void settle(Findings& out, const std::function<std::string(std::string_view)>& subject_of = {});

private:
    const Evidence& evidence_;
    const File& file_;
    std::string_view directive_;
};

// `idle` lists the arguments that can go without changing any other finding.
void report_stale(const File& file, const Directive& directive, std::string_view cause, const Views& idle,
                  Findings& out);

}  // namespace luria
