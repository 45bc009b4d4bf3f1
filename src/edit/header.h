// Edits of one frontmatter field, which keep every other byte: comments, order and quoting. Each reads its result
// back, and refuses if the frontmatter then says anything but what was meant.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/text.h"
#include "edit/plan.h"

namespace luria {

class HeaderEditor {
public:
    // Refuses if the file's frontmatter cannot be read. A file without one gains it with its first field.
    HeaderEditor(Plan& plan, std::string_view path);

    [[nodiscard]] bool holds(std::string_view name) const;
    [[nodiscard]] Strings values(std::string_view name) const;

    // A new field goes below the field `after`, or else last. An empty value leaves the key alone on its line.
    void set(std::string_view name, std::string_view value, std::string_view after = {});
    // Appends to a list, unless the value is in it.
    void add(std::string_view name, std::string_view value, std::string_view after = {});
    // A field that loses its last value goes too.
    void remove_if(std::string_view name, const std::function<bool(std::string_view)>& unwanted);
    void erase(std::string_view name);

private:
    void apply(std::string_view name, const Strings& expected, const Splices& splices);
    void insert(std::string_view name, std::string_view lines, std::string_view value, std::string_view after);

    Plan& plan_;
    std::string path_;
    std::string text_;
};

}  // namespace luria
