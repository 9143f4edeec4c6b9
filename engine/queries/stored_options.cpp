#include "engine/queries/stored_options.h"

#include <bit>

#include "engine/disk/formats.h"
#include "engine/disk/paths.h"
#include "index/store/bytes.h"

namespace sang {
namespace {

constexpr const char* kOptionsFile = "train.options";

template <typename Options>
void for_each_field(Options& options, auto visit) {
  visit(options.min_df);
  visit(options.max_df);
  visit(options.max_features);
  visit(options.weighting);
  visit(options.idf);
  visit(options.pairs);
  visit(options.normalize);
}

}  // namespace

std::string encode(const VectorOptions& options) {
  std::string bytes;
  ByteWriter writer(bytes);
  for_each_field(options, [&]<typename T>(const std::optional<T>& field) {
    writer.number(field ? 1 : 0);
    if (!field) return;
    if constexpr (std::is_same_v<T, Threshold>) {
      writer.hash(std::bit_cast<std::uint64_t>(field->value));
      writer.number(field->is_percent ? 1 : 0);
    } else {
      writer.number(static_cast<std::uint64_t>(*field));
    }
  });
  return bytes;
}

std::string encode(const TrainOptions& options) {
  std::string bytes = encode(options.vectors);
  ByteWriter writer(bytes);
  writer.text(options.learner);
  writer.number(options.tune ? 1 : 0);
  writer.number(options.character_grams ? 1 + static_cast<int>(*options.character_grams) : 0);
  writer.number(options.semi ? 1 + static_cast<int>(*options.semi) : 0);
  writer.text(options.views);
  writer.number(options.settings.size());
  for (const auto& [name, value] : options.settings) {
    writer.text(name);
    writer.text(value);
  }
  writer.number(options.select ? 1 : 0);
  if (options.select) writer.number(*options.select);
  return bytes;
}

TrainOptions decode_train_options(std::string_view bytes) {
  ByteReader reader(bytes);
  TrainOptions options;
  for_each_field(options.vectors, [&]<typename T>(std::optional<T>& field) {
    if (reader.number() == 0) return;
    if constexpr (std::is_same_v<T, Threshold>) {
      field = Threshold{std::bit_cast<double>(reader.hash()), reader.number() != 0};
    } else {
      field = static_cast<T>(reader.number());
    }
  });
  options.learner = reader.text();
  options.tune = reader.number() != 0;
  if (const std::uint64_t grams = reader.number(); grams != 0) options.character_grams = grams == 2;
  if (const std::uint64_t semi = reader.number(); semi != 0)
    options.semi = static_cast<Semi>(semi - 1);
  options.views = reader.text();
  for (std::uint64_t left = reader.number(); left > 0; --left) {
    std::string& value = options.settings[std::string(reader.text())];
    value = reader.text();
  }
  if (reader.number() != 0) options.select = reader.number();
  return options;
}

TrainOptions last_train_options(const DatabaseFolder& folder) {
  const std::filesystem::path path = folder.path() / kOptionsFile;
  if (has_vanished(path)) return {};
  try {
    return decode_train_options(read_sealed(kTrainOptionsFormat, path).text());
  } catch (const Error& error) {
    throw Error("cannot read " + path.string() + ": " + error.what(), Error::Kind::system);
  }
}

void remember_train_options(const DatabaseFolder& folder, const TrainOptions& options) {
  const std::filesystem::path path = folder.path() / kOptionsFile;
  const std::string bytes =
      seal(kTrainOptionsFormat, [&](ArchiveWriter& archive) { archive.text(encode(options)); });
  const std::optional<std::string> stored = read_if_present(path);
  if (stored ? *stored == bytes : encode(options) == encode(TrainOptions())) return;
  NewFile file(path);
  file.write(bytes);
  file.publish(/*durable=*/true);
}

}  // namespace sang
