#include "engine/queries/views.h"

#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <unordered_map>

#include "sang/error.h"

namespace sang {
namespace {

constexpr std::size_t kNoPage = SIZE_MAX;

// An address as `host/path`, without what does not tell one page from another.
std::string page_key(std::string address) {
  address.erase(std::min(address.find('#'), address.size()));
  if (const std::size_t slashes = address.find("//"); slashes <= address.find('/')) {
    if (slashes != std::string::npos) address.erase(0, slashes + 2);
  }
  std::string key = std::filesystem::path(address).lexically_normal().string();
  if (key.starts_with("www.")) key.erase(0, 4);
  for (const std::string_view tail : {"index.html", "index.htm", "/"}) {
    if (key.ends_with(tail)) key.resize(key.size() - tail.size());
  }
  return key;
}

// Where `target` leads from the page at `base`, which is a URL, or else an id.
std::string destination(const std::string& base, const std::string& target) {
  const std::size_t slashes = base.find("//");
  const std::size_t host_end = slashes == std::string::npos ? 0 : base.find('/', slashes + 2);
  if (target.find("//") == target.find('/') && target.contains('/')) return page_key(target);
  if (target.starts_with('/'))
    return page_key(host_end == 0 ? target.substr(1) : base.substr(0, host_end) + target);
  if (host_end == std::string::npos) return page_key(base + "/" + target);
  return page_key(base.substr(0, base.rfind('/') + 1) + target);
}

std::vector<std::string> anchor_texts(const Store& store, std::span<const Entry> entries,
                                      std::span<const std::uint64_t> rows) {
  // A page is known by its URL, and by its path with or without its source's and label's folders.
  std::unordered_map<std::string, std::size_t> pages;
  std::size_t page = 0;
  const auto know = [&](const std::string& address) {
    const auto entry = pages.try_emplace(page_key(address), page).first;
    if (entry->second != page) entry->second = kNoPage;
  };
  store.read_documents(rows, [&](const Document& document) {
    if (!document.url.empty()) know(document.url);
    const std::string& id = entries[page].id;
    for (std::size_t from = 0, folders = 0; folders < 3 && (folders == 0 || from > 0); ++folders) {
      know(id.substr(from));
      from = id.find('/', from) + 1;
    }
    ++page;
  });

  // Each wording once and in order, so that a menu counts once and file order not at all.
  std::vector<std::set<std::string>> wordings(entries.size());
  page = 0;
  store.read_documents(rows, [&](const Document& document) {
    for (const Link& link : document.links) {
      if (link.target.empty() || link.target.starts_with('#')) continue;
      const auto found = pages.find(
          destination(document.url.empty() ? entries[page].id : document.url, link.target));
      if (found != pages.end() && found->second != kNoPage && found->second != page)
        wordings[found->second].insert(document.text.substr(link.begin, link.end - link.begin));
    }
    ++page;
  });
  if (std::ranges::all_of(wordings, &std::set<std::string>::empty))
    throw Error::usage(
        "no indexed page links to another, so there is no links view. Give --views body,title or "
        "random.");
  std::vector<std::string> texts;
  texts.reserve(wordings.size());
  for (const auto& of_page : wordings) texts.push_back(fmt::format("{}", fmt::join(of_page, ". ")));
  return texts;
}

}  // namespace

SecondView SecondView::find(const std::string& views, const Store& store,
                            std::span<const Entry> entries, std::span<const std::uint64_t> rows) {
  if (views.empty() || views == "random") return {};
  const std::vector<std::string> names = absl::StrSplit(views, ',');
  if (names.size() != 2 || names[0] == names[1])
    throw Error::usage("--views takes body,links or body,title, two fields of records, or random.");
  if (std::ranges::count(names, "title") > 0) return {};

  constexpr std::size_t kSample = 2000;
  std::set<std::string> fields;
  store.read_documents(rows.first(std::min(rows.size(), kSample)), [&](const Document& document) {
    for (const OtherField& field : document.other_fields) fields.insert(field.name);
  });
  if (fields.contains(names[0]) != fields.contains(names[1]))
    return {names[fields.contains(names[0]) ? 0 : 1]};
  if (!fields.contains("links") && std::ranges::count(names, "links") > 0)
    return {"links", anchor_texts(store, entries, rows)};
  throw Error::usage(
      fmt::format("--views {}: one must be the documents' text, and the other title, links{}{}.",
                  views, fields.empty() ? ", or another field of text in records" : " or one of: ",
                  fmt::join(fields, ", ")));
}

}  // namespace sang
