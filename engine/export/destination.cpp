#include "engine/export/destination.h"

#include "engine/disk/store_reader.h"
#include "engine/queries/outputs.h"
#include "engine/sources/ids.h"

namespace sang {

namespace fs = std::filesystem;

void check_destination(const fs::path& file, const DatabaseFolder& folder, const Context& context) {
  if (file.empty() || file == "-") throw Error::usage("an export goes to a file. Give its name.");
  refuse_output_in_database(file);
  if (has_vanished(file)) return;
  if (std::error_code error; !fs::is_regular_file(file, error) && !error)
    throw Error::usage(file.string() + " is a folder or a device. Give the name of a file.");
  if (!folder.has_store()) return;

  const StoreReader reader(folder, context);
  if (reader.store().entry(id_of_path(reader.store().sources(), file)))
    throw Error::usage(file.string() + " is one of the indexed files. Choose another name.");
}

}  // namespace sang
