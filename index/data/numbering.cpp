#include "index/data/numbering.h"

#include <algorithm>
#include <utility>

namespace sang {

void Numbering::look_up(const HashVector& vector, std::span<std::uint32_t> columns,
                        Newcomers& fresh) const {
  table_.look_up(std::span(vector.hashes).first(columns.size()), columns.data());
  for (std::uint32_t i = 0; i < columns.size(); ++i) {
    if (columns[i] != kAbsent) continue;
    Newcomers::Term term{vector.hashes[i], &columns[i], 0, 0, i >= vector.words.size()};
    if (term.is_pair) {
      term.first = i - vector.halves[i - vector.words.size()][0];
      term.second = i - vector.halves[i - vector.words.size()][1];
    } else {
      term.first = fresh.spellings.size();
      term.second = vector.words[i].size();
      fresh.spellings += vector.words[i];
    }
    fresh.terms.push_back(term);
  }
}

void Numbering::admit(Newcomers& fresh) {
  make_room(size_ + fresh.terms.size());
  for (std::size_t i = 0; i < fresh.terms.size(); ++i) {
    if (const std::size_t ahead = i + TermTable::kLookAhead; ahead < fresh.terms.size()) {
      table_.prefetch(fresh.terms[ahead].hash);
      __builtin_prefetch(fresh.terms[ahead].column);
    }
    const Newcomers::Term& term = fresh.terms[i];
    *term.column = table_.insert(term.hash, size_);
    if (*term.column != size_) continue;
    hashes_[size_] = term.hash;
    if (term.is_pair) {
      parts_[size_++] = {*(term.column - term.first), *(term.column - term.second)};
    } else {
      parts_[size_++] = {static_cast<std::uint32_t>(words_.size()), kAbsent};
      words_.add(std::string_view(fresh.spellings).substr(term.first, term.second));
    }
  }
  fresh.terms.clear();
  fresh.spellings.clear();
}

Terms Numbering::finish(Diacritics diacritics) && {
  for (Terms::Parts& parts : parts_.first(size_)) {
    if (parts[1] != kAbsent) parts = {parts_[parts[0]][0], parts_[parts[1]][0]};
  }
  return {{hashes_.first(size_), hashes_.owner()},
          {parts_.first(size_), parts_.owner()},
          StringTable(std::move(words_)),
          std::move(diacritics)};
}

void Numbering::make_room(std::size_t terms) {
  if (terms <= hashes_.size()) return;
  // Moving is dear, and the pages of the lists cost nothing until they are used.
  const std::size_t capacity = terms * (terms < (1 << 21) ? 4 : 2);
  const auto grow = [&]<typename T>(Array<T>& list) {
    const Array<T> grown(capacity);
    std::copy_n(list.data(), size_, grown.data());
    list = grown;
  };
  grow(hashes_);
  grow(parts_);
  table_ = TermTable();
  table_ = TermTable(capacity);
  table_.insert_all(hashes_.first(size_));
}

}  // namespace sang
