#include <algorithm>

#include "engine/indexing/reanalyze.h"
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
  if (scopes && !writer.store().sources().empty()) {
    // Another process made it meanwhile, so what was planned may not hold.
    if (!scopes->streams.empty() || std::ranges::any_of(scopes->scopes, [](const Scope& scope) {
          return scope.pipe != nullptr;
        })) {
      throw Error(folder_.string() +
                  " is busy: another process has just created it. Run this again.");
    }
    scopes.reset();
  }
  if (!scopes) scopes = find_scopes(input, options, &writer.store(), context);
  renew_vectors(writer, context);
  return sang::refresh(*scopes, options, writer, context);
}

}  // namespace sang
