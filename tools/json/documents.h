#pragma once

#include <string>

#include "sang/documents.h"
#include "tools/json/results.h"

namespace sang {

void write_json(std::string& out, const DocumentList& list);
void write_json(std::string& out, const ListedDocument& document);
void write_json(std::string& out, const StoredDocument& document);

}  // namespace sang
