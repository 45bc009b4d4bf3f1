// Facts by blob id: from earlier in this run, else from the cache, else by scanning. A commit and its parent share
// the facts of every blob that did not change.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>

#include "git/snapshot.h"
#include "record/cache.h"
#include "record/selection.h"

namespace luria {

class FactStore {
public:
    explicit FactStore(Cache cache = Cache());
    FactStore(const FactStore&) = delete;
    FactStore& operator=(const FactStore&) = delete;
    ~FactStore();

    // Sets each file's facts, which stay valid as long as the store. `root` names the record.
    void fill(std::span<File> files, const Snapshot& snapshot, const Lexicon& lexicon, const std::string& root);

    // Rewrites the cache where enough was scanned to repay that.
    void save() const;

private:
    struct Shelf;
    Cache cache_;
    std::map<std::string, std::unique_ptr<Shelf>> shelves_;
};

}  // namespace luria
