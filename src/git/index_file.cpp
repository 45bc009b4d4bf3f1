#include "git/index_file.h"

#include <cstring>

#include "base/error.h"

namespace luria {
namespace {

constexpr size_t stat_size = 40;
constexpr size_t mode_offset = 24;
constexpr unsigned length_bits = 0xFFF;
constexpr unsigned extended_bit = 0x4000;
constexpr unsigned skip_worktree_bit = 0x4000;
constexpr unsigned intent_to_add_bit = 0x2000;
constexpr unsigned their_stage = 3;
constexpr size_t max_path_length = 1U << 15U;

uint32_t number16(const char* at) {
    return static_cast<unsigned char>(at[0]) * 256U + static_cast<unsigned char>(at[1]);
}

uint32_t number32(const char* at) {
    return number16(at) << 16U | number16(at + 2);
}

class Reader {
public:
    Reader(std::string_view bytes, size_t id_size) : rest_(bytes), id_size_(id_size) {}

    IndexFile read() {
        if (take(4) != "DIRC") fail("it does not start with DIRC");
        version_ = number32(take(4).data());
        if (version_ < 2 || version_ > 4) fail("its version, {}, is unknown", version_);
        const size_t count = number32(take(4).data());
        if (count > rest_.size() / (stat_size + id_size_)) fail("it is cut short");
        index_.entries.reserve(count);
        index_.marks.reserve(count);
        for (size_t entry = 0; entry < count; ++entry) read_entry();
        while (rest_.size() > id_size_) read_extension();
        take(id_size_);
        if (disordered_ && !index_.split) fail("its paths are out of order");
        return std::move(index_);
    }

private:
    std::string_view take(size_t count) {
        if (count > rest_.size()) fail("it is cut short");
        const std::string_view taken(rest_.data(), count);
        rest_.remove_prefix(count);
        return taken;
    }

    void read_entry() {
        const char* start = take(stat_size + id_size_ + 2).data();
        const unsigned flags = number16(start + stat_size + id_size_);
        const unsigned more = (flags & extended_bit) != 0 ? number16(take(2).data()) : 0;
        const std::string_view path = version_ == 4 ? compressed_path() : padded_path(start, flags & length_bits);
        const unsigned stage = (flags >> 12U) & 3U;
        const int order = path.compare(last_path_);
        if (order < 0 || (order == 0 && (last_stage_ == 0 || stage <= last_stage_))) disordered_ = true;
        last_path_ = path;
        last_stage_ = stage;
        const unsigned mode = number32(start + mode_offset);
        index_.add({path, {start + stat_size, id_size_}, kind_of_mode(mode)}, stage,
                   {.has_stat = true,
                    .sparse = (more & skip_worktree_bit) != 0,
                    .intended = (more & intent_to_add_bit) != 0,
                    .folder = is_tree_mode(mode)});
    }

    std::string_view padded_path(const char* entry_start, size_t length) {
        const std::string_view path = take(length == length_bits ? rest_.find('\0') : length);
        if (take(8 - (rest_.data() - entry_start) % 8).front() != '\0') fail("a path has the wrong length");
        return path;
    }

    // How many bytes to drop from the end of the previous path, then what to put there.
    std::string_view compressed_path() {
        auto byte = static_cast<unsigned char>(take(1).front());
        size_t dropped = byte & 0x7FU;
        while (byte >= 0x80 && dropped <= path_.size()) {
            byte = static_cast<unsigned char>(take(1).front());
            dropped = (dropped + 1) << 7U | (byte & 0x7FU);
        }
        if (dropped > path_.size()) fail("a path has the wrong length");
        path_.resize(path_.size() - dropped);
        path_ += take(rest_.find('\0'));
        take(1);
        if (path_.size() > max_path_length) fail("a path is longer than {} bytes", max_path_length);
        return index_.arena.keep(path_);
    }

    void read_extension() {
        const std::string_view name = take(4);
        const std::string_view data = take(number32(take(4).data()));
        if (name == "TREE") index_.trees = data;
        if (name == "link") index_.split = true;
        // An extension in capitals is optional.
        if (!is_upper(name.front()) && name != "link" && name != "sdir") fail("it has an unknown extension");
    }

    std::string_view rest_;
    size_t id_size_;
    uint32_t version_ = 0;
    IndexFile index_;
    std::string path_;
    std::string_view last_path_;
    unsigned last_stage_ = 0;
    bool disordered_ = false;
};

}  // namespace

std::string_view Arena::keep(std::string_view text) {
    auto* kept = static_cast<char*>(memory_->allocate(text.size() + 1, 1));
    return {kept, text.copy(kept, text.size())};
}

void IndexFile::add(const Entry& entry, unsigned stage, Marks entry_marks) {
    if (stage != 0) {
        entry_marks = {};
        if (!unmerged.empty() && unmerged.back() == entry.path && entries.back().path == entry.path) {
            // Stages come in the order base, ours, theirs.
            if (stage != their_stage || !has_our_side_) entries.back() = entry;
            has_our_side_ = stage != their_stage;
            return;
        }
        unmerged.emplace_back(entry.path);
        has_our_side_ = stage == their_stage - 1;
    }
    entries.push_back(entry);
    marks.push_back(entry_marks);
}

IndexFile parse_index(std::string_view bytes, size_t id_size) {
    return Reader(bytes, id_size).read();
}

// Each folder, parents first, is `NAME\0ENTRIES SUBTREES\n` and, unless ENTRIES is negative, an id.
void parse_cached_trees(std::string_view trees, size_t id_size,
                        const std::function<void(std::string_view, std::string_view)>& found) {
    struct Open {
        size_t path_length;
        int subtrees_left;
    };
    std::vector<Open> above;
    std::string path;
    do {
        const size_t name_end = trees.find('\0');
        const size_t space = trees.find(' ', name_end);
        const size_t end = trees.find('\n', space);
        if (end == npos) return;
        const auto subtrees = parse_number(slice(trees, space + 1, end));
        const size_t known = trees[name_end + 1] == '-' ? 0 : id_size;
        if (!subtrees || trees.size() < end + 1 + known) return;
        if (!above.empty()) {
            --above.back().subtrees_left;
            path.resize(above.back().path_length);
            append(path, path.empty() ? "" : "/", trees.substr(0, name_end));
        }
        if (path.size() > max_path_length) return;
        if (known != 0) found(path, trees.substr(end + 1, known));
        trees.remove_prefix(end + 1 + known);
        above.push_back({path.size(), *subtrees});
        while (!above.empty() && above.back().subtrees_left == 0) above.pop_back();
    } while (!above.empty());
}

StatData stat_of(const Entry& entry) {
    const auto field = [start = entry.id.data() - stat_size](size_t number) { return number32(start + 4 * number); };
    return {field(0), field(1), field(2), field(3), field(5), field(9)};
}

}  // namespace luria
