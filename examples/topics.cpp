#include <sang/sang.h>

#include <iostream>

// Usage: topics FOLDER TEXT, where FOLDER has a subfolder for each label.
int main(int count, char** arguments) try {
  if (count != 3) return 2;
  const sang::Database database("topics.db");
  std::cout << database.index({.paths = {arguments[1]}}).added << " added\n";

  const sang::Input text{.texts = {arguments[2]}};
  database.classify(text, {}, [](const sang::Prediction& prediction) {
    std::cout << prediction.label.value_or("(none)") << ' ' << prediction.probability << '\n';
  });
  database.similar(text, {.k = 3}, [](const sang::Matches& found) {
    for (const sang::Match& match : found.matches) std::cout << match.id << '\n';
  });
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
