#include "engine/indexing/refresh.h"
#include "engine/sources/analyzing.h"
#include "sang/sang.h"

namespace sang {

IndexReport Database::index(const Input& input, const IndexOptions& options,
                            const Context& context) const {
  DatabaseFolder folder(folder_);
  std::optional<Scopes> scopes;
  if (!folder.exists()) {
    // A mistake should leave no empty database behind.
    static_cast<void>(overruled({}, options.analysis));
    scopes = find_scopes(input, options, nullptr, context);
    folder.create();
  }
  StoreWriter writer(folder, context);
  if (!scopes) {
    scopes = find_scopes(input, options, &writer.store(), context);
  } else if (!writer.store().sources().empty()) {
    throw Error(folder_.string() +
                " is busy: another process has just created it. Run this again.");
  }
  return refresh(*scopes, options, writer, context);
}

}  // namespace sang
