// Only the library writes and reads a vectorizer's bytes, which Python's pickles hold.
//
//   vectorizer_fixture fit FILE TEXT…    writes one
//   vectorizer_fixture use FILE TEXT     prints the terms of TEXT and their weights

#include <fstream>
#include <iostream>
#include <sstream>
#include <string_view>
#include <vector>

#include "sang/text_vectorizer.h"

int main(int count, char** words) try {
  if (count < 4) return 2;
  const std::vector<std::string_view> texts(words + 3, words + count);
  if (std::string_view(words[1]) == "fit") {
    std::ofstream(words[2]) << sang::TextVectorizer::fit(texts).to_bytes();
    return 0;
  }
  std::ostringstream bytes;
  bytes << std::ifstream(words[2]).rdbuf();
  const auto vectorizer = sang::TextVectorizer::from_bytes(bytes.str());
  const std::vector<std::string> terms = vectorizer.terms();
  const sang::Vectors vectors = vectorizer.transform(texts);
  for (std::size_t i = 0; i < vectors.columns.size(); ++i)
    std::cout << terms[vectors.columns[i]] << '\t' << vectors.values[i] << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
