#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace luria {

// Read-only bytes together with whatever keeps them alive: a string, a mapping, a git object. Cheap to copy.
class Bytes {
public:
    Bytes() = default;
    Bytes(std::string_view view, std::shared_ptr<const void> owner) : view_(view), owner_(std::move(owner)) {}
    explicit Bytes(std::string text) {
        auto owner = std::make_shared<const std::string>(std::move(text));
        view_ = *owner;
        owner_ = std::move(owner);
    }

    [[nodiscard]] std::string_view view() const { return view_; }

private:
    std::string_view view_;
    std::shared_ptr<const void> owner_;
};

}  // namespace luria
