// Finds out what a GitHub remote calls its documents' files.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "config/config.h"
#include "remote/network.h"

namespace luria {

// Code to file name.
using DocumentFiles = std::map<std::string, std::string>;

struct Listing {
    const Config* config = nullptr;
    const Remote* remote = nullptr;
    std::string folder;
    DocumentFiles files;
    // Why the remote could not be listed in full. `files` is then empty.
    std::string failure;
};

// One for each remote whose URLs need file names, in the configs' order.
std::vector<Listing> list_remotes(const std::vector<Config>& configs, const Network& network);

}  // namespace luria
