#include <absl/strings/str_replace.h>
#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>

#include "engine/export/destination.h"
#include "engine/queries/snapshots.h"
#include "index/data/parallel.h"
#include "sang/sang.h"

namespace sang {
namespace {

using Buffer = fmt::memory_buffer;

// In the order of their features, which both formats require.
std::vector<std::pair<std::uint32_t, float>> values_of(const SearchIndex& index,
                                                       std::uint32_t row) {
  const SparseRow vector = index.neighbors.rows()[row];
  std::vector<std::pair<std::uint32_t, float>> values;
  values.reserve(vector.size());
  for (std::size_t i = 0; i < vector.size(); ++i)
    values.emplace_back(vector.columns[i], vector.values[i]);
  std::ranges::sort(values);
  return values;
}

std::string id_on_one_line(const SearchIndex& index, std::uint32_t row) {
  std::string id(index.name_of(row));
  std::ranges::replace_if(id, [](unsigned char c) { return c < ' '; }, ' ');
  return id;
}

// The label's number, or -1; the features, counted from 1; and the id, as a comment.
void append_libsvm_line(const SearchIndex& index, std::uint32_t row, Buffer& text) {
  const auto out = fmt::appender(text);
  if (index.labels[row].empty()) fmt::format_to(out, "-1");
  fmt::format_to(out, "{}", fmt::join(index.labels[row], ","));
  for (const auto& [feature, value] : values_of(index, row))
    fmt::format_to(out, FMT_COMPILE(" {}:{}"), feature + 1, value);
  fmt::format_to(out, " # {}\n", id_on_one_line(index, row));
}

// Weka's sparse format. The terms come first, and then the class: one attribute, or if a document
// may have several labels, one for each. No term has "@@" in it.
class Arff {
 public:
  explicit Arff(const SearchIndex& index) : index_(index) {
    for (const std::string& label : index.label_names) labels_.push_back(quoted(label));
    for (std::size_t row = 0; row < index.ids.size(); ++row)
      has_several_ = has_several_ || index.labels[row].size() > 1;
  }

  void write_header(NewFile& file) const {
    file.write("@relation sang\n\n");
    for (std::size_t feature = 0; feature < index_.terms.size(); ++feature)
      file.write("@attribute " + quoted(index_.terms.spelling(feature)) + " numeric\n");
    if (has_several_) {
      for (const std::string& label : index_.label_names)
        file.write("@attribute " + quoted("@@class@@" + label) + " {0,1}\n");
    } else if (!labels_.empty()) {
      file.write(fmt::format("@attribute '@@class@@' {{{}}}\n", fmt::join(labels_, ",")));
    }
    file.write("\n@data\n");
  }

  // The id is a comment, since most of Weka's learners refuse a string attribute.
  void append_row(std::uint32_t row, Buffer& text) const {
    const auto out = fmt::appender(text);
    fmt::format_to(out, "% {}\n{{", id_on_one_line(index_, row));
    const char* separator = "";
    const auto add = [&](std::size_t attribute, const auto& value) {
      fmt::format_to(out, FMT_COMPILE("{}{} {}"), std::exchange(separator, ","), attribute, value);
    };
    for (const auto& [feature, value] : values_of(index_, row)) add(feature, value);

    const std::size_t first_class = index_.terms.size();
    const auto labels = index_.labels[row];
    if (labels.empty()) {
      for (std::size_t i = 0; i < labels_.size() && (has_several_ || i == 0); ++i)
        add(first_class + i, '?');
    } else if (has_several_) {
      for (const std::uint32_t label : labels) add(first_class + label, 1);
    } else {
      add(first_class, labels_[labels[0]]);
    }
    fmt::format_to(out, "}}\n");
  }

 private:
  static std::string quoted(const std::string& text) {
    return "'" +
           absl::StrReplaceAll(
               text, {{"\\", "\\\\"}, {"'", "\\'"}, {"\n", "\\n"}, {"\r", "\\r"}, {"\t", "\\t"}}) +
           "'";
  }

  const SearchIndex& index_;
  std::vector<std::string> labels_;  // Quoted.
  bool has_several_ = false;
};

}  // namespace

std::size_t Database::export_vectors(const std::filesystem::path& file,
                                     const VectorOptions& options, const Context& context) const {
  if (file.extension() != ".libsvm" && file.extension() != ".arff") {
    throw Error::usage("cannot tell the format of " + file.string() +
                       ". End its name in .libsvm or .arff.");
  }
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  check_destination(file, folder, context);
  const auto held = snapshots_->search(options, context);
  const SearchIndex& index = *held;

  NewFile output(file);
  std::optional<Arff> arff;
  if (file.extension() == ".arff") arff.emplace(index).write_header(output);
  parallel_map<Buffer>(
      context, index.ids.size(), 64,
      [&](std::size_t begin, std::size_t end, unsigned, Buffer& text) {
        text.clear();
        for (const std::uint32_t row : index.rows_by_id.subspan(begin, end - begin)) {
          if (arff) {
            arff->append_row(row, text);
          } else {
            append_libsvm_line(index, row, text);
          }
        }
      },
      [&](std::size_t begin, const Buffer& text) {
        output.write({text.data(), text.size()});
        context.progress("writing", begin, index.ids.size());
      });
  output.publish(/*durable=*/true);
  return index.ids.size();
}

}  // namespace sang
