#include <algorithm>
#include <set>

#include "index/store/content.h"
#include "index/store/keys.h"
#include "index/store/store.h"

namespace sang {
namespace {

struct Owner {
  std::uint64_t row;
  std::string id;
};

// Whatever `read` throws is told as a fault of `what`.
void examine(const std::string& what, const auto& read) {
  try {
    read();
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::failed) throw;
    throw Error(what + ": " + error.what());
  }
}

void require(bool holds, const char* otherwise) {
  if (!holds) throw Error(otherwise);
}

// The documents that have content, by row.
std::vector<Owner> verify_catalog(const Store& store, const Tables& tables) {
  std::set<std::string, std::less<>> sources;
  for (const Source& source : store.sources()) sources.insert(source.name);
  const std::uint64_t next_row = store.next_row();
  std::vector<Owner> owners;
  tables.scan(Table::catalog, "", [&](std::string_view id, std::string_view value) {
    examine("the entry of " + std::string(id), [&] {
      Entry entry = decode_entry(id, value);
      require(entry.state <= Entry::State::container && entry.file_length <= id.size(),
              "it makes no sense");
      require(sources.contains(id.substr(0, id.find('/'))), "its source is lost");
      if (!entry.has_content()) return;
      require(entry.row < next_row && entry.journal_key <= next_row, "its row was never used");
      owners.push_back({entry.row, std::move(entry.id)});
    });
  });
  std::ranges::sort(owners, {}, &Owner::row);
  if (const auto twin = std::ranges::adjacent_find(owners, {}, &Owner::row); twin != owners.end())
    throw Error(twin[0].id + " and " + twin[1].id + " have one text between them");
  return owners;
}

// Under `prefix`, each owner must have a value that `decode` takes, and nothing else may.
void verify_rows(const Tables& tables, Table table, const std::string& prefix,
                 const std::vector<Owner>& owners, const auto& decode, const Context& context) {
  const std::string noun = table == Table::texts ? "text" : "vector";
  const std::string stage = "checking " + noun + "s";
  std::size_t done = 0;
  const auto name = [&] { return "the " + noun + " of " + owners[done].id; };
  tables.scan(table, prefix, [&](std::string_view key, std::string_view value) {
    if (done == owners.size() || key < key_of(owners[done].row, prefix))
      throw Error("a " + noun + " belongs to no document");
    if (key != key_of(owners[done].row, prefix)) throw Error(name() + " is lost");
    examine(name(), [&] { decode(value); });
    context.progress(stage, ++done, owners.size());
  });
  if (done < owners.size()) throw Error(name() + " is lost");
}

void verify_document(std::string_view bytes) {
  const Document document = decode_document(bytes);
  const auto is_inside = [&](const auto& part) {
    return part.begin <= part.end && part.end <= document.text.size();
  };
  require(std::ranges::all_of(document.blocks, is_inside) &&
              std::ranges::all_of(document.links, is_inside),
          "it is cut short");
}

void verify_journal(const Store& store, const Tables& tables) {
  std::uint64_t count = 0;
  tables.scan(Table::settings, kJournalPrefix, [&](std::string_view key, std::string_view value) {
    require(key == key_of(count++, kJournalPrefix), "a record is lost");
    static_cast<void>(decode_journal_record(value));
  });
  require(count == store.journal_size(), "a record is lost");
}

}  // namespace

std::size_t Store::verify(const Context& context) const {
  try {
    context.progress("checking checksums", 0, 0);
    tables_.verify_checksums();
    std::string prefix;
    examine("its settings", [&] {
      prefix = vector_prefix(analysis(), signature());
      static_cast<void>(renames());
      static_cast<void>(sources());
    });
    examine("the journal of labels", [&] { verify_journal(*this, tables_); });
    const std::vector<Owner> owners = verify_catalog(*this, tables_);
    verify_rows(tables_, Table::texts, {}, owners, verify_document, context);
    HashVector vector;
    verify_rows(
        tables_, Table::vectors, prefix, owners,
        [&](std::string_view bytes) { decode_vector(bytes, vector); }, context);
    return owners.size();
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::failed) throw;
    throw tables_.damaged(error.what());
  }
}

}  // namespace sang
