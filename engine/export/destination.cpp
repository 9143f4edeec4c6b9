#include "engine/export/destination.h"

#include "engine/queries/outputs.h"
#include "engine/sources/ids.h"
#include "index/store/store.h"

namespace sang {

namespace fs = std::filesystem;

void check_destination(const fs::path& file, const DatabaseFolder& folder, const Context& context) {
  if (file.empty() || file == "-") throw Error::usage("an export goes to a file. Give its name.");
  refuse_output_in_database(file);
  if (has_vanished(file)) return;
  if (std::error_code error; !fs::is_regular_file(file, error) && !error)
    throw Error::usage(file.string() + " is a folder or a device. Give the name of a file.");
  if (folder.revision().empty()) return;

  const Descriptor lock = folder.lock(DatabaseFolder::Lock::shared, context);
  const Store store(folder.store_path(), Tables::Access::read);
  if (store.entry(id_of_path(store.sources(), file)))
    throw Error::usage(file.string() + " is one of the indexed files. Choose another name.");
}

}  // namespace sang
