#include "ingest/terms/stemmer.h"

#include <libstemmer.h>

#include <map>
#include <memory>
#include <new>

#include "sang/error.h"

namespace sang {
namespace {

// A stemmer has state, so each thread has its own.
sb_stemmer* stemmer_for(const std::string& language) {
  thread_local std::map<std::string, std::shared_ptr<sb_stemmer>> stemmers;
  std::shared_ptr<sb_stemmer>& stemmer = stemmers[language];
  if (!stemmer) stemmer = {sb_stemmer_new(language.c_str(), "UTF_8"), sb_stemmer_delete};
  if (stemmer) return stemmer.get();
  std::string known;
  for (const char** name = sb_stemmer_list(); *name != nullptr; ++name) {
    known.append(known.empty() ? "" : ", ").append(*name);
  }
  throw Error::usage("there is no stemmer for \"" + language + "\". There are: " + known + ".");
}

}  // namespace

std::string term_of(std::string_view word, bool is_syllable, const std::string& language) {
  if (language.empty() || is_syllable) return std::string(word);
  sb_stemmer* stemmer = stemmer_for(language);
  const sb_symbol* letters = sb_stemmer_stem(
      stemmer, reinterpret_cast<const sb_symbol*>(word.data()), static_cast<int>(word.size()));
  if (letters == nullptr) throw std::bad_alloc();
  const std::size_t length = sb_stemmer_length(stemmer);
  return length == 0 ? std::string(word) : std::string(letters, letters + length);
}

}  // namespace sang
