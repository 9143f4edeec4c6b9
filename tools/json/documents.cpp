#include "tools/json/documents.h"

namespace sang {

void write_json(std::string& out, const DocumentList& list) {
  JsonObject(out)
      .add("total", list.total)
      .add("documents", list.documents)
      .add("labels", list.labels)
      .add("unlabeled", list.unlabeled);
}

void write_json(std::string& out, const ListedDocument& document) {
  JsonObject(out)
      .add("id", document.id)
      .add("title", document.title)
      .add("labels", document.labels);
}

void write_json(std::string& out, const StoredDocument& document) {
  JsonObject(out)
      .add("id", document.id)
      .add("title", document.title)
      .add("url", document.url)
      .add("labels", document.labels)
      .add("text", document.text)
      .add("terms", document.terms);
}

}  // namespace sang
