#include "engine/indexing/scopes.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>

#include "engine/disk/paths.h"
#include "engine/indexing/rootless.h"
#include "engine/indexing/roots.h"
#include "engine/sources/labelling.h"
#include "engine/sources/list_files.h"

namespace sang {
namespace {

namespace fs = std::filesystem;

std::optional<Labelling> labelling_given(const IndexOptions& options) {
  const std::array given{options.label.has_value(), options.unlabeled,
                         options.label_depth.has_value()};
  if (std::ranges::count(given, true) > 1) {
    throw Error::usage("give only one of --label, --unlabeled and --label-depth.");
  }
  if (options.label) {
    const std::string label = clean_label(*options.label);
    if (label.empty()) throw Error::usage("--label is empty. Give a name, or --unlabeled.");
    return Labelling{label};
  }
  if (options.unlabeled || options.label_depth)
    return Labelling{"", options.label_depth.value_or(0)};
  return std::nullopt;
}

// These two return whether anything changed.
bool adopt(const Labelling& given, const std::string& under, Source& source) {
  const auto before = source.labelling;
  std::erase_if(source.labelling,
                [&](const auto& rule) { return under.empty() || is_within(rule.first, under); });
  source.labelling[under] = given;
  return source.labelling != before;
}

bool adopt(const RecordOptions& given, RecordOptions& kept) {
  const RecordOptions before = kept;
  for (const auto field :
       {&RecordOptions::text_field, &RecordOptions::label_field, &RecordOptions::id_field}) {
    if (!(given.*field).empty()) kept.*field = given.*field;
  }
  if (given.as) kept.as = given.as;
  if (!given.ignore.empty()) kept.ignore = given.ignore;
  return kept != before;
}

class ScopeFinder {
 public:
  ScopeFinder(const Input& input, const IndexOptions& options, const Store* store,
              const Context& context)
      : input_(input),
        options_(options),
        labelling_(labelling_given(options)),

        context_(context),
        roots_(store, found_, context) {}

  Scopes find() && {
    // By where they really are, so that an outer folder comes before what is in it.
    std::map<std::string, std::string> places;
    for (const fs::path& path : input_.paths) {
      if (auto pipe = open_if_pipe(path, context_)) {
        rootless_.add_pipe(path, std::move(pipe));
      } else {
        places.try_emplace(resolved(path), path);
      }
    }
    for (const std::string& text : input_.texts) rootless_.add_text("text", text);
    rootless_.add_uploads();
    for (const auto& [place, path] : places) {
      if (innermost(places, fs::path(place).parent_path()) == places.end() || place == "/")
        add_path(path, place);
    }

    std::vector<NamedFolder> unexplained;
    unexplained.reserve(new_folders_.size());
    for (const std::size_t scope : new_folders_) {
      unexplained.push_back({found_.scopes[scope].path, &found_.scopes[scope].listing});
    }
    if (!labelling_) check_default_labelling(unexplained);
    const auto is_empty = [](const NamedFolder& folder) { return folder.listing->files.empty(); };
    if (input_.files.empty() && unexplained.size() == found_.scopes.size() &&
        std::ranges::all_of(unexplained, is_empty)) {
      throw Error(
          fmt::format("{} has no documents in it. Put pages or text files there, in a "
                      "folder for each label.",
                      unexplained.empty() ? "the input" : unexplained[0].path));
    }
    return std::move(found_);
  }

 private:
  void add_path(const std::string& path, const std::string& place) {
    Source* source = roots_.source_around(place);
    const bool follows_links = input_.follow_links || (source != nullptr && source->follow_links);
    const std::string& root = source != nullptr ? source->root : place;
    Scope scope{.path = path,
                .under = std::string(path_under(place, root)),
                .listing = walk(path, {follows_links ? "" : root, /*stamps=*/true}, context_)};
    if (source == nullptr) source = roots_.moved_source(place, scope.listing);
    if (source == nullptr) {
      source = &roots_.new_source(place);
      if (std::error_code error; fs::is_directory(place, error))
        new_folders_.push_back(found_.scopes.size());
    }
    if (!labelling_ && !fs::is_regular_file(place) &&
        (!scope.under.empty() || source->labelling.contains(""))) {
      context_.note(
          fmt::format("{} keeps the labelling that {} was indexed with. --label-depth 1 labels it "
                      "by its own folders.",
                      path, source->root));
    }
    const bool has_new_labelling = labelling_ && adopt(*labelling_, scope.under, *source);
    scope.has_new_options = adopt(input_.fields, source->fields) || has_new_labelling;
    source->follow_links = follows_links;
    source->keep_missing = options_.keep_missing.value_or(source->keep_missing);
    scope.source = source->name;
    found_.scopes.push_back(std::move(scope));
  }

  const Input& input_;
  const IndexOptions& options_;
  std::optional<Labelling> labelling_;

  const Context& context_;

  Scopes found_;
  Roots roots_;
  Rootless rootless_{input_, labelling_, found_, context_};
  std::vector<std::size_t> new_folders_;
};

}  // namespace

Scopes find_scopes(const Input& input, const IndexOptions& options, const Store* store,
                   const Context& context) {
  return ScopeFinder(input, options, store, context).find();
}

}  // namespace sang
